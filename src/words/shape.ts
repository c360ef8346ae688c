import { type Alphabet, NO_LETTER } from "./alphabet.js";
import { type PackedLetters, type ShapeEntry, strideOf } from "./layout.js";

/** Where a letter is in a word, as a key. It is 0 for a miss. */
export type Answer = number | string;

/** The packed words with one opening pattern, such as `__-__`. Methods take a word's id. */
export class Shape {
  readonly opening: string;
  readonly length: number;
  readonly first: number;
  readonly knownEnd: number;
  readonly end: number;
  /** At `planeStart(plane) + wordId`, a bit for each of 32 letters that the word holds. */
  readonly masks: Int32Array;
  /** Each known word's weight, by its id. Without these, every word weighs 1. */
  readonly weights: Float64Array | undefined;
  readonly #planeSize: number;
  readonly #distinct: Uint8Array;
  readonly #letters: Uint8Array;
  /** The same bytes, four at a time. */
  readonly #quads: Int32Array;
  readonly #stride: number;
  /** A word starts at `origin + wordId * stride` in `letters`. */
  readonly #origin: number;

  constructor(
    entry: ShapeEntry,
    packed: PackedLetters,
    readonly alphabet: Alphabet,
    readonly word: (wordId: number) => string,
  ) {
    this.opening = entry.opening;
    this.length = entry.length;
    this.first = entry.first;
    this.knownEnd = entry.knownEnd;
    this.end = entry.end;
    this.masks = packed.masks;
    this.weights = packed.weights;
    this.#planeSize = packed.distinct.length;
    this.#distinct = packed.distinct;
    this.#letters = packed.letters;
    this.#quads = new Int32Array(
      packed.letters.buffer,
      packed.letters.byteOffset,
      packed.letters.length / 4,
    );
    this.#stride = strideOf(entry.length);
    this.#origin = entry.offset - entry.first * this.#stride;
  }

  /** A plane holds the masks for 32 letters: plane 0 for letters 0 to 31, and so on. */
  planeStart(plane: number): number {
    return plane * this.#planeSize;
  }

  holds(wordId: number, letter: number): boolean {
    return ((this.masks[(letter >> 5) * this.#planeSize + wordId] >>> letter) & 1) === 1;
  }

  distinctLetters(wordId: number): number {
    return this.#distinct[wordId];
  }

  /**
   * A bit for each place of the letter, among the 32 places that start at `from`. Places are
   * compared four at a time, so the n-th four have bit n of each byte.
   */
  placeBits(wordId: number, letter: number, from: number): number {
    const quads = this.#quads;
    const start = (this.#origin + wordId * this.#stride + from) >> 2;
    const count = Math.min(this.#stride - from, 32) >> 2;
    const fourOfIt = Math.imul(letter, 0x01010101);
    let bits = 0;
    for (let quad = 0; quad < count; quad++) {
      const differences = quads[start + quad] ^ fourOfIt;
      // The sum carries into a byte's top bit unless its other seven are all 0.
      const matches = ~(((differences & 0x7f7f7f7f) + 0x7f7f7f7f) | differences) & 0x80808080;
      bits |= matches >>> (7 - quad);
    }
    return bits;
  }

  answer(wordId: number, letter: number): Answer {
    if (!this.holds(wordId, letter)) return 0;
    const near = this.placeBits(wordId, letter, 0);
    const far = this.length > 32 ? this.placeBits(wordId, letter, 32) : 0;
    return far === 0 ? near : `${near},${far}`;
  }

  /** The word with a blank for each letter that is not shown. */
  show(wordId: number, isShown: (letter: number) => boolean): string {
    let at = this.#origin + wordId * this.#stride;
    let text = "";
    for (const character of this.opening) {
      const letter = this.#letters[at++];
      text += letter !== NO_LETTER && isShown(letter) ? this.alphabet.letters[letter] : character;
    }
    return text;
  }

  knownIds(): Int32Array {
    const wordIds = new Int32Array(this.knownEnd - this.first);
    for (let row = 0; row < wordIds.length; row++) wordIds[row] = this.first + row;
    return wordIds;
  }
}
