import { readEntries, type TaskResults } from "../engine/result-buffer.js";
import { type GameKey, gameKey, halve, keepGames, type Task } from "../engine/task.js";
import type { GameListener } from "../game/record.js";
import type { Metrics } from "../plugin/metrics.js";
import type { Fault, FinishedTask, Runner } from "../runners/runner.js";
import { untilAborted } from "../system/abort.js";
import { errorOf } from "../system/errors.js";
import type { WordIndex } from "../words/word-index.js";
import type { Execution } from "./choose-execution.js";
import type { FaultRecovery, PendingWork } from "./fault-recovery.js";
import type { Rounds } from "./rounds.js";

/** A started strategy, as the scheduler sees it. */
export interface Schedulable extends Pick<Execution, "workers" | "concurrency"> {
  readonly runner: Pick<Runner, "run" | "close">;
  readonly index: WordIndex;
  readonly faults: FaultRecovery;
  readonly deterministic: boolean;
  readonly signal: AbortSignal;
  readonly onMetrics: (metrics: Metrics) => void;
  /** Told of what has been counted since the last call. */
  readonly onCounts: (counts: [name: string, amount: number][]) => void;
}

export interface PlayListeners {
  readonly onGame: GameListener;
  /** Called whenever some games may have ended. */
  readonly onBatch?: () => void;
  /** Called when a worker is free and the last round has been handed out. */
  readonly onSpareWorker?: () => void;
}

interface RunningTask {
  readonly task: Task;
  readonly wave: number;
  /** The results that have been passed on so far. */
  readonly entries: Uint8Array[];
  readonly counts: Map<string, number>;
}

/** Keeps every worker busy until each of the rounds' games has ended, once. */
class Scheduler {
  /** The next to be played is last. */
  readonly #pending: PendingWork[] = [];
  readonly #running = new Map<RunningTask, Promise<void>>();
  /** What runners have reported, to be dealt with in turn. */
  readonly #events: (() => void)[] = [];
  #wake = (): void => {};
  #isStopping = false;

  constructor(
    private readonly strategy: Schedulable,
    private readonly rounds: Rounds,
    private readonly listeners: PlayListeners,
  ) {}

  async play(): Promise<void> {
    const { signal } = this.strategy;
    try {
      signal.throwIfAborted();
      for (this.#fillWorkers(); this.#running.size > 0; this.#fillWorkers()) {
        const woken = new Promise<void>((wake) => {
          this.#wake = wake;
        });
        if (this.#events.length === 0) await untilAborted(woken, signal);
        this.#events.shift()?.();
        this.listeners.onBatch?.();
        signal.throwIfAborted();
      }
    } catch (thrown) {
      await this.#collectLastGames();
      throw thrown;
    } finally {
      this.listeners.onBatch?.();
    }
  }

  /** Ends the workers, and then passes on every game that they had finished. */
  async #collectLastGames(): Promise<void> {
    this.#isStopping = true;
    await this.strategy.runner.close();
    await Promise.all(this.#running.values());
    for (const event of this.#events.splice(0)) event();
  }

  #fillWorkers(): void {
    const { workers, faults } = this.strategy;
    const { rounds, listeners } = this;
    while (this.#running.size < workers) {
      if (this.#pending.length === 0) this.#addPending(rounds.next());
      const pending = this.#pending.pop();
      if (pending === undefined) break;
      const branches = faults.dropAbandoned(pending.branches, listeners.onGame);
      // What a fault has singled out waits for no round.
      const admitted = pending.maxConcurrency ? { branches } : rounds.admit(branches);
      if (admitted.branches.length > 0) this.#launch({ ...pending, ...admitted });
    }
    if (this.#running.size < workers && rounds.isLast) listeners.onSpareWorker?.();
  }

  #addPending(parts: readonly Task["branches"][]): void {
    for (const branches of parts.toReversed()) this.#pending.push({ branches });
  }

  /** The next task's share of the guesses that may be awaited at once. */
  #spareConcurrency(): number {
    const { workers, concurrency } = this.strategy;
    const tasks = [...this.#running.keys()];
    const unused = tasks.reduce((left, { task }) => left - task.concurrency, concurrency);
    return Math.ceil(Math.min(unused / (workers - tasks.length), concurrency / workers));
  }

  #launch({ maxConcurrency = Infinity, ...work }: PendingWork & Pick<Task, "due">): void {
    const { runner, faults } = this.strategy;
    const concurrency = Math.min(this.#spareConcurrency(), maxConcurrency);
    const task = { ...work, method: this.rounds.method, concurrency, warmUp: faults.warmUp };
    const running = { task, wave: faults.wave, entries: [], counts: new Map() };
    const enqueue = (event: () => void): void => {
      this.#events.push(event);
      this.#wake();
    };
    const ended = runner
      .run(task, (results) => enqueue(() => this.#passOn(running, results)))
      .then(
        (finished) => enqueue(() => this.#finish(running, finished)),
        (thrown) =>
          enqueue(() => {
            if (!this.#isStopping) throw thrown;
          }),
      );
    this.#running.set(running, ended);
  }

  #passOn(running: RunningTask, { entries, counts }: TaskResults): void {
    const { index, faults, onCounts } = this.strategy;
    const changed = [...counts].filter(([name, total]) => total !== running.counts.get(name));
    if (changed.length > 0)
      onCounts(changed.map(([name, total]) => [name, total - (running.counts.get(name) ?? 0)]));
    for (const [name, total] of changed) running.counts.set(name, total);
    running.entries.push(entries);
    readEntries(entries, index.alphabet.letters, (game) => {
      faults.noteEnded(game.wordId);
      this.listeners.onGame(game);
    });
  }

  #finish(running: RunningTask, finished: FinishedTask): void {
    const { workers, faults, onMetrics } = this.strategy;
    this.#running.delete(running);
    if (finished.metrics) onMetrics(finished.metrics);
    if ("rest" in finished && !this.#isStopping) {
      const { rest } = finished;
      faults.noteAnswer();
      // The rest stays whole, for the worker that has its words in cache, unless another is idle.
      this.#addPending(workers - this.#running.size > 1 ? halve(this.rounds.method, rest) : [rest]);
      // Workers first, so that they play on while this thread counts.
      this.#fillWorkers();
    }
    this.#passOn(running, finished.results);
    if (this.#isStopping) return;
    if ("failure" in finished) throw errorOf(finished.failure);
    if ("fault" in finished) this.#recover(running, finished.fault);
  }

  #recover({ task, wave, entries }: RunningTask, fault: Fault): void {
    const { index, faults, deterministic } = this.strategy;
    const ended = new Set<GameKey>();
    for (const part of entries)
      readEntries(part, index.alphabet.letters, (game) =>
        ended.add(gameKey(game.wordId, game.trial)),
      );
    const branches = keepGames(task.branches, (game) => !ended.has(game));
    const failed = { ...task, branches, wave, deterministic };
    this.#pending.push(...faults.recover(failed, fault, this.listeners.onGame));
  }
}

/** If play stops early, it rejects only after every game that had ended has been passed on. */
export function playRounds(
  strategy: Schedulable,
  rounds: Rounds,
  listeners: PlayListeners,
): Promise<void> {
  return new Scheduler(strategy, rounds, listeners).play();
}
