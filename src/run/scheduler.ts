import { performance } from "node:perf_hooks";
import {
  type GameKey,
  gameKey,
  halve,
  keepGames,
  STEPS_PER_SLOT,
  type Task,
} from "../engine/task.js";
import type { GameListener, PlayedGame } from "../game/record.js";
import { addMetrics, type Metrics } from "../plugin/metrics.js";
import { readEntries } from "../results/entries.js";
import type { Fault, Reply, Runner, Started } from "../runners/runner.js";
import { untilAborted } from "../system/abort.js";
import { errorOf } from "../system/errors.js";
import type { WordIndex } from "../words/word-index.js";
import type { FaultRecovery, Pending } from "./fault-recovery.js";
import type { Rounds } from "./rounds.js";

/** A started strategy, as the scheduler sees it. */
export interface Crew extends Pick<Started, "workers" | "concurrency" | "deterministic"> {
  readonly runner: Pick<Runner, "run">;
  readonly index: WordIndex;
  readonly faults: FaultRecovery;
  readonly metrics: Metrics;
  readonly signal?: AbortSignal;
  /** The clock, in milliseconds. Default: the real one. */
  readonly now?: () => number;
}

export interface Listeners {
  readonly onGame: GameListener;
  /** Called whenever some games may have ended, with how many have. */
  readonly onBatch?: (ended: number) => void;
}

interface Running {
  readonly task: Task;
  readonly wave: number;
  /** All that has come of it so far. */
  readonly entries: Uint8Array[];
}

/** A round has as many games as have lately taken this long. */
const ROUND_MS = 500;
const MOST_GAMES_A_WORKER = 16_384;
/** The walk's parts are uneven, so it takes several for workers to end together. */
const WALK_PARTS_A_WORKER = 4;

/** Keeps every worker busy until each of the rounds' games has ended, once. */
class Scheduler {
  /** The next to be played is last. */
  readonly #pending: Pending[] = [];
  readonly #running = new Set<Running>();
  /** What runners have told of, to be dealt with in turn. */
  readonly #news: (() => void)[] = [];
  readonly #now: () => number;
  readonly #start: number;
  #ended = 0;
  #wake = (): void => {};

  constructor(
    private readonly crew: Crew,
    private readonly rounds: Rounds,
    private readonly listeners: Listeners,
  ) {
    this.#now = crew.now ?? ((): number => performance.now());
    this.#start = this.#now();
  }

  async play(): Promise<void> {
    for (this.#fillWorkers(); this.#running.size > 0; this.#fillWorkers()) {
      const news = new Promise<void>((wake) => {
        this.#wake = wake;
      });
      if (this.#news.length === 0) await untilAborted(news, this.crew.signal);
      this.#news.shift()?.();
      this.listeners.onBatch?.(this.#ended);
    }
    this.listeners.onBatch?.(this.#ended);
  }

  readonly #onGame = (game: PlayedGame): void => {
    this.#ended++;
    this.listeners.onGame(game);
  };

  #fillWorkers(): void {
    const { workers, faults, signal } = this.crew;
    signal?.throwIfAborted();
    while (this.#running.size < workers) {
      if (this.#pending.length === 0) this.#beginRound();
      const pending = this.#pending.pop();
      if (pending === undefined) return;
      const worthPlaying = faults.dropAbandoned(pending.branches, this.#onGame);
      // What a fault has singled out waits for no round.
      const admitted = pending.maxConcurrency
        ? { branches: worthPlaying }
        : this.rounds.admit(worthPlaying, this.#now() - this.#start);
      if (admitted.branches.length > 0) this.#launch({ ...pending, ...admitted });
    }
  }

  #beginRound(): void {
    const { workers, concurrency } = this.crew;
    const isWide = concurrency > workers;
    const paced = Math.min(
      (this.#ended * ROUND_MS) / (1 + this.#now() - this.#start),
      workers * MOST_GAMES_A_WORKER,
    );
    const size = Math.ceil(Math.max(paced, isWide ? STEPS_PER_SLOT * concurrency : workers));
    const parts =
      this.rounds.method === "walk" && !isWide ? WALK_PARTS_A_WORKER * workers : workers;
    for (const branches of this.rounds.next(size, parts).reverse())
      this.#pending.push({ branches });
  }

  #launch({ maxConcurrency = Infinity, ...work }: Pending & Pick<Task, "due">): void {
    const { runner, workers, concurrency, faults } = this.crew;
    const unused = [...this.#running].reduce(
      (left, { task }) => left - task.concurrency,
      concurrency,
    );
    const share = Math.min(
      Math.ceil(unused / (workers - this.#running.size)),
      Math.ceil(concurrency / workers),
      maxConcurrency,
    );
    const task = { ...work, method: this.rounds.method, concurrency: share, warmUp: faults.warmUp };
    const running = { task, wave: faults.wave, entries: [] };
    const tell = (news: () => void): void => {
      this.#news.push(news);
      this.#wake();
    };
    this.#running.add(running);
    runner
      .run(task, (entries) => tell(() => this.#count(running, entries)))
      .then(
        (reply) => tell(() => this.#settle(running, reply)),
        (thrown) =>
          tell(() => {
            throw thrown;
          }),
      );
  }

  #count(running: Running, entries: Uint8Array): void {
    const { index, faults } = this.crew;
    running.entries.push(entries);
    readEntries(entries, index.alphabet.letters, (game) => {
      faults.noteEnded(game.wordId);
      this.#onGame(game);
    });
  }

  #settle(running: Running, reply: Reply): void {
    const { workers, faults, metrics } = this.crew;
    this.#running.delete(running);
    if ("rest" in reply) {
      faults.noteAnswer();
      addMetrics(metrics, reply.metrics);
      // The rest stays whole, for the worker that has it warm, unless another stands idle.
      const parts =
        workers - this.#running.size > 1 ? halve(this.rounds.method, reply.rest) : [reply.rest];
      for (const branches of parts.reverse()) this.#pending.push({ branches });
      // Workers first: they play on while this thread counts.
      if (this.#ended > 0) this.#fillWorkers();
    }
    this.#count(running, reply.entries);
    if ("failure" in reply) throw errorOf(reply.failure);
    if ("fault" in reply) this.#recover(running, reply.fault);
  }

  #recover({ task, wave, entries }: Running, fault: Fault): void {
    const { index, faults, deterministic } = this.crew;
    const finished = new Set<GameKey>();
    for (const part of entries)
      readEntries(part, index.alphabet.letters, ({ wordId, trial }) =>
        finished.add(gameKey(wordId, trial)),
      );
    const branches = keepGames(task.branches, (game) => !finished.has(game));
    this.#pending.push(
      ...faults.recover({ ...task, branches, wave, deterministic }, fault, this.#onGame),
    );
  }
}

export function playRounds(crew: Crew, rounds: Rounds, listeners: Listeners): Promise<void> {
  return new Scheduler(crew, rounds, listeners).play();
}
