/** What a list says about a word, for a person who plays it. */
export interface WordDetails {
  readonly category?: string;
  readonly clue?: string;
}

/** By the word as it is played. A word that is listed several times has details from each. */
export type DetailsByWord = ReadonlyMap<string, readonly WordDetails[]>;

/** Asks the reader for details. */
export interface DetailRequest {
  /** The column or field of the clues: a name, or a number from 1. Default: the obvious one. */
  readonly clue?: string;
}
