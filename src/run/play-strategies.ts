import type { GameRecord } from "../game/record.js";
import { runMismatch } from "../saved/resume.js";
import type { SaveFile } from "../saved/save-file.js";
import { type NamedStrategy, startError } from "./load-strategies.js";
import type { Plan } from "./plan.js";
import type { Pools } from "./pools.js";
import { StrategyGames } from "./strategy-games.js";

/** How far the strategy that is playing has got. */
export interface StrategyProgress {
  readonly strategy: string;
  /** Its place among the run's strategies, counted from 1, and how many they are. */
  readonly turn: readonly [number, number];
  readonly done: number;
  readonly total: number;
  /** In the fair sample so far, if that has a game. */
  readonly winRate?: number;
  readonly secondsLeft?: number;
}

/** What the command line listens to, beyond the library's options. */
export interface Observers {
  readonly onRecord?: (record: GameRecord) => void;
  readonly onStrategyProgress?: (progress: StrategyProgress) => void;
}

/** Plays a plan's games with each strategy in turn. */
export class Run {
  readonly strategies: readonly StrategyGames[];
  readonly secondsByStrategy = new Map<string, number>();

  constructor(
    private readonly plan: Plan,
    strategies: readonly NamedStrategy[],
    pools: Pools,
    private readonly file: SaveFile | undefined,
    private readonly observers: Observers,
  ) {
    this.strategies = strategies.map(
      (strategy) => new StrategyGames(strategy, plan, pools, observers.onRecord),
    );
  }

  /** Restores what the file holds, and refuses to join its games with those of other strategies. */
  async prepareFile(): Promise<void> {
    const { file, strategies } = this;
    if (file === undefined) return;
    await file.restore(strategies);
    for (const strategy of strategies) {
      const change = await strategy.findChange();
      if (change) throw runMismatch(file.path, change);
      // The one that plays next stays started.
      if (strategy !== strategies.find(({ isComplete }) => !isComplete)) await strategy.stop();
    }
    const savers = await file.begin(strategies.map(({ unsaved }) => unsaved));
    for (const [at, saver] of savers.entries()) strategies[at].saver = saver;
  }

  async play(): Promise<void> {
    for (const strategy of this.strategies) await this.#play(strategy);
  }

  async #play(strategy: StrategyGames): Promise<void> {
    const start = performance.now();
    this.#reportProgress(strategy, start);
    try {
      await strategy.play({
        onStart: () => this.file?.createIfMissing(),
        onLearned: (facts) => this.file?.amendHeader(this.strategies.indexOf(strategy), facts),
        onBatch: () => {
          this.file?.flush();
          this.#reportProgress(strategy, start);
        },
      });
      const { failure, gamesEnded } = strategy;
      // With no rival, the failure is the run's error.
      if (failure && gamesEnded === 0 && this.strategies.length > 1)
        this.plan.settings.onNote(startError(strategy.strategy.source, failure).message);
    } finally {
      this.secondsByStrategy.set(strategy.name, (performance.now() - start) / 1000);
    }
  }

  #reportProgress(current: StrategyGames, start: number): void {
    const { strategies } = this;
    const { name: strategy, tally, gamesEnded: done, gamesPlanned: total } = current;
    const playable = strategies.filter(({ failure }) => !failure);
    this.plan.settings.onProgress?.({
      done: playable.reduce((sum, each) => sum + each.gamesEnded, 0),
      total: playable.reduce((sum, each) => sum + each.gamesPlanned, 0),
      strategy,
    });
    if (!this.observers.onStrategyProgress) return;
    current.updateTally();
    const playedNow = done - current.gamesRestored;
    const seconds = (performance.now() - start) / 1000;
    this.observers.onStrategyProgress({
      strategy,
      turn: [strategies.indexOf(current) + 1, strategies.length],
      done,
      total,
      winRate:
        tally.gameCount > 0 && !current.wasPlayedByLength
          ? tally.winCount / tally.gameCount
          : undefined,
      secondsLeft: playedNow > 0 ? (seconds / playedNow) * (total - done) : undefined,
    });
  }
}
