import { Alphabet } from "./alphabet.js";
import { decodeText, type PackedWords } from "./layout.js";
import { Shape } from "./shape.js";

/** Finds a run's words by their ids. */
export interface WordLookup {
  readonly size: number;
  word(wordId: number): string;
  length(wordId: number): number;
}

/** One thread's access to the packed words of a run. */
export class WordIndex implements WordLookup {
  readonly alphabet: Alphabet;
  readonly shapes: readonly Shape[];
  /** The ids of the known words, in list order. */
  readonly knownIds: Int32Array;

  readonly #lengths: Uint8Array;
  #text: string | undefined;

  readonly word = (wordId: number): string => {
    this.#text ??= decodeText(this.packed);
    const start = this.packed.starts[wordId];
    return this.#text.slice(start, this.#text.indexOf("\n", start));
  };

  readonly length = (wordId: number): number => this.#lengths[wordId];

  constructor(readonly packed: PackedWords) {
    const { alphabet, spelling, shapes, knownCount } = packed.header;
    this.alphabet = new Alphabet(alphabet, spelling);
    this.shapes = shapes.map((entry) => new Shape(entry, packed, this.alphabet, this.word));
    this.knownIds = packed.wordIds.subarray(0, knownCount);
    this.#lengths = new Uint8Array(this.size);
    for (const { length, first, end } of shapes) this.#lengths.fill(length, first, end);
  }

  get size(): number {
    return this.packed.header.size;
  }

  shapeOf(wordId: number): Shape {
    let low = 0;
    let high = this.shapes.length - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (wordId < this.shapes[middle].end) high = middle;
      else low = middle + 1;
    }
    return this.shapes[low];
  }
}
