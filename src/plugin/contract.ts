import type { Guesser } from "../game/loop.js";
import type { View } from "../game/view.js";
import type { Random } from "../system/random.js";
import type { WordSet } from "../words/word-set.js";

export type OptionValues = Readonly<Record<string, string | number | boolean>>;

export interface StrategyContext<Options extends OptionValues = OptionValues> {
  /** All the words that the strategy may learn from. */
  readonly known: WordSet;
  /** The letters that may be guessed, in code point order. */
  readonly alphabet: readonly string[];
  readonly lives: number;
  /** Whether a guess may name the whole word. */
  readonly wordGuesses: boolean;
  /** The declared defaults, overridden by what the user typed after the strategy's name. */
  readonly options: Options;
  /** The seconds allowed for a guess. */
  readonly timeout: number;
  /** Aborts when a strategy that plays on the caller's thread is no longer needed. */
  readonly signal: AbortSignal;
  /** Adds to a total that the report gives, such as `count("tokens", 250)`. Default amount: 1. */
  count(name: string, amount?: number): void;
  /** Text for `hangman watch` to show. Other commands drop it. */
  remark(text: string): void;
}

/** For a strategy that answers many positions about as cheaply as one. */
export interface BatchGuesser extends Guesser {
  /** A guess for each view, in order. */
  guessBatch(views: readonly View[]): readonly string[] | PromiseLike<readonly string[]>;
}

/** For a strategy whose games need their own state, or seeded randomness. */
export interface GuesserPerGame {
  newGame(game: { readonly random: Random }): Guesser;
}

type Guessing = Guesser | BatchGuesser | GuesserPerGame;

/** What tells one version of a strategy from another, besides its code and its options. */
export interface StrategyIdentity {
  /** Options that change no guess, and so may differ when a run is resumed. */
  readonly ignoredOptions?: readonly string[];
  /** Files that it reads. A run is not resumed once one of them has changed. */
  readonly files?: readonly string[];
  /** Files that it writes. A run is not saved to one of them. */
  readonly outputFiles?: readonly string[];
  /** Anything else that must not change, by a name for messages. Only hashes of these are saved. */
  readonly values?: Readonly<Record<string, string>>;
}

export interface Strategy<Options extends OptionValues = OptionValues> {
  readonly name: string;
  /** One line on how it guesses. */
  readonly description?: string;
  /** Declares that the guess depends only on the view. Not with `newGame`. Default: false. */
  readonly deterministic?: boolean;
  /** How many positions it may be asked about at once, unless the user says. Default: one a thread. */
  readonly concurrency?: number;
  /** The seconds that it gets for a guess, unless the user says. Default: 10. */
  readonly timeout?: number;
  /** Declares that playing costs money, so that a large run must be asked for. Default: false. */
  readonly paid?: boolean;
  /** Declares that a guess takes about a microsecond, and is not worth timing. Default: false. */
  readonly quick?: boolean;
  /** The options and their defaults, which give their types. Default: none. */
  readonly options?: Options;
  /** For saved runs. Default: its code and all its options decide how it plays. */
  identity?(options: Options): StrategyIdentity;
  /** Runs once per worker. */
  create(context: StrategyContext<Options>): Guessing | PromiseLike<Guessing>;
}

/** Gives a strategy its types. It returns the object unchanged. */
export function defineStrategy<Options extends OptionValues = Record<string, never>>(
  strategy: Strategy<Options>,
): Strategy<Options> {
  return strategy;
}
