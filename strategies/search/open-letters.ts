import { lowestBit } from "../lowest-bit.js";
import type { Lexicon } from "./lexicon.js";
import type { WordStack } from "./word-stack.js";

const MOST_LIVES = 255;

/** A ranked letter is one number, which sorts by most holders and then by the alphabet. */
const rankOf = (letter: number, holders: number): number => (holders << 8) | (255 - letter);
export const letterOf = (rank: number): number => 255 - (rank & 255);
export const holdersOf = (rank: number): number => rank >>> 8;

/** Adds eight 4-bit counts to the bytes of two elements of `byteCounts`. */
function addNibbles(counts: number, byteCounts: Int32Array, at: number): void {
  byteCounts[at] += counts & 0x0f0f0f0f;
  byteCounts[at + 4] += (counts >> 4) & 0x0f0f0f0f;
}

/** For each level of the search, the letters that are unguessed and in some word of its set. */
export class OpenLetters {
  /** A level's row of masks starts at `level * planes`. */
  readonly masks: Int32Array;
  /** A level's row of ranked letters starts at `level * letters`. */
  readonly ranked: Int32Array;
  readonly #lexicon: Lexicon;
  readonly #stack: WordStack;
  readonly #holders = new Int32Array(32);
  /** Byte `bit >> 3` of `#byteCounts[bit & 7]` counts the holders of a mask's bit. */
  readonly #byteCounts = new Int32Array(8);

  constructor(lexicon: Lexicon, stack: WordStack) {
    const levels = lexicon.letters + MOST_LIVES + 2;
    this.masks = new Int32Array(levels * lexicon.planes);
    this.ranked = new Int32Array(levels * lexicon.letters);
    this.#lexicon = lexicon;
    this.#stack = stack;
  }

  /** Sets level 0. */
  load(open: readonly number[]): void {
    this.masks.fill(0, 0, this.#lexicon.planes);
    for (const letter of open) this.masks[letter >> 5] |= 1 << letter;
  }

  /** Sets a level from the one before. Returns a letter that every word holds, or -1. */
  narrow(start: number, end: number, level: number, guessed: number): number {
    const { masks, size, planes } = this.#lexicon;
    const { words } = this.#stack;
    let common = -1;
    for (let plane = planes - 1; plane >= 0; plane--) {
      const column = plane * size;
      let inSome = 0;
      let inAll = -1;
      for (let at = start; at < end; at++) {
        const mask = masks[column + words[at]];
        inSome |= mask;
        inAll &= mask;
      }
      const before = this.masks[(level - 1) * planes + plane];
      const open = inSome & (plane === guessed >> 5 ? before & ~(1 << guessed) : before);
      this.masks[level * planes + plane] = open;
      if ((inAll & open) !== 0) common = 32 * plane + lowestBit(inAll & open);
    }
    return common;
  }

  /** Counts the letters' holders, and sorts them into the level's row. Returns where it ends. */
  rank(start: number, end: number, level: number): number {
    const { planes, letters } = this.#lexicon;
    const { ranked } = this;
    const holders = this.#holders;
    const first = level * letters;
    let last = first;
    for (let plane = 0; plane < planes; plane++) {
      const open = this.masks[level * planes + plane];
      for (let from = start; from < end; from += 255)
        this.#countHolders(from, Math.min(from + 255, end), plane, open);
      for (let bits = open; bits !== 0; bits &= bits - 1) {
        const bit = lowestBit(bits);
        const rank = rankOf(32 * plane + bit, holders[bit]);
        holders[bit] = 0;
        let to = last++;
        for (; to > first && ranked[to - 1] < rank; to--) ranked[to] = ranked[to - 1];
        ranked[to] = rank;
      }
    }
    return last;
  }

  /** What it would cost to lose a whole set. */
  weightOfSet(start: number, end: number): number {
    return end - start;
  }

  /** What it would cost to lose the holders of the letter ranked `at`. */
  weightAt(at: number): number {
    return holdersOf(this.ranked[at]);
  }

  /** Whether all holders of the letter ranked `at` hold one of its plane that is ranked before. */
  isDominated(start: number, end: number, first: number, at: number): boolean {
    const { masks, size } = this.#lexicon;
    const { words } = this.#stack;
    const letter = letterOf(this.ranked[at]);
    const column = (letter >> 5) * size;
    let commoner = 0;
    for (let before = first; before < at; before++) {
      const other = letterOf(this.ranked[before]);
      if (other >> 5 === letter >> 5) commoner |= 1 << other;
    }
    for (let word = start; word < end && commoner !== 0; word++) {
      const mask = masks[column + words[word]];
      commoner &= mask | (((mask >>> letter) & 1) - 1);
    }
    return commoner !== 0;
  }

  /** Adds up to 255 words to `#holders`. */
  #countHolders(start: number, end: number, plane: number, open: number): void {
    const byteCounts = this.#byteCounts;
    for (let at = start; at < end; at += 15)
      this.#countInNibbles(at, Math.min(at + 15, end), plane);
    for (let bits = open; bits !== 0; bits &= bits - 1) {
      const bit = lowestBit(bits);
      this.#holders[bit] += (byteCounts[bit & 7] >>> (bit & 24)) & 255;
    }
    for (let at = 0; at < 8; at++) byteCounts[at] = 0;
  }

  /** Counts all 32 letters at once, each in four bits, which is enough for 15 words. */
  #countInNibbles(start: number, end: number, plane: number): void {
    const { masks, size } = this.#lexicon;
    const { words } = this.#stack;
    const column = plane * size;
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let at = start; at < end; at++) {
      const mask = masks[column + words[at]];
      a = (a + (mask & 0x11111111)) | 0;
      b = (b + ((mask >> 1) & 0x11111111)) | 0;
      c = (c + ((mask >> 2) & 0x11111111)) | 0;
      d = (d + ((mask >> 3) & 0x11111111)) | 0;
    }
    addNibbles(a, this.#byteCounts, 0);
    addNibbles(b, this.#byteCounts, 1);
    addNibbles(c, this.#byteCounts, 2);
    addNibbles(d, this.#byteCounts, 3);
  }
}

/** Ranks letters by their holders' weight. It is a subclass so that counting words stays fast. */
export class WeightedLetters extends OpenLetters {
  /** Beside `ranked`. */
  readonly #rankedWeights = new Float64Array(this.ranked.length);
  readonly #byLetter: Float64Array;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly stack: WordStack,
    private readonly weights: Float64Array,
  ) {
    super(lexicon, stack);
    this.#byLetter = new Float64Array(lexicon.letters);
  }

  override rank(start: number, end: number, level: number): number {
    const { ranked } = this;
    const rankedWeights = this.#rankedWeights;
    const byLetter = this.#weighLetters(start, end, level);
    const first = level * this.lexicon.letters;
    const last = super.rank(start, end, level);
    for (let at = first; at < last; at++) {
      const rank = ranked[at];
      const weight = byLetter[letterOf(rank)];
      let to = at;
      for (; to > first && rankedWeights[to - 1] < weight; to--) {
        ranked[to] = ranked[to - 1];
        rankedWeights[to] = rankedWeights[to - 1];
      }
      ranked[to] = rank;
      rankedWeights[to] = weight;
    }
    return last;
  }

  override weightOfSet(start: number, end: number): number {
    let sum = 0;
    for (let at = start; at < end; at++) sum += this.weights[this.stack.words[at]];
    return sum;
  }

  override weightAt(at: number): number {
    return this.#rankedWeights[at];
  }

  #weighLetters(start: number, end: number, level: number): Float64Array {
    const { masks, size, planes } = this.lexicon;
    const { words } = this.stack;
    const sums = this.#byLetter.fill(0);
    for (let plane = 0; plane < planes; plane++) {
      const open = this.masks[level * planes + plane];
      for (let at = start; at < end; at++) {
        const weight = this.weights[words[at]];
        for (let bits = masks[plane * size + words[at]] & open; bits !== 0; bits &= bits - 1)
          sums[32 * plane + lowestBit(bits)] += weight;
      }
    }
    return sums;
  }
}
