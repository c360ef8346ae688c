// What an analyzer finds. All of it is plain data.

export interface AnalyzeOptions {
  /** Whether to search for the chances of winning, as `lookahead` does. Default: false. */
  readonly winChances?: boolean;
  /** Whether to search every letter, as `optimal` does. It implies `winChances`. Default: false. */
  readonly exact?: boolean;
}

export interface LetterAnalysis {
  readonly letter: string;
  /** The share of the candidates, or of their weight, that hold it. With none, it is an estimate. */
  readonly share: number;
  /** The share that is won if it is guessed now and the search plays the rest, if that was asked. */
  readonly winChance: number | null;
}

/** What `hangman solve --format json` prints. */
export interface Analysis {
  readonly schemaVersion: 1;
  /** How many known words fit. */
  readonly candidates: number;
  /** The letter to guess: the one with the highest `winChance`, or else the hint's. */
  readonly best: string;
  /** Whether the search tried every letter, so that no play does better than `best`. */
  readonly exact: boolean;
  /** The letters that may hit, the likeliest first. */
  readonly letters: readonly LetterAnalysis[];
  /** The known words that fit, the heaviest first. */
  readonly words: readonly string[];
}

/** A letter to try, and what it rests on. */
export interface Hint {
  readonly letter: string;
  /** How many known words fit. At 0, the letter comes from a model of spelling. */
  readonly candidates: number;
  /** The one word of a phrase that they fit, or null if they fit the whole pattern. */
  readonly part: string | null;
}

export interface GameState {
  readonly pattern: string;
  readonly livesLeft: number;
  /** How many known words fit. */
  readonly candidates: number;
}

/** A guess, and the state after it. */
export interface Turn extends GameState {
  /** A letter, or the word that was named. */
  readonly guess: string;
  readonly hit: boolean;
  /** The chance that it had of a hit, or null if there was nothing to judge it by. */
  readonly chance: number | null;
  /** The likeliest letter, if that had a better chance. */
  readonly better: { readonly letter: string; readonly chance: number } | null;
}

export interface GameReview {
  readonly opening: GameState;
  readonly turns: readonly Turn[];
}
