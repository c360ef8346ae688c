import type { PackedWords } from "./layout.js";

/**
 * Different words in order, as an array and as text in which each is followed by a line feed.
 * Either is made from the other on demand: a large run needs only the text, and saves making
 * a string of each word.
 */
export class WordText {
  #words: readonly string[] | undefined;
  #text: string | undefined;

  private constructor(
    readonly size: number,
    /** The same words, all known, if they come packed. */
    readonly packed?: PackedWords,
  ) {}

  static ofWords(words: readonly string[]): WordText {
    const made = new WordText(words.length);
    made.#words = words;
    return made;
  }

  static ofText(text: string, size: number): WordText {
    const made = new WordText(size);
    made.#text = text;
    return made;
  }

  /** Its words must be of a-z. */
  static ofPacked(packed: PackedWords): WordText {
    const { buffer, byteOffset, length } = packed.text;
    const made = new WordText(packed.header.size, packed);
    made.#text = Buffer.from(buffer, byteOffset, length).toString("latin1");
    return made;
  }

  get words(): readonly string[] {
    this.#words ??= this.text.slice(0, -1).split("\n");
    return this.#words;
  }

  get text(): string {
    this.#text ??= [...this.words, ""].join("\n");
    return this.#text;
  }
}
