import { codePointLength } from "../system/text.js";
import type { WordList } from "../words/load.js";
import { normalize, type Spelling, trimAndLower } from "../words/spelling.js";

/** Puts a vowel sign that has no letter before it on a dotted circle, or it would join a blank. */
const withDottedCircles = (text: string): string => text.replace(/(?<![\p{L}\p{M}])\p{M}/gu, "◌$&");

/** Shows words as they were spelled in the list, or by the person who typed them. */
export class WrittenForms {
  readonly #written = new Map<string, string>();

  constructor(
    { content, spellings }: WordList,
    private readonly spelling: Spelling,
  ) {
    spellings.forEach((written, at) => {
      if (written) this.#written.set(content.words[at], written);
    });
  }

  /** Notes the spelling of a word that is in no list. */
  learn(written: string): void {
    this.#written.set(normalize(written, this.spelling), written);
  }

  /** As `learn`, for a wrong guess. It never replaces the spelling of a list or a secret. */
  learnGuess(typed: string): void {
    if (!this.#written.has(normalize(typed, this.spelling))) this.learn(typed);
  }

  word(word: string): string {
    return withDottedCircles(this.#spelt(word));
  }

  /**
   * With `word`, the letters are shown as that word spells them. A written character, such as ﬁ or 산,
   * shows once all the letters that it plays as are found.
   */
  pattern(pattern: string, word?: string): string {
    if (word === undefined) return withDottedCircles(pattern);
    const places = Array.from(pattern);
    const shown = this.#spelt(word).replace(/ |\S\p{M}*/gu, (character) => {
      const played = normalize(character, this.spelling);
      const part = places.splice(0, character === " " ? 1 : codePointLength(played)).join("");
      return part === played ? character : part;
    });
    return withDottedCircles(shown + places.join(""));
  }

  #spelt(word: string): string {
    return trimAndLower(this.#written.get(word) ?? word, this.spelling.locale).normalize("NFC");
  }
}
