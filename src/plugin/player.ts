import { performance } from "node:perf_hooks";
import { CandidateTree } from "../game/candidates.js";
import type { Ending } from "../game/ending.js";
import type { Rules } from "../game/rules.js";
import type { View } from "../game/view.js";
import { openPacked } from "../words/layout.js";
import { WordIndex } from "../words/word-index.js";
import { KnownWords } from "../words/word-set.js";
import { batched } from "./batch.js";
import type { FileSnapshot } from "./code-files.js";
import { type DeclaredTraits, type GuesserMaker, guessersOf } from "./guessers.js";
import { loadStrategy } from "./load.js";
import { addCounts, answersIn, emptyMetrics, type Metrics } from "./metrics.js";
import type { ModuleSource, ObjectSource, Source } from "./source.js";

/** One strategy, and all that a worker needs to start it. */
export interface WorkerConfig {
  readonly name: string;
  readonly source: Source;
  readonly rules: Rules;
  /** The bytes of the packed words. */
  readonly words: Uint8Array;
  /** Its files as they were when the run began. */
  readonly files: readonly FileSnapshot[];
  /** Whether each guess is timed. */
  readonly timesGuesses: boolean;
  /** Whether what it says with `remark` is kept. */
  readonly keepsRemarks: boolean;
}

/** What is known of a strategy once it has started. */
export interface Traits extends DeclaredTraits {
  /** Whether most guesses took only microseconds, when its claim of determinism was tested. */
  readonly isQuick?: boolean;
}

type CountListener = (name: string, amount: number) => void;

/** A strategy in one worker. It is ready for games once `traits` and `guesserFor` are set. */
export class Player {
  readonly candidates = new CandidateTree();
  metrics = emptyMetrics();
  traits!: Traits;
  guesserFor!: GuesserMaker;
  /** What is left of the start timeout, in milliseconds, until its first answer; then undefined. */
  startupMsLeft: number | undefined;
  isStopped = false;
  readonly #stopping = new AbortController();
  readonly #countsBetweenTasks = new Map<string, number>();
  #onCount: CountListener | undefined;

  constructor(
    readonly config: WorkerConfig,
    readonly index = new WordIndex(openPacked(config.words)),
  ) {
    this.startupMsLeft = 1000 * config.rules.startTimeout;
  }

  get signal(): AbortSignal {
    return this.#stopping.signal;
  }

  /** Takes the time that starting took from what is left for the first answer. */
  spendStartupTime(ms: number): void {
    if (this.startupMsLeft !== undefined) this.startupMsLeft = Math.max(0, this.startupMsLeft - ms);
  }

  /** Tells the strategy, through its signal, that it will not be asked again. */
  stop(): void {
    this.isStopped = true;
    this.#stopping.abort();
  }

  /** Called after each game that was played by itself, and not in the walk. */
  onGameEnd(_ending: Ending): void {}

  /** The clock that its guesses are timed by, in milliseconds. */
  now(): number {
    return performance.now();
  }

  count(name: string, amount: number): void {
    if (!Number.isFinite(amount)) return;
    if (this.#onCount) this.#onCount(name, amount);
    else addCounts(this.#countsBetweenTasks, [[name, amount]]);
  }

  /** While there is no listener, counts are kept for the next one. */
  sendCountsTo(listener: CountListener | undefined): void {
    this.#onCount = listener;
    const kept = [...this.#countsBetweenTasks];
    this.#countsBetweenTasks.clear();
    for (const [name, amount] of kept) this.count(name, amount);
  }

  remark(text: string): void {
    if (this.config.keepsRemarks)
      this.metrics.remarks.push({ answers: answersIn(this.metrics), text: String(text) });
  }

  /** Returns the metrics recorded since the last call. */
  takeMetrics(): Metrics {
    const { metrics } = this;
    this.metrics = emptyMetrics();
    return metrics;
  }
}

/** Loads and starts the strategy, which is a module or an object, on this thread. */
export async function startPlayer(config: WorkerConfig): Promise<Player> {
  const player = new Player(config);
  const { strategy, options } = await loadStrategy(config.source as ModuleSource | ObjectSource);
  const { lives, wordGuesses, timeout } = config.rules;
  const made = await strategy.create({
    known: new KnownWords(player.index),
    alphabet: [...player.index.alphabet.letters],
    lives,
    wordGuesses,
    options,
    timeout,
    signal: player.signal,
    count: (name, amount = 1) => player.count(String(name), Number(amount)),
    remark: (text) => player.remark(text),
  });
  const { traits, guesserFor } = guessersOf(strategy, made, (guesser) =>
    batched((views: View[]) => guesser.guessBatch(views), player),
  );
  player.traits = traits;
  player.guesserFor = guesserFor;
  return player;
}
