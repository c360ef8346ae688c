import type * as PiscinaModule from "piscina";
import { Heartbeat } from "../engine/heartbeat.js";
import type { Task } from "../engine/task.js";
import type { Rules } from "../game/rules.js";
import type { Traits, WorkerConfig } from "../plugin/player.js";
import type { ModuleSource } from "../plugin/source.js";
import { errorOf, HangmanError, isOutage, messageOf } from "../system/errors.js";
import { builtFile, loadNow } from "../system/package.js";
import { collectResults } from "./collect-results.js";
import { type Answer, MAKING_WAY, type PlayJob, type StartJob } from "./pool-worker.js";
import {
  type EntriesListener,
  type Fault,
  maxWorkers,
  type Outcome,
  type Reply,
  type Runner,
  type Started,
  startedWith,
} from "./runner.js";
import { faultAt, watchHeartbeat } from "./watchdog.js";

/** Plays on a piscina pool. If it is guarded, it watches the workers and replaces any that fail. */
export class PoolRunner implements Runner {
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
      filename: builtFile(`src/runners/${isGuarded ? "module-worker" : "pool-worker"}`),
      minThreads: maxWorkers(rules),
      maxThreads: maxWorkers(rules),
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

  async start(config: WorkerConfig): Promise<Started> {
    const job = { configId: (this.#current?.configId ?? 0) + 1, config };
    this.#current = job;
    const started = startedWith(
      await this.#prepareAll<Traits>("start", job),
      config.rules,
      maxWorkers(this.rules),
    );
    // A built-in never waits, so more game slots would give it nothing.
    return this.isGuarded ? started : { ...started, concurrency: started.workers };
  }

  run(task: Task, onEntries: EntriesListener, crashDump?: string): Promise<Reply> {
    const started = this.#current as StartJob;
    return collectResults(task, started.config.rules, onEntries, async (resultBuffer) => {
      const heartbeat = this.#heartbeatFor(task);
      const job: PlayJob = {
        ...started,
        task,
        resultBuffer: resultBuffer.memory,
        heartbeat: heartbeat?.memory,
        crashDump,
      };
      const outcome = await this.#call<Outcome>("default", job, heartbeat);
      // A replacement that cannot start is the strategy's fault.
      const isFault = heartbeat && "failure" in outcome && !isOutage(outcome.failure);
      return isFault ? { fault: faultAt(heartbeat, "crashed", outcome.failure.message) } : outcome;
    });
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }

  #heartbeatFor(task: Pick<Task, "concurrency">): Heartbeat | undefined {
    return this.isGuarded ? Heartbeat.for(task, this.rules) : undefined;
  }

  /** In every worker, so that none is left to load the strategy after the others. */
  async #prepareAll<Value extends object>(name: string, job: unknown): Promise<Value> {
    const workers = Array.from({ length: maxWorkers(this.rules) }, () =>
      this.#prepare<Value>(name, job),
    );
    return (await Promise.all(workers))[0];
  }

  async #prepare<Value extends object>(name: string, job: unknown): Promise<Value> {
    const answer = await this.#call<Value>(name, job, this.#heartbeatFor({ concurrency: 0 }));
    if ("fault" in answer) throw new HangmanError("BAD_STRATEGY", answer.fault.error);
    if ("failure" in answer) throw errorOf(answer.failure);
    return answer;
  }

  async #call<Value>(
    name: string,
    job: unknown,
    heartbeat?: Heartbeat,
  ): Promise<Answer<Value> | { fault: Fault }> {
    if (!heartbeat) return this.#pool.run(job, { name });
    const timeout = new AbortController();
    const endWatch = watchHeartbeat(heartbeat, this.rules, (fault) => timeout.abort(fault));
    try {
      return await this.#pool.run(job, { name, signal: timeout.signal }).finally(endWatch);
    } catch (thrown) {
      if (timeout.signal.aborted) return { fault: timeout.signal.reason };
      const message = messageOf(thrown);
      const { code } = (thrown ?? {}) as NodeJS.ErrnoException;
      if (message.endsWith(`code: ${MAKING_WAY}`) && name === "default" && heartbeat.pulse === 0)
        return this.#call(name, job, heartbeat);
      if (code === "ERR_WORKER_INIT_FAILED")
        return { failure: { code: "UNAVAILABLE", message: `${message}. Lower --threads.` } };
      const full = `ran out of its ${this.rules.memory} MB of memory, which --memory can raise`;
      return {
        fault: faultAt(heartbeat, "crashed", code === "ERR_WORKER_OUT_OF_MEMORY" ? full : message),
      };
    }
  }
}
