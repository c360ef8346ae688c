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
import { EventTable, eventOf, type StrategyEvent } from "./events.js";
import { type GuesserMaker, guessersOf, type Traits } from "./guessers.js";
import { loadStrategy } from "./load.js";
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
  /** Whether a watchdog reads its heartbeat. */
  readonly isWatched: boolean;
  /** Whether each guess is timed. */
  readonly timesGuesses: boolean;
  /** Whether what it says with `remark` is kept. */
  readonly keepsRemarks: boolean;
}

type EventListener = (event: StrategyEvent) => void;

/** A strategy in one worker. It is ready for games once `traits` and `guesserFor` are set. */
export class Player {
  readonly candidates = new CandidateTree();
  traits!: Traits;
  guesserFor!: GuesserMaker;
  /** How many guesses it has given, if those are timed or watched. */
  answers = 0;
  isStopped = false;
  readonly #stopping = new AbortController();
  #betweenTasks: EventTable | undefined;
  #onEvent: EventListener | undefined;

  constructor(
    readonly config: WorkerConfig,
    readonly index = new WordIndex(openPacked(config.words)),
  ) {}

  get signal(): AbortSignal {
    return this.#stopping.signal;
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

  emit(event: StrategyEvent): void {
    if (this.#onEvent) {
      this.#onEvent(event);
    } else {
      this.#betweenTasks ??= new EventTable();
      this.#betweenTasks.add(event);
    }
  }

  /** While there is no listener, events are kept for the next one. */
  sendEventsTo(listener: EventListener | undefined): void {
    this.#onEvent = listener;
    for (const event of this.#betweenTasks?.read() ?? []) this.emit(event);
  }

  count(name: string, amount: number): void {
    if (Number.isFinite(amount)) this.emit(eventOf("count", name, amount));
  }

  remark(text: string): void {
    if (this.config.keepsRemarks) this.emit(eventOf("remark", String(text), this.answers));
  }
}

/** Loads and starts the strategy, which is a module or an object, on this thread. */
export async function startPlayer(
  config: WorkerConfig,
  player = new Player(config),
): Promise<Player> {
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
