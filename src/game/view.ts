import { HangmanError } from "../system/errors.js";
import { splitSizes } from "../words/partition.js";
import type { WordGroup } from "../words/word-group.js";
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
  /** The wrong words named, in the order played. */
  readonly missedWords: readonly string[];
  readonly livesLeft: number;
  /** The known words that fit. They can be used during this turn only. */
  readonly candidates: WordSet;
}

/** Finds the candidates of the position whose guess is awaited, when a guesser asks for them. */
export interface CandidateSource {
  /** Goes up when a turn ends, which makes that turn's candidates stale. */
  turn: number;
  words(position: Position): WordGroup;
  letterCounts(position: Position): number[];
  letterWeights(position: Position): number[];
}

function refuseStale(): never {
  throw new HangmanError(
    "STALE_VIEW",
    "A view's candidates were used after its turn. To keep them, copy them: [...view.candidates].",
  );
}

/** A view's state. Each class keeps it in one private field, as several are slower to set up. */
interface Turn {
  readonly position: Position;
  readonly source: CandidateSource;
  readonly number: number;
  pattern: string | undefined;
}

function sourceDuring({ source, number }: Turn): CandidateSource {
  return source.turn === number ? source : refuseStale();
}

const wordsDuring = (turn: Turn): WordGroup => sourceDuring(turn).words(turn.position);

class Candidates implements WordSet {
  readonly #turn: Turn;

  constructor(turn: Turn) {
    this.#turn = turn;
  }

  get size(): number {
    const words = wordsDuring(this.#turn);
    return words.end - words.start;
  }

  *[Symbol.iterator](): Iterator<string> {
    const { shape, wordIds, start, end } = wordsDuring(this.#turn);
    for (let at = start; at < end; at++) {
      sourceDuring(this.#turn);
      yield shape.word(wordIds[at]);
    }
  }

  letterCounts(): number[] {
    const turn = this.#turn;
    return sourceDuring(turn).letterCounts(turn.position);
  }

  letterWeights(): number[] {
    const turn = this.#turn;
    return sourceDuring(turn).letterWeights(turn.position);
  }

  weights(): number[] {
    const { shape, wordIds, start, end } = wordsDuring(this.#turn);
    return Array.from(wordIds.subarray(start, end), (wordId) => shape.weights?.[wordId] ?? 1);
  }

  splitSizes(letter: string): number[] {
    const words = wordsDuring(this.#turn);
    return splitSizes(words, requireLetter(words.shape.alphabet, letter));
  }
}

/** Works out each part only when it is read: most strategies read one or two. */
export class TurnView implements View {
  readonly #turn: Turn;

  constructor(position: Position, source: CandidateSource) {
    this.#turn = { position, source, number: source.turn, pattern: undefined };
  }

  get pattern(): string {
    this.#turn.pattern ??= this.#turn.position.pattern;
    return this.#turn.pattern;
  }

  get guessed(): string {
    return this.#turn.position.guessed;
  }

  get missed(): string {
    return this.#turn.position.missed;
  }

  get missedWords(): readonly string[] {
    return this.#turn.position.namedWords;
  }

  get livesLeft(): number {
    return this.#turn.position.livesLeft;
  }

  get candidates(): WordSet {
    const turn = this.#turn;
    sourceDuring(turn);
    return new Candidates(turn);
  }

  // Assignments are ignored. Without setters they would throw, which would forfeit the game.
  set pattern(_ignored: string) {}
  set guessed(_ignored: string) {}
  set missed(_ignored: string) {}
  set missedWords(_ignored: readonly string[]) {}
  set livesLeft(_ignored: number) {}
  set candidates(_ignored: WordSet) {}

  toJSON(): Partial<View> {
    const { pattern, guessed, missed, missedWords, livesLeft } = this;
    return { pattern, guessed, missed, ...(missedWords.length > 0 && { missedWords }), livesLeft };
  }

  [Symbol.for("nodejs.util.inspect.custom")](): Partial<View> {
    return this.toJSON();
  }
}
