import { DEFAULTS, type Rules } from "../game/rules.js";
import type { DeclaredTraits } from "../plugin/guessers.js";
import { type Description, describeStrategy } from "../plugin/load.js";
import type { Source } from "../plugin/source.js";
import { botWorkers } from "../runners/bot-worker.js";
import { InlineWorker } from "../runners/inline-worker.js";
import { moduleWorkers } from "../runners/module-worker.js";
import { Pool } from "../runners/pool.js";
import { SharedThreads } from "../runners/thread-worker.js";
import type { WorkerFactory } from "../runners/worker.js";
import { errorOf, STOPPED } from "../system/errors.js";
import type { Settings } from "./checked-settings.js";
import { playsInline, poolSize } from "./choose-execution.js";

/** What a strategy plays under. Some have longer time limits of their own. */
export function rulesFor(settings: Settings, source: Source, declared: DeclaredTraits = {}): Rules {
  const { lives, seed, wordGuesses } = settings;
  const timeout = settings.timeout ?? declared.timeout ?? DEFAULTS.timeout;
  const startTimeout =
    settings.startTimeout ?? Math.max(source.startTimeout ?? DEFAULTS.startTimeout, 6 * timeout);
  return { lives, seed, wordGuesses, timeout, startTimeout };
}

/** A slow guess on the calling thread would hold up Ctrl-C and the other workers. */
const inlineWorkers = (source: Source, declared: DeclaredTraits): number =>
  playsInline(source, declared) || declared.quick ? 1 : 0;

/** Makes a run's pools, one for each strategy, and closes them all at the end. */
export class Pools {
  readonly #threads = new SharedThreads();
  readonly #open = new Map<Source, Pool>();
  #mostAtOnce = 0;
  #closing: Promise<unknown> | undefined;

  constructor(private readonly settings: Settings) {}

  /** The most tasks that were ever being played at once. */
  get mostAtOnce(): number {
    return Math.max(this.#mostAtOnce, ...Array.from(this.#open.values(), (it) => it.mostAtOnce));
  }

  /** The strategy's pool, which is made if it has none. */
  get(source: Source, declared: DeclaredTraits = {}): Pool {
    if (this.#closing) throw errorOf(STOPPED);
    const pool = this.#open.get(source) ?? new Pool(this.#workersFor(source, declared));
    this.#open.set(source, pool);
    return pool;
  }

  /** Has the built-ins' threads start while the words load, unless the run is sure to need none. */
  async startThreadsEarly(sources: readonly Source[]): Promise<void> {
    const { games, words } = this.settings;
    const most = Math.min(games ?? Infinity, typeof words === "string" ? Infinity : words.length);
    for (const source of sources) {
      if (source.kind !== "built-in") continue;
      // A wrong option is reported when the strategy is loaded for its name.
      const { declared } = await describeStrategy(source).catch(() => ({ declared: undefined }));
      if (declared === undefined) return;
      const workers = poolSize(source, declared, this.settings, most);
      this.#threads.startEarly(workers - inlineWorkers(source, declared));
    }
  }

  /** Loads a module in the workers that will play it. */
  load(source: Source): Promise<Description> {
    const { settings } = this;
    return this.get(source).load(
      poolSize(source, {}, settings, Infinity),
      rulesFor(settings, source),
    );
  }

  /** Ends the strategy's workers. It can be started again. */
  async release(source: Source): Promise<void> {
    const pool = this.#open.get(source);
    this.#mostAtOnce = this.mostAtOnce;
    this.#open.delete(source);
    await pool?.close();
  }

  async close(): Promise<void> {
    this.#closing ??= Promise.all(Array.from(this.#open.values(), (pool) => pool.close())).then(
      () => this.#threads.close(),
    );
    await this.#closing;
  }

  #workersFor(source: Source, declared: DeclaredTraits): WorkerFactory {
    const { memory, onOutput } = this.settings;
    // A module or a bot gets processes of its own, so that nothing it does can affect a rival.
    if (source.kind === "module") return moduleWorkers(source, memory, onOutput);
    if (source.kind === "bot") return botWorkers(source, onOutput);
    let inline = inlineWorkers(source, declared);
    return {
      isWatched: false,
      create: () => (inline-- > 0 ? new InlineWorker() : this.#threads.lend()),
    };
  }
}
