/** Which games of one strategy have been seen, at a bit each. */
export class GameSet {
  size = 0;
  #bits = new Uint8Array(0);

  constructor(private readonly trials: number) {}

  has(wordId: number, trial: number): boolean {
    const bit = wordId * this.trials + trial;
    return ((this.#bits[Math.floor(bit / 8)] ?? 0) & (1 << (bit % 8))) !== 0;
  }

  /** Says whether the game is new. */
  add(wordId: number, trial: number): boolean {
    if (this.has(wordId, trial)) return false;
    const bit = wordId * this.trials + trial;
    const byte = Math.floor(bit / 8);
    if (byte >= this.#bits.length) {
      const grown = new Uint8Array(2 * byte + 64);
      grown.set(this.#bits);
      this.#bits = grown;
    }
    this.#bits[byte] |= 1 << (bit % 8);
    this.size++;
    return true;
  }
}
