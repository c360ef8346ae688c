/** A weight for each of some words of one length, in arrays: there may be millions. */
export class WordWeights {
  size = 0;
  /** Word `n` starts at `n * length`. */
  letters: Uint8Array;
  weights: Float64Array;
  /** A hash table of word numbers, plus 1. */
  #cells: Int32Array;

  constructor(
    readonly length: number,
    expected: number,
  ) {
    const capacity = 2 ** Math.ceil(Math.log2(expected + 1));
    this.letters = new Uint8Array(capacity * length);
    this.weights = new Float64Array(capacity);
    this.#cells = new Int32Array(2 * capacity);
  }

  /** Adds to the weight of the word that starts at `from`. */
  add(source: Uint8Array, from: number, weight: number): void {
    const word = this.#numberOf(source, from);
    this.weights[word] += weight;
  }

  set(source: Uint8Array, weight: number): void {
    const word = this.#numberOf(source, 0);
    this.weights[word] = weight;
  }

  get total(): number {
    let total = 0;
    for (let word = 0; word < this.size; word++) total += this.weights[word];
    return total;
  }

  /** For each letter, the weight of the words that hold it. */
  letterWeights(): Float64Array {
    const { size, length, letters, weights } = this;
    const holding = new Float64Array(256);
    const lastHolder = new Int32Array(256).fill(-1);
    for (let word = 0; word < size; word++) {
      for (let at = word * length; at < (word + 1) * length; at++) {
        if (lastHolder[letters[at]] !== word) holding[letters[at]] += weights[word];
        lastHolder[letters[at]] = word;
      }
    }
    return holding;
  }

  heaviest(): { letters: Uint8Array; weight: number } {
    const { size, length, letters, weights } = this;
    let best = 0;
    for (let word = 1; word < size; word++) if (weights[word] > weights[best]) best = word;
    return { letters: letters.subarray(best * length, (best + 1) * length), weight: weights[best] };
  }

  #numberOf(source: Uint8Array, from: number): number {
    if (this.size === this.weights.length) this.#grow();
    const { letters, length } = this;
    const cell = this.#cellOf(source, from);
    if (this.#cells[cell] === 0) {
      for (let at = 0, to = this.size * length; at < length; at++)
        letters[to + at] = source[from + at];
      this.#cells[cell] = ++this.size;
    }
    return this.#cells[cell] - 1;
  }

  /** The word's cell, or the empty one that it would take. */
  #cellOf(source: Uint8Array, from: number): number {
    const { letters, length } = this;
    const cells = this.#cells;
    let hash = 0;
    for (let at = 0; at < length; at++) hash = Math.imul(hash + source[from + at] + 1, 0x9e3779b1);
    for (let cell = hash ^ (hash >>> 15); ; cell++) {
      cell &= cells.length - 1;
      if (cells[cell] === 0) return cell;
      const other = (cells[cell] - 1) * length;
      let same = 0;
      while (same < length && letters[other + same] === source[from + same]) same++;
      if (same === length) return cell;
    }
  }

  #grow(): void {
    const { letters, weights, size, length } = this;
    this.letters = new Uint8Array(2 * letters.length);
    this.weights = new Float64Array(2 * size);
    this.#cells = new Int32Array(4 * size);
    this.letters.set(letters);
    this.weights.set(weights);
    for (let word = 0; word < size; word++)
      this.#cells[this.#cellOf(letters, word * length)] = word + 1;
  }
}
