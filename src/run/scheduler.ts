import { readEntries } from "../engine/result-buffer.js";
import { type GameKey, gameKey, halve, keepGames, type Task } from "../engine/task.js";
import type { TaskResults } from "../engine/task-memory.js";
import type { GameListener } from "../game/record.js";
import type { StrategyEvent } from "../plugin/events.js";
import type { FinishedTask, Pool } from "../runners/pool.js";
import type { Fault } from "../runners/watchdog.js";
import { untilAborted } from "../system/abort.js";
import { errorOf } from "../system/errors.js";
import type { WordIndex } from "../words/word-index.js";
import type { Execution } from "./choose-execution.js";
import type { FaultRecovery, PendingWork } from "./fault-recovery.js";
import type { Rounds } from "./rounds.js";

/** A started strategy, as the scheduler sees it. */
export interface Schedulable extends Pick<Execution, "workers" | "concurrency"> {
  readonly pool: Pick<Pool, "run" | "close">;
  readonly index: WordIndex;
  readonly faults: FaultRecovery;
  readonly deterministic: boolean;
  readonly signal: AbortSignal;
  readonly onEvent: (event: StrategyEvent) => void;
}

export interface PlayListeners {
  readonly onGame: GameListener;
  /** Called whenever some games may have ended. */
  readonly onBatch?: () => void;
}

interface RunningTask {
  readonly task: Task;
  readonly wave: number;
  /** The results that have been passed on so far. */
  readonly entries: Uint8Array[];
}

/** Keeps every worker busy until each of the rounds' games has ended, once. */
class Scheduler {
  /** The next to be played is last. */
  readonly #pending: PendingWork[] = [];
  readonly #running = new Map<RunningTask, Promise<void>>();
  /** What the pool has reported, to be dealt with in turn. */
  readonly #reports: (() => void)[] = [];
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
        if (this.#reports.length === 0) await untilAborted(woken, signal);
        this.#reports.shift()?.();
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
    await this.strategy.pool.close();
    await Promise.all(this.#running.values());
    for (const report of this.#reports.splice(0)) report();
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
    const { pool, faults } = this.strategy;
    const concurrency = Math.min(this.#spareConcurrency(), maxConcurrency);
    const task = { ...work, method: this.rounds.method, concurrency, warmUp: faults.warmUp };
    const running = { task, wave: faults.wave, entries: [] };
    const enqueue = (report: () => void): void => {
      this.#reports.push(report);
      this.#wake();
    };
    const ended = pool
      .run(task, (results) => enqueue(() => this.#passOn(running, results)))
      .then((finished) => enqueue(() => this.#finish(running, finished)));
    this.#running.set(running, ended);
  }

  #passOn(running: RunningTask, { entries, events }: TaskResults): void {
    const { index, onEvent } = this.strategy;
    for (const event of events) onEvent(event);
    running.entries.push(entries);
    readEntries(entries, index.alphabet.letters, this.#onGame);
  }

  readonly #onGame: GameListener = (game) => {
    this.strategy.faults.noteEnded(game.wordId);
    this.listeners.onGame(game);
  };

  #finish(running: RunningTask, finished: FinishedTask): void {
    const { workers, faults } = this.strategy;
    this.#running.delete(running);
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
