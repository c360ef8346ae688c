import type * as PiscinaModule from "piscina";
import { Beacon } from "../engine/beacon.js";
import { Logbook } from "../engine/logbook.js";
import type { Branch, Task } from "../engine/task.js";
import type { ModuleSource } from "../plugin/source.js";
import { errorOf, HangmanError, messageOf } from "../system/errors.js";
import { builtFile, loadNow } from "../system/package.js";
import type { Fault, Limits, Match, Reply, Runner } from "./runner.js";
import { watchBeacon } from "./watchdog.js";
import type { Answer, PlayJob, StartJob } from "./worker.js";

// Required, not imported: Node would first scan all of its CommonJS source for exports.
const { Piscina }: typeof PiscinaModule = loadNow("piscina");

function crashMessage(thrown: unknown, { memory }: Limits): string {
  const isFull = (thrown as NodeJS.ErrnoException | null)?.code === "ERR_WORKER_OUT_OF_MEMORY";
  return isFull
    ? `ran out of its ${memory} MB of memory, which --memory can raise`
    : messageOf(thrown);
}

/** Plays on a piscina pool. With `limits` it watches the workers, and replaces any that fail. */
export class ThreadRunner implements Runner {
  readonly #pool: PiscinaModule.Piscina;
  readonly #limits: Limits | undefined;
  readonly #spareLogbooks: Logbook[] = [];
  #current: StartJob | undefined;

  /** It starts with `lanes` workers. Raise that, up to `mostLanes`, and piscina adds the rest. */
  constructor(
    public lanes: number,
    limits?: Limits,
    mostLanes = lanes,
  ) {
    this.#limits = limits;
    this.#pool = new Piscina({
      filename: builtFile(`src/runners/${limits ? "guarded-worker" : "worker"}`),
      minThreads: lanes,
      maxThreads: mostLanes,
      idleTimeout: Number.POSITIVE_INFINITY,
      // The default would freeze a strategy's timers between tasks.
      atomics: "disabled",
      recordTiming: false,
      // The caller's flags, such as --input-type, can stop a worker from starting.
      execArgv: [],
      resourceLimits: limits && { maxOldGenerationSizeMb: limits.memory },
    });
    // A worker that dies while idle costs no game, and piscina replaces it.
    this.#pool.on("error", () => {});
  }

  nameOf(source: ModuleSource): Promise<string> {
    return this.#prepare("nameOf", source);
  }

  async start(match: Match): Promise<{ deterministic: boolean }> {
    const job = { matchId: (this.#current?.matchId ?? 0) + 1, match };
    this.#current = job;
    const starts = Array.from({ length: this.lanes }, () =>
      this.#prepare<{ deterministic: boolean }>("start", job),
    );
    return (await Promise.all(starts))[0];
  }

  async run(task: Task, blackBox?: string): Promise<Reply> {
    const logbook = Logbook.for(task, this.#spareLogbooks.pop());
    const beacon = this.#limits && new Beacon();
    const job: PlayJob = {
      ...(this.#current as StartJob),
      task,
      logbook: logbook.memory,
      beacon: beacon?.memory,
      blackBox,
    };
    const answer = await this.#call<Branch[]>("default", job, beacon);
    const entries = logbook.entries();
    if ("value" in answer) {
      this.#spareLogbooks.push(logbook);
      return { entries, rest: answer.value };
    }
    if ("fault" in answer) return { entries, rest: [], fault: answer.fault };
    if (!this.#limits) throw errorOf(answer.failure);
    return { entries, rest: [], fault: { reason: "crashed", error: answer.failure.message } };
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }

  async #prepare<Value>(name: string, job: unknown): Promise<Value> {
    const answer = await this.#call<Value>(name, job, this.#limits && new Beacon());
    if ("value" in answer) return answer.value;
    throw "fault" in answer
      ? new HangmanError("BAD_STRATEGY", answer.fault.error)
      : errorOf(answer.failure);
  }

  async #call<Value>(
    name: string,
    job: unknown,
    beacon?: Beacon,
  ): Promise<Answer<Value> | { fault: Fault }> {
    const limits = this.#limits;
    if (!limits || !beacon) return this.#pool.run(job, { name });
    const timeout = new AbortController();
    const endWatch = watchBeacon(beacon, limits, (fault) => timeout.abort(fault));
    try {
      return await this.#pool.run(job, { name, signal: timeout.signal });
    } catch (thrown) {
      if (timeout.signal.aborted) return { fault: timeout.signal.reason };
      return {
        fault: { reason: "crashed", error: crashMessage(thrown, limits), at: beacon.whereabouts },
      };
    } finally {
      endWatch();
    }
  }
}
