import type { ChildProcess } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Branch, Task } from "../engine/task.js";
import type { TaskMemory } from "../engine/task-memory.js";
import { environmentFor } from "../plugin/environment.js";
import type { Traits } from "../plugin/guessers.js";
import type { Description } from "../plugin/load.js";
import type { WorkerConfig } from "../plugin/player.js";
import type { ModuleSource } from "../plugin/source.js";
import { errorOf, HangmanError } from "../system/errors.js";
import { OutputRelay, readLines } from "../system/output-relay.js";
import { builtFile } from "../system/package.js";
import { describeExit, spawnContained } from "../system/processes.js";
import { tempFile } from "../system/temp-files.js";
import type { ModuleCall, ModuleResponse } from "./module-main.js";
import type { Worker, WorkerFactory } from "./worker.js";

/** V8's words as it gives up on a process. */
const OUT_OF_MEMORY =
  /^(FATAL ERROR: .* out of memory|# Fatal JavaScript (out of memory|invalid (size|array length)))/;

/** These would win over each worker's own limit, which is `--memory`. */
const HEAP_LIMITS = /"?--max[-_](old[-_]space|heap)[-_]size\S*/g;

const LONGEST_STOP_MS = 1000;

/** A forked `module-main.js`. Once it has died, every request rejects with how it did. */
class ModuleProcess {
  isDead = false;
  hasConfig = false;
  readonly #child: ChildProcess;
  readonly #kill: () => void;
  readonly #death: Promise<HangmanError>;
  readonly #pending = new Map<number, (answer: ModuleResponse) => void>();
  #requests = 0;

  constructor(source: ModuleSource, heapMb: number, relay: OutputRelay) {
    const command = [process.execPath, builtFile("src/runners/module-main"), String(heapMb)];
    const { child, kill } = spawnContained(command, {
      cwd: source.folder,
      env: {
        ...environmentFor(source),
        NODE_OPTIONS: process.env.NODE_OPTIONS?.replace(HEAP_LIMITS, ""),
      },
      stdio: ["ignore", "pipe", "pipe", "ipc"],
      serialization: "advanced",
    });
    this.#child = child;
    this.#kill = kill;
    let ranOutOfMemory = false;
    readLines(child.stdout, (line) => relay.pass(line));
    readLines(child.stderr, (line) => {
      ranOutOfMemory ||= OUT_OF_MEMORY.test(line);
      // What follows is the engine's own stack, which tells a strategy's author nothing.
      if (!ranOutOfMemory) relay.pass(line);
    });
    child.on("message", (answer: ModuleResponse) => this.#pending.get(answer.id)?.(answer));
    this.#death = describeExit(child).then((ending) => {
      const message = ranOutOfMemory ? "ran out of memory" : `its process ${ending}`;
      const failure =
        typeof ending === "string" ? new HangmanError("BAD_STRATEGY", message) : ending;
      this.isDead = true;
      for (const [id, settle] of this.#pending) settle({ id, failure });
      return failure;
    });
  }

  /** `memory` is kept up to date with the task's own. */
  async request<Value>(thread: number, call: ModuleCall, memory?: TaskMemory): Promise<Value> {
    if (this.isDead) throw await this.#death;
    const id = this.#requests++;
    const { value, failure } = await new Promise<ModuleResponse>((settle) => {
      this.#pending.set(id, (answer) =>
        answer.changes ? memory?.apply(answer.changes) : settle(answer),
      );
      // A failed send means that the process is dying, which settles the request.
      this.#child.send?.({ ...call, id, thread }, () => {});
    });
    this.#pending.delete(id);
    if (failure) throw errorOf(failure);
    return value as Value;
  }

  async end(): Promise<void> {
    this.#kill();
    await this.#death;
  }
}

let lastThread = 0;

/** A thread in a module's process. */
class ModuleWorker implements Worker {
  readonly #thread = ++lastThread;
  #running: Promise<Branch[]> | undefined;

  constructor(
    private readonly source: ModuleSource,
    private readonly process: ModuleProcess,
    /** Whether it has the process to itself, and leaves a crash dump. */
    private readonly isAlone: boolean,
  ) {}

  get isDead(): boolean {
    return this.process.isDead;
  }

  load(): Promise<Description> {
    return this.process.request(this.#thread, { method: "load", source: this.source });
  }

  start(config: WorkerConfig): Promise<Traits> {
    const { hasConfig } = this.process;
    this.process.hasConfig = true;
    return this.process.request(this.#thread, { method: "start", ...(!hasConfig && { config }) });
  }

  async run(task: Task, memory: TaskMemory): Promise<Branch[]> {
    const dump = this.isAlone ? tempFile("crash-dump", "") : undefined;
    const call = { method: "run", task, crashDump: dump?.path } as const;
    try {
      this.#running = this.process.request<Branch[]>(this.#thread, call, memory);
      return await this.#running;
    } catch (thrown) {
      if (dump && this.process.isDead) memory.apply([[0, readFileSync(dump.path)]]);
      throw thrown;
    } finally {
      this.#running = undefined;
      dump?.remove();
    }
  }

  /** A task that is running gets a moment to hand over the games that it has finished. */
  async stop(): Promise<void> {
    const running = this.#running;
    const stopped = Promise.allSettled([
      running,
      this.process.request(this.#thread, { method: "stop" }),
    ]);
    if (running) await Promise.race([stopped, sleep(LONGEST_STOP_MS, undefined, { ref: false })]);
    if (this.isAlone) await this.process.end();
  }
}

/**
 * A user's module plays in a process of its own, since a thread can take its process down with it.
 * Which guess did that is then unknown. So after the first such death each worker gets a process to
 * itself, and leaves a crash dump. That is slow, but names the guess if it happens again.
 */
export function moduleWorkers(
  source: ModuleSource,
  heapMb: number,
  onOutput: (line: string) => void,
): WorkerFactory {
  const relay = new OutputRelay(source.label ?? source.name, onOutput);
  const fork = (): ModuleProcess => new ModuleProcess(source, heapMb, relay);
  const shared = fork();
  return {
    isWatched: true,
    async prepare({ name }) {
      relay.name = name;
    },
    create: () => new ModuleWorker(source, shared.isDead ? fork() : shared, shared.isDead),
    close: () => shared.end(),
  };
}
