import { codePointLength } from "../system/text.js";
import type { WordList } from "../words/load.js";
import { lowered, normalize, type Spelling } from "../words/spelling.js";

/** How played text is shown to a person. */
export interface Lettering {
  /** Notes the spelling of a word that is in no list. */
  learn(written: string): void;
  /** As `learn`, for a wrong guess, whose spelling yields to that of a list or a secret. */
  overhear(typed: string): void;
  word(word: string): string;
  /** `word` gives the letters their spelling; without it they stay as they are played. */
  pattern(pattern: string, word?: string): string;
}

export const AS_PLAYED: Lettering = {
  learn() {},
  overhear() {},
  word: (word) => word,
  pattern: (pattern) => pattern,
};

/** Seats a vowel sign that has no letter before it on a dotted circle, or it would join a blank. */
const seated = (text: string): string => text.replace(/(?<![\p{L}\p{M}])\p{M}/gu, "◌$&");

/** Shows words as their list, or whoever gave them, spelt them. */
export class AsSpelt implements Lettering {
  readonly #written = new Map<string, string>();

  constructor(
    { content, spellings }: WordList,
    private readonly spelling: Spelling,
  ) {
    spellings.forEach((written, at) => {
      if (written) this.#written.set(content.words[at], written);
    });
  }

  learn(written: string): void {
    this.#written.set(normalize(written, this.spelling), written);
  }

  overhear(typed: string): void {
    if (!this.#written.has(normalize(typed, this.spelling))) this.learn(typed);
  }

  word(word: string): string {
    return seated(this.#spelt(word));
  }

  /** A written character, such as ﬁ or 산, shows once all the letters that it plays as are found. */
  pattern(pattern: string, word?: string): string {
    if (word === undefined) return seated(pattern);
    const places = Array.from(pattern);
    const shown = this.#spelt(word).replace(/ |\S\p{M}*/gu, (character) => {
      const played = normalize(character, this.spelling);
      const part = places.splice(0, character === " " ? 1 : codePointLength(played)).join("");
      return part === played ? character : part;
    });
    return seated(shown + places.join(""));
  }

  #spelt(word: string): string {
    return lowered(this.#written.get(word) ?? word, this.spelling.locale).normalize("NFC");
  }
}
