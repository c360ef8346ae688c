import { setTimeout as sleep } from "node:timers/promises";
import type * as PiscinaModule from "piscina";
import type { Branch, Task } from "../engine/task.js";
import type { TaskMemory } from "../engine/task-memory.js";
import type { Traits } from "../plugin/guessers.js";
import type { Description } from "../plugin/load.js";
import type { WorkerConfig } from "../plugin/player.js";
import type { ModuleSource } from "../plugin/source.js";
import { errorOf, HangmanError, messageOf } from "../system/errors.js";
import { builtFile, loadNow } from "../system/package.js";
import type { OrFailure, ThreadJob } from "./thread-main.js";
import type { Worker } from "./worker.js";

/** A thread that is inside native code cannot be ended until it comes out. */
const LONGEST_STOP_MS = 300;

/** Plays on a piscina thread, which starts at once. It can be started again with another strategy. */
export class ThreadWorker implements Worker {
  isPlaying = false;
  readonly #piscina: PiscinaModule.Piscina;

  /** `heapMb` is for a user's module. */
  constructor(private readonly heapMb?: number) {
    // Required, not imported: Node would first scan all of its CommonJS source for exports.
    const { Piscina }: typeof PiscinaModule = loadNow("piscina");
    this.#piscina = new Piscina({
      filename: builtFile("src/runners/thread-main"),
      minThreads: 1,
      maxThreads: 1,
      idleTimeout: Number.POSITIVE_INFINITY,
      // The default would freeze a strategy's timers between tasks.
      atomics: "disabled",
      recordTiming: false,
      // The caller's flags, such as --input-type, can stop a worker from starting.
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: heapMb },
    });
    // If the thread dies while it is idle, its next task tells of that.
    this.#piscina.on("error", () => {});
  }

  describe(source: ModuleSource): Promise<Description> {
    return this.#call("describe", source);
  }

  start(config: WorkerConfig): Promise<Traits> {
    return this.#call("start", config);
  }

  async run(task: Task, { buffer }: TaskMemory, crashDump?: string): Promise<Branch[]> {
    this.isPlaying = true;
    const rest = await this.#call<Branch[]>("default", {
      task,
      buffer,
      crashDump,
    } satisfies ThreadJob);
    this.isPlaying = false;
    return rest;
  }

  stop(): Promise<void> {
    return Promise.race([
      this.#piscina.destroy(),
      sleep(LONGEST_STOP_MS, undefined, { ref: false }),
    ]);
  }

  async #call<Value>(name: string, job: unknown): Promise<Value> {
    const answer: OrFailure<Value> = await this.#piscina.run(job, { name }).catch((thrown) => {
      throw this.#explain(thrown);
    });
    if ("failure" in answer) throw errorOf(answer.failure);
    return answer.value;
  }

  #explain(thrown: NodeJS.ErrnoException | undefined): HangmanError {
    if (thrown?.code === "ERR_WORKER_INIT_FAILED")
      return new HangmanError("UNAVAILABLE", `${thrown.message}. Lower --threads.`);
    const isHeapFull = thrown?.code === "ERR_WORKER_OUT_OF_MEMORY" && this.heapMb !== undefined;
    const heapFull = `ran out of its ${this.heapMb} MB of memory, which --memory can raise`;
    return new HangmanError("BAD_STRATEGY", isHeapFull ? heapFull : messageOf(thrown));
  }
}

/** The threads that a run's built-ins take turns on, as a new one must compile the engine again. */
export class SharedThreads {
  readonly #spare: ThreadWorker[] = [];

  /** Has so many starting, so as to be ready when the words are. */
  startEarly(count: number): void {
    while (this.#spare.length < count) this.#spare.push(new ThreadWorker());
  }

  /** A worker that gives its thread back when it is stopped, unless only ending it can stop it. */
  lend(): Worker {
    const thread = this.#spare.pop() ?? new ThreadWorker();
    return {
      start: (config) => thread.start(config),
      run: (task, memory) => thread.run(task, memory),
      stop: async () => (thread.isPlaying ? thread.stop() : this.#spare.push(thread)),
    };
  }

  async close(): Promise<void> {
    await Promise.all(this.#spare.splice(0).map((thread) => thread.stop()));
  }
}
