import type { ChildProcess } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import type { Rules } from "../game/rules.js";
import { environmentFor } from "../plugin/environment.js";
import type { ModuleSource } from "../plugin/source.js";
import { errorOf, HangmanError } from "../system/errors.js";
import { type OutputRelay, readLines } from "../system/output-relay.js";
import { builtFile } from "../system/package.js";
import { describeExit, spawnContained } from "../system/processes.js";
import type { ModuleRequest, ModuleResponse } from "./module-process-main.js";
import type { ResultsListener } from "./runner.js";

/** V8's words as it gives up on a process. */
const OUT_OF_MEMORY =
  /^(FATAL ERROR: .* out of memory|# Fatal JavaScript (out of memory|invalid (size|array length)))/;

/** These would win over each worker's own limit, which is `--memory`. */
const HEAP_LIMITS = /"?--max[-_](old[-_]space|heap)[-_]size\S*/g;

const LONGEST_CLOSE_MS = 1000;

/** Sends requests to a forked `module-process-main.js`. Once that has died, every request rejects with how it did. */
export class ModuleProcess {
  isDead = false;
  readonly #child: ChildProcess;
  readonly #kill: () => void;
  readonly #death: Promise<HangmanError>;
  readonly #pending = new Map<number, (answer: ModuleResponse) => void>();
  readonly #tasks = new Set<Promise<unknown>>();
  #requests = 0;

  constructor(rules: Rules, relay: OutputRelay, source: ModuleSource) {
    const command = [
      process.execPath,
      builtFile("src/runners/module-process-main"),
      JSON.stringify(rules),
    ];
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

  async request<Value>(request: ModuleRequest, onResults?: ResultsListener): Promise<Value> {
    if (this.isDead) throw await this.#death;
    const id = this.#requests++;
    const response = new Promise<ModuleResponse>((settle) => {
      this.#pending.set(id, (answer) =>
        answer.results ? onResults?.(answer.results) : settle(answer),
      );
      // A failed send means that the process is dying, which settles the request.
      this.#child.send?.({ id, request }, () => {});
    });
    if (request.method === "run") this.#tasks.add(response);
    const { value, failure } = await response;
    this.#pending.delete(id);
    this.#tasks.delete(response);
    if (failure) throw errorOf(failure);
    return value as Value;
  }

  /** Running tasks get a moment to hand over the games that they have finished. */
  async close(): Promise<void> {
    if (this.#tasks.size > 0) {
      const handedOver = Promise.allSettled([...this.#tasks, this.request({ method: "close" })]);
      await Promise.race([handedOver, sleep(LONGEST_CLOSE_MS, undefined, { ref: false })]);
    }
    this.#kill();
    await this.#death;
  }
}
