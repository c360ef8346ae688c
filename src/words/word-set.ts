import { badOption } from "../system/errors.js";
import { quote } from "../system/text.js";
import { type Alphabet, NO_LETTER } from "./alphabet.js";
import { countLetters, weighLetters } from "./letter-counts.js";
import type { Answer } from "./shape.js";
import { wordGroup } from "./word-group.js";
import type { WordIndex } from "./word-index.js";

/** A read-only set of words, which iterates in list order. */
export interface WordSet extends Iterable<string> {
  readonly size: number;
  /** How many of the words hold each unguessed letter, indexed like `alphabet`. A new array. */
  letterCounts(): number[];
  /** As `letterCounts`, with each word counted by its weight. Without weights, each weighs 1. */
  letterWeights(): number[];
  /** Each word's weight, in the order of iteration. A new array. */
  weights(): number[];
  /** The sizes of the groups that the letter's answer would leave: the miss first, even if 0. */
  splitSizes(letter: string): number[];
}

export function requireLetter(alphabet: Alphabet, letter: string): number {
  const number = alphabet.read(letter);
  if (number !== NO_LETTER) return number;
  throw badOption(
    `splitSizes was given ${quote(String(letter))}. Pass one letter of the alphabet.`,
  );
}

export class KnownWords implements WordSet {
  readonly #index: WordIndex;
  #counts: number[] | undefined;
  #weights: number[] | undefined;

  constructor(index: WordIndex) {
    this.#index = index;
  }

  get size(): number {
    return this.#index.knownIds.length;
  }

  *[Symbol.iterator](): Iterator<string> {
    for (const wordId of this.#index.knownIds) yield this.#index.word(wordId);
  }

  letterCounts(): number[] {
    this.#counts ??= this.#sumByLetter(countLetters);
    return this.#counts.slice();
  }

  letterWeights(): number[] {
    this.#weights ??= this.#sumByLetter(weighLetters);
    return this.#weights.slice();
  }

  weights(): number[] {
    const { knownIds, packed } = this.#index;
    return Array.from(knownIds, (wordId) => packed.weights?.[wordId] ?? 1);
  }

  splitSizes(letter: string): number[] {
    const number = requireLetter(this.#index.alphabet, letter);
    const sizes = new Map<Answer, number>([[0, 0]]);
    for (const wordId of this.#index.knownIds) {
      const answer = this.#index.shapeOf(wordId).answer(wordId, number);
      sizes.set(answer, (sizes.get(answer) ?? 0) + 1);
    }
    return [...sizes.values()];
  }

  #sumByLetter(add: typeof countLetters): number[] {
    const sums = this.#index.alphabet.zeros();
    for (const shape of this.#index.shapes) add(wordGroup(shape, shape.knownIds()), sums, 0);
    return sums;
  }
}
