import { HangmanError } from "../errors.js";
import { type Family, splitSizes } from "../words/family.js";
import { requireLetter, type WordSet } from "../words/word-set.js";
import type { Position } from "./position.js";

/** All that a guesser may know on its turn. */
export interface View {
  /** The word so far, with `_` for each hidden letter: `"t_a_"`. */
  readonly pattern: string;
  /** Every letter guessed, in the order played. */
  readonly guessed: string;
  /** The guesses that missed, in the order played. */
  readonly missed: string;
  readonly livesLeft: number;
  /** The known words that fit. They can be used during this turn only. */
  readonly candidates: WordSet;
}

/** Finds the candidates of the position whose guess is awaited, when a guesser asks for them. */
export interface CandidateSource {
  awaited: Position | undefined;
  family(position: Position): Family;
  letterCounts(position: Position): number[];
}

function requireCurrent(source: CandidateSource, position: Position): void {
  if (source.awaited === position) return;
  throw new HangmanError(
    "STALE_VIEW",
    "A view's candidates were used after its turn. To keep them, copy them: [...view.candidates].",
  );
}

class Candidates implements WordSet {
  readonly #position: Position;
  readonly #source: CandidateSource;

  constructor(position: Position, source: CandidateSource) {
    this.#position = position;
    this.#source = source;
  }

  #family(): Family {
    requireCurrent(this.#source, this.#position);
    return this.#source.family(this.#position);
  }

  get size(): number {
    const { start, end } = this.#family();
    return end - start;
  }

  *[Symbol.iterator](): Iterator<string> {
    const { shape, slots, start, end } = this.#family();
    for (let at = start; at < end; at++) {
      requireCurrent(this.#source, this.#position);
      yield shape.word(slots[at]);
    }
  }

  letterCounts(): number[] {
    requireCurrent(this.#source, this.#position);
    return this.#source.letterCounts(this.#position);
  }

  splitSizes(letter: string): number[] {
    return splitSizes(this.#family(), requireLetter(this.#position.shape.alphabet, letter));
  }
}

/** Works out each part only when it is read: most strategies read one or two. */
export class TurnView implements View {
  readonly #position: Position;
  readonly #source: CandidateSource;
  #pattern: string | undefined;

  constructor(position: Position, source: CandidateSource) {
    this.#position = position;
    this.#source = source;
  }

  get pattern(): string {
    this.#pattern ??= this.#position.pattern;
    return this.#pattern;
  }

  get guessed(): string {
    return this.#position.guessed;
  }

  get missed(): string {
    return this.#position.missed;
  }

  get livesLeft(): number {
    return this.#position.livesLeft;
  }

  get candidates(): WordSet {
    requireCurrent(this.#source, this.#position);
    return new Candidates(this.#position, this.#source);
  }

  // Without setters an assignment would throw, and so cost the game that it must not affect.
  set pattern(_ignored: string) {}
  set guessed(_ignored: string) {}
  set missed(_ignored: string) {}
  set livesLeft(_ignored: number) {}
  set candidates(_ignored: WordSet) {}

  toJSON(): Omit<View, "candidates"> {
    const { pattern, guessed, missed, livesLeft } = this;
    return { pattern, guessed, missed, livesLeft };
  }

  [Symbol.for("nodejs.util.inspect.custom")](): Omit<View, "candidates"> {
    return this.toJSON();
  }
}
