import { lowestBit } from "../lowest-bit.js";
import type { WordWeights } from "./word-weights.js";

/** A set of letters is one 32-bit mask. */
const MOST_LETTERS = 32;

/** Plays out the rest of the game on weighted words, always guessing the likeliest letter. */
export class Rollout {
  /** A set of words is a range of this, which is reordered as they are split. */
  readonly #words: Int32Array;
  readonly #weights: Float64Array;
  readonly #masks: Int32Array;
  /** At `word * MOST_LETTERS + letter`, a mask of the letter's places, which past 32 wrap round. */
  readonly #answers: Int32Array;
  readonly #holding = new Float64Array(MOST_LETTERS);

  /** Uses the words of at least `leastWeight`, and the first 32 letters of `open`. */
  constructor(weighted: WordWeights, leastWeight: number, open: readonly number[]) {
    const { size, length, letters, weights } = weighted;
    const heavy: number[] = [];
    for (let word = 0; word < size; word++) if (weights[word] >= leastWeight) heavy.push(word);
    const numbers = new Int8Array(256).fill(-1);
    for (const [number, letter] of open.slice(0, MOST_LETTERS).entries()) numbers[letter] = number;
    this.#words = new Int32Array(heavy.length);
    this.#weights = new Float64Array(heavy.length);
    this.#masks = new Int32Array(heavy.length);
    this.#answers = new Int32Array(heavy.length * MOST_LETTERS);
    heavy.forEach((source, word) => {
      this.#words[word] = word;
      this.#weights[word] = weights[source];
      for (let place = 0; place < length; place++) {
        const letter = numbers[letters[source * length + place]];
        if (letter < 0) continue;
        this.#masks[word] |= 1 << letter;
        this.#answers[word * MOST_LETTERS + letter] |= 1 << place;
      }
    });
  }

  /** The weight of the words that are lost if `open[first]` is guessed first. */
  lostAfter(first: number, lives: number): number {
    return this.#lostAfter(first, 0, this.#words.length, lives, -1);
  }

  #lostAfter(letter: number, start: number, end: number, lives: number, open: number): number {
    let lost = 0;
    for (let from = start; from < end; ) {
      const answer = this.#answers[this.#words[from] * MOST_LETTERS + letter];
      const to = this.#gather(from, end, letter, answer);
      lost += this.#lost(from, to, answer === 0 ? lives - 1 : lives, open & ~(1 << letter));
      from = to;
    }
    return lost;
  }

  /** Moves the words with this answer to the range's front, and returns where they end. */
  #gather(start: number, end: number, letter: number, answer: number): number {
    const words = this.#words;
    const answers = this.#answers;
    let front = start;
    for (let at = start; at < end; at++) {
      const word = words[at];
      if (answers[word * MOST_LETTERS + letter] !== answer) continue;
      words[at] = words[front];
      words[front++] = word;
    }
    return front;
  }

  #lost(start: number, end: number, lives: number, open: number): number {
    // Every miss rules out at least one word, so this few words cannot be lost.
    if (end - start <= lives) return 0;
    const words = this.#words;
    const holding = this.#holding;
    let total = 0;
    let held = 0;
    for (let at = start; at < end; at++) {
      const weight = this.#weights[words[at]];
      const mask = lives === 0 ? 0 : this.#masks[words[at]] & open;
      total += weight;
      held |= mask;
      for (let bits = mask; bits !== 0; bits &= bits - 1) holding[lowestBit(bits)] += weight;
    }
    return held === 0 ? total : this.#lostAfter(this.#takeLikeliest(held), start, end, lives, held);
  }

  /** Of these letters, the one with the most in `#holding`, which it clears. */
  #takeLikeliest(letters: number): number {
    const holding = this.#holding;
    let likeliest = 0;
    let most = -1;
    for (let bits = letters; bits !== 0; bits &= bits - 1) {
      const letter = lowestBit(bits);
      if (holding[letter] > most) {
        most = holding[letter];
        likeliest = letter;
      }
      holding[letter] = 0;
    }
    return likeliest;
  }
}
