function hashWord(word: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < word.length; at++) hash = Math.imul(hash ^ word.charCodeAt(at), 0x01000193);
  return hash ^ (hash >>> 15);
}

/** Numbers words in order of first appearance, in a fraction of the memory that a `Map` takes. */
export class WordTable {
  readonly words: string[] = [];
  /** Open addressing. A cell holds a word's number plus one, or 0 when free. */
  #cells: Int32Array;

  constructor(expected = 0) {
    this.#cells = new Int32Array(2 ** Math.ceil(Math.log2(2 * expected + 16)));
  }

  /** The word's number, which is the next free one if the word is new. */
  add(word: string): number {
    const cell = this.#cellFor(word);
    if (this.#cells[cell] !== 0) return this.#cells[cell] - 1;
    const count = this.words.push(word);
    this.#cells[cell] = count;
    if (2 * count > this.#cells.length) this.#grow();
    return count - 1;
  }

  #cellFor(word: string): number {
    const cells = this.#cells;
    const wrap = cells.length - 1;
    let cell = hashWord(word) & wrap;
    while (cells[cell] !== 0 && this.words[cells[cell] - 1] !== word) cell = (cell + 1) & wrap;
    return cell;
  }

  #grow(): void {
    this.#cells = new Int32Array(2 * this.#cells.length);
    this.words.forEach((word, number) => {
      this.#cells[this.#cellFor(word)] = number + 1;
    });
  }
}
