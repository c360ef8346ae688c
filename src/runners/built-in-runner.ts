import type { Task } from "../engine/task.js";
import { loadStrategy } from "../plugin/load.js";
import type { Traits, WorkerConfig } from "../plugin/player.js";
import type { ModuleSource } from "../plugin/source.js";
import { collectResults } from "./collect-results.js";
import type { PlayJob, StartJob } from "./pool-worker.js";
import type { FinishedTask, ResultsListener, Runner, TaskEnding } from "./runner.js";
import type { ThreadPool } from "./thread-pool.js";

let lastId = 0;
const openIds = new Set<number>();

/** Plays a built-in on the pool that all of a run's built-ins share. They need no watchdog. */
export class BuiltInRunner implements Runner {
  readonly #id = ++lastId;
  #config: WorkerConfig | undefined;
  #tasksRunning = 0;

  constructor(private readonly pool: ThreadPool) {}

  /** Each worker starts the strategy with its first task, so this need not wait for a free one. */
  async start(config: WorkerConfig): Promise<Traits> {
    this.#config = config;
    openIds.add(this.#id);
    const { strategy } = await loadStrategy(config.source as ModuleSource);
    return { deterministic: strategy.deterministic === true, batches: false };
  }

  run(task: Task, onResults: ResultsListener): Promise<FinishedTask> {
    const config = this.#config as WorkerConfig;
    const started: StartJob = { id: this.#id, openIds, config };
    this.#tasksRunning++;
    return collectResults(task, config.rules, onResults, ({ memory }) =>
      this.pool.call<TaskEnding>("default", {
        ...started,
        task,
        results: memory,
      } satisfies PlayJob),
    ).finally(() => this.#tasksRunning--);
  }

  /** A task can be ended only by ending its thread, which happens when the whole run stops. */
  async close(): Promise<void> {
    openIds.delete(this.#id);
    if (this.#tasksRunning > 0) await this.pool.close();
  }
}
