import type * as PiscinaModule from "piscina";
import { Beacon } from "../engine/beacon.js";
import type { Task } from "../engine/task.js";
import type { Rules } from "../game/rules.js";
import type { Match, Traits } from "../plugin/player.js";
import type { ModuleSource } from "../plugin/source.js";
import { errorOf, HangmanError, isOutage, messageOf } from "../system/errors.js";
import { builtFile, loadNow } from "../system/package.js";
import {
  type EntriesListener,
  type Fault,
  mostWorkers,
  type Outcome,
  type Reply,
  type Runner,
  type Started,
  startedWith,
} from "./runner.js";
import { faultAt, watchBeacon } from "./watchdog.js";
import { withLogbook } from "./with-logbook.js";
import { type Answer, MAKING_WAY, type PlayJob, type StartJob } from "./worker.js";

/** Plays on a piscina pool. If it is guarded, it watches the workers and replaces any that fail. */
export class ThreadRunner implements Runner {
  readonly #pool: PiscinaModule.Piscina;
  #current: StartJob | undefined;

  /** The workers start at once, so that they are ready by the time the words are. */
  constructor(
    private readonly rules: Rules,
    private readonly isGuarded: boolean,
  ) {
    // Required, not imported: Node would first scan all of its CommonJS source for exports.
    const { Piscina }: typeof PiscinaModule = loadNow("piscina");
    this.#pool = new Piscina({
      filename: builtFile(`src/runners/${isGuarded ? "guarded-worker" : "worker"}`),
      minThreads: mostWorkers(rules),
      maxThreads: mostWorkers(rules),
      idleTimeout: Number.POSITIVE_INFINITY,
      // The default would freeze a strategy's timers between tasks.
      atomics: "disabled",
      recordTiming: false,
      // The caller's flags, such as --input-type, can stop a worker from starting.
      execArgv: [],
      resourceLimits: isGuarded ? { maxOldGenerationSizeMb: rules.memory } : undefined,
    });
    // A worker that dies while idle costs no game, and piscina replaces it.
    this.#pool.on("error", () => {});
  }

  async nameOf(source: ModuleSource): Promise<string> {
    return (await this.#prepareAll<{ name: string }>("nameOf", source)).name;
  }

  async start(match: Match): Promise<Started> {
    const job = { matchId: (this.#current?.matchId ?? 0) + 1, match };
    this.#current = job;
    const started = startedWith(
      await this.#prepareAll<Traits>("start", job),
      match.rules,
      mostWorkers(this.rules),
    );
    // A built-in never waits, so more lanes would give it nothing.
    return this.isGuarded ? started : { ...started, concurrency: started.workers };
  }

  run(task: Task, onEntries: EntriesListener, blackBox?: string): Promise<Reply> {
    const started = this.#current as StartJob;
    return withLogbook(task, started.match.rules, onEntries, async (logbook) => {
      const beacon = this.#beaconFor(task);
      const job: PlayJob = {
        ...started,
        task,
        logbook: logbook.memory,
        beacon: beacon?.memory,
        blackBox,
      };
      const outcome = await this.#call<Outcome>("default", job, beacon);
      // A replacement that cannot start is the strategy's fault.
      const isFault = beacon && "failure" in outcome && !isOutage(outcome.failure);
      return isFault ? { fault: faultAt(beacon, "crashed", outcome.failure.message) } : outcome;
    });
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }

  #beaconFor(task: Pick<Task, "width">): Beacon | undefined {
    return this.isGuarded ? Beacon.for(task, this.rules) : undefined;
  }

  /** In every worker, so that none is left to load the strategy after the others. */
  async #prepareAll<Value extends object>(name: string, job: unknown): Promise<Value> {
    const workers = Array.from({ length: mostWorkers(this.rules) }, () =>
      this.#prepare<Value>(name, job),
    );
    return (await Promise.all(workers))[0];
  }

  async #prepare<Value extends object>(name: string, job: unknown): Promise<Value> {
    const answer = await this.#call<Value>(name, job, this.#beaconFor({ width: 0 }));
    if ("fault" in answer) throw new HangmanError("BAD_STRATEGY", answer.fault.error);
    if ("failure" in answer) throw errorOf(answer.failure);
    return answer;
  }

  async #call<Value>(
    name: string,
    job: unknown,
    beacon?: Beacon,
  ): Promise<Answer<Value> | { fault: Fault }> {
    if (!beacon) return this.#pool.run(job, { name });
    const timeout = new AbortController();
    const endWatch = watchBeacon(beacon, this.rules, (fault) => timeout.abort(fault));
    try {
      return await this.#pool.run(job, { name, signal: timeout.signal }).finally(endWatch);
    } catch (thrown) {
      if (timeout.signal.aborted) return { fault: timeout.signal.reason };
      const message = messageOf(thrown);
      const { code } = (thrown ?? {}) as NodeJS.ErrnoException;
      if (message.endsWith(`code: ${MAKING_WAY}`) && name === "default" && beacon.pulse === 0)
        return this.#call(name, job, beacon);
      if (code === "ERR_WORKER_INIT_FAILED")
        return { failure: { code: "UNAVAILABLE", message: `${message}. Lower --threads.` } };
      const full = `ran out of its ${this.rules.memory} MB of memory, which --memory can raise`;
      return {
        fault: faultAt(beacon, "crashed", code === "ERR_WORKER_OUT_OF_MEMORY" ? full : message),
      };
    }
  }
}
