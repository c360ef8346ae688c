import { Heartbeat } from "../engine/heartbeat.js";
import type { Task } from "../engine/task.js";
import type { Rules } from "../game/rules.js";
import type { Description } from "../plugin/load.js";
import type { Traits, WorkerConfig } from "../plugin/player.js";
import type { ModuleSource } from "../plugin/source.js";
import { errorOf, HangmanError, messageOf } from "../system/errors.js";
import { collectResults } from "./collect-results.js";
import type { OrFailure, PlayJob, StartJob } from "./pool-worker.js";
import {
  type Fault,
  type FinishedTask,
  maxWorkers,
  type ResultsListener,
  type Runner,
  type TaskEnding,
} from "./runner.js";
import { ThreadPool } from "./thread-pool.js";
import { faultAt, isStrategysFault, watchHeartbeat, withAdvice } from "./watchdog.js";

/** Plays a user's module on a pool in this process. It replaces any worker that hangs or crashes. */
export class ModulePool implements Runner {
  readonly #pool: ThreadPool;
  #started: StartJob | undefined;

  constructor(private readonly rules: Rules) {
    this.#pool = new ThreadPool("module-worker", maxWorkers(rules), rules.memory);
  }

  describe(source: ModuleSource): Promise<Description> {
    return this.#callEveryWorker("describe", source);
  }

  start(config: WorkerConfig): Promise<Traits> {
    this.#started = { id: 0, openIds: new Set(), config };
    return this.#callEveryWorker("start", this.#started);
  }

  run(task: Task, onResults: ResultsListener, crashDump?: string): Promise<FinishedTask> {
    return collectResults(task, this.rules, onResults, async ({ memory }) => {
      const heartbeat = Heartbeat.for(task, this.rules);
      const job: PlayJob = {
        ...(this.#started as StartJob),
        task,
        results: memory,
        heartbeat: heartbeat.memory,
        crashDump,
      };
      const ending = await this.#call<TaskEnding>("default", job, heartbeat);
      // A replacement worker could not start the strategy.
      const isFault = "failure" in ending && isStrategysFault(ending.failure);
      return isFault ? { fault: faultAt(heartbeat, "crashed", ending.failure.message) } : ending;
    });
  }

  close(): Promise<void> {
    return this.#pool.close();
  }

  /** In every worker, so that none is left to load the strategy after the others. */
  async #callEveryWorker<Value extends object>(name: string, job: unknown): Promise<Value> {
    const answers = Array.from({ length: maxWorkers(this.rules) }, async () => {
      const heartbeat = Heartbeat.for({ concurrency: 0 }, this.rules);
      const answer = await this.#call<Value>(name, job, heartbeat);
      if ("fault" in answer) throw new HangmanError("BAD_STRATEGY", answer.fault.error);
      if ("failure" in answer) throw errorOf(answer.failure);
      return answer;
    });
    return (await Promise.all(answers))[0];
  }

  async #call<Value>(
    name: string,
    job: unknown,
    heartbeat: Heartbeat,
  ): Promise<OrFailure<Value> | { fault: Fault }> {
    const timeout = new AbortController();
    const endWatch = watchHeartbeat(heartbeat, this.rules, (fault) => timeout.abort(fault));
    try {
      return await this.#pool.call<Value>(name, job, timeout.signal).finally(endWatch);
    } catch (thrown) {
      if (timeout.signal.aborted) return { fault: withAdvice(timeout.signal.reason) };
      if (heartbeat.exitedForRetry) {
        heartbeat.exitedForRetry = false;
        return this.#call(name, job, heartbeat);
      }
      const error =
        (thrown as NodeJS.ErrnoException)?.code === "ERR_WORKER_OUT_OF_MEMORY"
          ? `ran out of its ${this.rules.memory} MB of memory, which --memory can raise`
          : messageOf(thrown);
      return { fault: faultAt(heartbeat, "crashed", error) };
    }
  }
}
