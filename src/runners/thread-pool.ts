import { setTimeout as sleep } from "node:timers/promises";
import type * as PiscinaModule from "piscina";
import { type Failure, STOPPED } from "../system/errors.js";
import { builtFile, loadNow } from "../system/package.js";

/** A thread that is inside native code cannot be ended until it comes out. */
const LONGEST_CLOSE_MS = 300;

/** A piscina pool of a fixed size. Its threads start at once, so as to be ready when the words are. */
export class ThreadPool {
  readonly #piscina: PiscinaModule.Piscina;
  #closing: Promise<void> | undefined;

  constructor(workerFile: "pool-worker" | "module-worker", threads: number, heapMb?: number) {
    // Required, not imported: Node would first scan all of its CommonJS source for exports.
    const { Piscina }: typeof PiscinaModule = loadNow("piscina");
    this.#piscina = new Piscina({
      filename: builtFile(`src/runners/${workerFile}`),
      minThreads: threads,
      maxThreads: threads,
      idleTimeout: Number.POSITIVE_INFINITY,
      // The default would freeze a strategy's timers between tasks.
      atomics: "disabled",
      recordTiming: false,
      // The caller's flags, such as --input-type, can stop a worker from starting.
      execArgv: [],
      resourceLimits: heapMb === undefined ? undefined : { maxOldGenerationSizeMb: heapMb },
    });
    // A worker that dies while idle costs no game, and piscina replaces it.
    this.#piscina.on("error", () => {});
  }

  /** Calls one of the worker file's exports. It rejects if the worker dies, or the signal aborts. */
  async call<Value>(
    name: string,
    job: unknown,
    signal?: AbortSignal,
  ): Promise<Value | { failure: Failure }> {
    try {
      if (!this.#closing) return await this.#piscina.run(job, { name, signal });
    } catch (thrown) {
      const { code, message } = (thrown ?? {}) as NodeJS.ErrnoException;
      if (code === "ERR_WORKER_INIT_FAILED")
        return { failure: { code: "UNAVAILABLE", message: `${message}. Lower --threads.` } };
      if (!this.#closing) throw thrown;
    }
    // Only once the thread has ended is it sure to finish no more games.
    await this.#closing;
    return { failure: STOPPED };
  }

  close(): Promise<void> {
    this.#closing ??= Promise.race([
      this.#piscina.destroy(),
      sleep(LONGEST_CLOSE_MS, undefined, { ref: false }),
    ]);
    return this.#closing;
  }
}
