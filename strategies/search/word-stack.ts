import type { Lexicon } from "./lexicon.js";

/** The sets of words along the search's current path, each in list order. Lower `top` to pop. */
export class WordStack {
  /** Rows of the lexicon. A push may replace the array with a longer one. */
  words: Int32Array;
  top = 0;
  readonly #lexicon: Lexicon;
  readonly #wordsWithAnswer: Int32Array;
  readonly #answersSeen: Int32Array;

  constructor(lexicon: Lexicon) {
    this.#lexicon = lexicon;
    this.words = new Int32Array(4 * lexicon.size);
    this.#wordsWithAnswer = new Int32Array(lexicon.answerCount);
    this.#answersSeen = new Int32Array(lexicon.answerCount);
  }

  /** Starts afresh with one set, and returns its size. */
  load(words: Iterable<string>): number {
    this.top = 0;
    for (const word of words) this.words[this.top++] = this.#lexicon.rows.get(word) ?? 0;
    return this.top;
  }

  /** Pushes the words that hold the letter, if `holds` is 1, or that lack it. Returns the new top. */
  pushWhere(start: number, end: number, letter: number, holds: 0 | 1): number {
    const { masks, size } = this.#lexicon;
    const words = this.#reserve(end - start + 1);
    const column = (letter >> 5) * size;
    const flip = holds - 1;
    let top = this.top;
    for (let at = start; at < end; at++) {
      // Always written, and kept only if it fits: a branch here would often be mispredicted.
      const word = words[at];
      words[top] = word;
      top += ((masks[column + word] ^ flip) >>> letter) & 1;
    }
    this.top = top;
    return top;
  }

  /**
   * Of words that hold the letter, pushes each group of more than `safeSize` that hold it in the
   * same places: its size, then its words. Returns the new top.
   */
  pushGroups(start: number, end: number, letter: number, safeSize: number): number {
    const { answers, size } = this.#lexicon;
    const words = this.#reserve(2 * (end - start));
    const next = this.#wordsWithAnswer;
    const seen = this.#answersSeen;
    const column = letter * size;
    let groups = 0;
    for (let at = start; at < end; at++) {
      const answer = answers[column + words[at]];
      if (next[answer]++ === 0) seen[groups++] = answer;
    }
    const base = this.top;
    for (let group = 0; group < groups; group++) {
      const answer = seen[group];
      const count = next[answer];
      next[answer] = 0;
      if (count <= safeSize) continue;
      words[this.top] = count;
      next[answer] = this.top + 1;
      this.top += count + 1;
    }
    if (this.top === base) return base;
    for (let at = start; at < end; at++) {
      const answer = answers[column + words[at]];
      if (next[answer] !== 0) words[next[answer]++] = words[at];
    }
    for (let group = 0; group < groups; group++) next[seen[group]] = 0;
    return this.top;
  }

  #reserve(count: number): Int32Array {
    if (this.top + count > this.words.length) {
      const grown = new Int32Array(2 * (this.top + count));
      grown.set(this.words);
      this.words = grown;
    }
    return this.words;
  }
}
