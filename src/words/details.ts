/** What a list says about a word, for a person who plays it. */
export interface WordDetails {
  readonly category?: string;
  readonly clue?: string;
}

/** Asks the reader for details. */
export interface DetailRequest {
  /** The column or field of the clues: a name, or a number from 1. Default: the obvious one. */
  readonly clue?: string;
}
