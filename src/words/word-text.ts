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

  static ofText(text: string, size: number, packed?: PackedWords): WordText {
    const made = new WordText(size, packed);
    made.#text = text;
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
