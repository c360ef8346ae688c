import type { Source } from "../plugin/source.js";
import { BotRunner } from "../runners/bot-runner.js";
import { BuiltInRunner } from "../runners/built-in-runner.js";
import { CallerThreadRunner } from "../runners/caller-thread-runner.js";
import { ModuleRunner } from "../runners/module-runner.js";
import { maxWorkers, type Runner } from "../runners/runner.js";
import { ThreadPool } from "../runners/thread-pool.js";
import { errorOf, STOPPED } from "../system/errors.js";
import { rulesFor, type Settings } from "./checked-settings.js";
import type { Location } from "./choose-execution.js";

/** Makes a run's runners, one for each strategy, and closes them all at the end. */
export class RunnerRegistry {
  /** The most tasks that were ever being played at once. */
  mostAtOnce = 0;
  #tasksRunning = 0;
  readonly #open = new Map<Source, Runner>();
  #pool: ThreadPool | undefined;
  #closing: Promise<unknown> | undefined;

  constructor(private readonly settings: Settings) {}

  /** The pool that the built-ins share. Asking for it starts its threads. */
  sharedPool(): ThreadPool {
    this.#pool ??= new ThreadPool("pool-worker", maxWorkers(this.settings));
    return this.#pool;
  }

  /** The strategy's runner, which is made if it has none. */
  get(source: Source, location: Location): Runner {
    if (this.#closing) throw errorOf(STOPPED);
    const runner = this.#open.get(source) ?? this.#make(source, location);
    this.#open.set(source, runner);
    return runner;
  }

  /** Ends the strategy's workers. It can be started again. */
  async release(source: Source): Promise<void> {
    const runner = this.#open.get(source);
    this.#open.delete(source);
    await runner?.close();
  }

  /** Two built-ins may share the pool for a moment, and then their further tasks only wait. */
  countTask<Value>(task: Promise<Value>, workers: number): Promise<Value> {
    this.mostAtOnce = Math.max(this.mostAtOnce, Math.min(++this.#tasksRunning, workers));
    return task.finally(() => this.#tasksRunning--);
  }

  async close(): Promise<void> {
    this.#closing ??= Promise.all([this.#pool, ...this.#open.values()].map((it) => it?.close()));
    await this.#closing;
  }

  #make(source: Source, location: Location): Runner {
    const { settings } = this;
    if (source.kind === "module")
      return new ModuleRunner(source, rulesFor(settings, source), settings.onOutput);
    if (location === "bot processes") return new BotRunner(settings.onOutput);
    if (location === "shared pool") return new BuiltInRunner(this.sharedPool());
    return new CallerThreadRunner();
  }
}
