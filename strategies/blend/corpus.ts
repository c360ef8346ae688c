/** Stands for any character that is not a letter. No alphabet is long enough to need it. */
export const OTHER = 255;

/** The known words as numbers, end to end. A cut is a gap before, between or after letters. */
export class Corpus {
  /** By cut, the letter after it. */
  readonly letters: Uint8Array;
  /** Word `n` has the cuts from `starts[n]` up to `starts[n + 1]`. */
  readonly starts: Int32Array;
  readonly #numbers: ReadonlyMap<string, number>;

  constructor(words: Iterable<string>, alphabet: readonly string[]) {
    this.#numbers = new Map(alphabet.map((letter, number) => [letter, number]));
    const letters: number[] = [];
    const starts = [0];
    for (const word of words) {
      for (const character of word) letters.push(this.#numbers.get(character) ?? OTHER);
      starts.push(letters.push(OTHER));
    }
    this.letters = new Uint8Array(letters);
    this.starts = new Int32Array(starts);
  }

  encode(text: string): Uint8Array {
    return new Uint8Array([...text].map((character) => this.#numbers.get(character) ?? OTHER));
  }

  *wordsOf(length: number): Iterable<Uint8Array> {
    const { letters, starts } = this;
    for (let word = 1; word < starts.length; word++) {
      if (starts[word] - starts[word - 1] === length + 1)
        yield letters.subarray(starts[word - 1], starts[word] - 1);
    }
  }
}
