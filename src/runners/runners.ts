import { QUICK_NAMES } from "../plugin/built-ins.js";
import { loadStrategy } from "../plugin/load.js";
import type { ModuleSource, Source } from "../plugin/source.js";
import type { ForkedRunner } from "./forked-runner.js";
import type { Limits, Runner } from "./runner.js";
import { ThreadRunner } from "./thread-runner.js";

/**
 * Each worker has V8 compile the engine anew, on a background thread. In a run this short, that
 * compiler puts the last core to better use than another worker would.
 */
const GAMES_IN_A_SHORT_RUN = 300_000;

const isQuick = ({ kind, name }: Source): boolean => kind === "built-in" && QUICK_NAMES.has(name);

/**
 * Gives each strategy its place to play. Built-ins share one pool; every other strategy gets
 * processes of its own, so that nothing it does can touch a rival. Rare runners load on demand.
 */
export class Runners {
  readonly #open = new Map<Source, Promise<Runner>>();
  readonly #pool: ThreadRunner | undefined;
  #closed: Promise<unknown> | undefined;

  /**
   * Starts workers at once, so that they are ready by the time the words are. With 0 `threads`,
   * built-ins play on the caller's thread, and others in one lane. With `mayLeaveCore`, the quick
   * built-ins go without the last thread until `expect` hears of a long run.
   */
  constructor(
    sources: readonly Source[],
    private readonly threads: number,
    private readonly limits: Limits,
    mayLeaveCore = false,
  ) {
    const needsPool = threads > 0 && sources.some(({ kind }) => kind === "built-in");
    const leavesCore = mayLeaveCore && threads > 1 && sources.every(isQuick);
    this.#pool = needsPool
      ? new ThreadRunner(leavesCore ? threads - 1 : threads, undefined, threads)
      : undefined;
  }

  /** Tells how many games the run may have. */
  expect(games: number): void {
    if (this.#pool && games > GAMES_IN_A_SHORT_RUN) this.#pool.lanes = this.threads;
  }

  for(source: Source): Promise<Runner> {
    if (source.kind === "built-in" && this.#pool) return Promise.resolve(this.#pool);
    const runner = this.#open.get(source) ?? this.#create(source);
    this.#open.set(source, runner);
    return runner;
  }

  /** Loads a module, which also checks its options. */
  async nameOf(source: ModuleSource): Promise<string> {
    if (source.kind === "built-in")
      return source.options ? (await loadStrategy(source)).strategy.name : source.name;
    try {
      return await ((await this.for(source)) as ForkedRunner).name();
    } finally {
      // One module stays warm for its games. A whole class's would only wait, and hold memory.
      if (this.#open.size > 1) await this.release(source);
    }
  }

  async release(source: Source): Promise<void> {
    const runner = this.#open.get(source);
    this.#open.delete(source);
    await runner?.then(
      (opened) => opened.close(),
      () => {},
    );
  }

  async close(): Promise<void> {
    this.#closed ??= Promise.all([
      this.#pool?.close(),
      ...[...this.#open.keys()].map((source) => this.release(source)),
    ]);
    await this.#closed;
  }

  async #create(source: Source): Promise<Runner> {
    if (this.#closed) throw new Error("the run was stopped");
    const lanes = Math.max(this.threads, 1);
    if (source.kind === "module")
      return new (await import("./forked-runner.js")).ForkedRunner(lanes, source, this.limits);
    if (source.kind === "bot")
      return new (await import("./bot-runner.js")).BotRunner(lanes, this.limits);
    return new (await import("./local-runner.js")).LocalRunner();
  }
}
