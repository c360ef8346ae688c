import type { Guesser } from "../game/loop.js";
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
}

/** For a strategy whose games need their own state, or seeded randomness. */
export interface GuesserPerGame {
  newGame(game: { readonly random: Random }): Guesser;
}

export interface Strategy<Options extends OptionValues = OptionValues> {
  readonly name: string;
  /** One line on how it guesses. */
  readonly description?: string;
  /** A promise that the guess depends on the view alone. Not with `newGame`. Default: false. */
  readonly deterministic?: boolean;
  /** The options and their defaults, which give their types. Default: none. */
  readonly options?: Options;
  /** Runs once per worker. */
  create(
    context: StrategyContext<Options>,
  ): Guesser | GuesserPerGame | PromiseLike<Guesser | GuesserPerGame>;
}

/** Gives a strategy its types. It returns the object unchanged. */
export function defineStrategy<Options extends OptionValues = Record<string, never>>(
  strategy: Strategy<Options>,
): Strategy<Options> {
  return strategy;
}
