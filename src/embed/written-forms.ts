// Shows what is played, such as "creme", as people write it: "Crème".
import { codePointLength } from "../system/text.js";
import { isOneLetter } from "../words/alphabet.js";
import { BLANK, normalize, type Spelling, trimAndLower } from "../words/spelling.js";

/** Each character with its marks. Those of half-width katakana are letters to Unicode. */
export const charactersOf = (text: string): string[] =>
  text.normalize("NFC").match(/\s|\S[\p{M}\uff9e\uff9f]*/gu) ?? [];

/** Puts a vowel sign that has no letter before it on a dotted circle, or it would join a blank. */
export const withDottedCircles = (text: string): string =>
  text.replace(/(?<![\p{L}\p{M}])\p{M}/gu, "◌$&");

const tidy = (written: string): string => written.trim().replace(/\s+/g, " ").normalize("NFC");

/** A written character, such as ﬁ or 산, shows once all the letters that it plays as are found. */
export function displayOf(pattern: string, written: string, spelling: Spelling): string {
  const places = Array.from(pattern);
  const shown = charactersOf(tidy(written)).map((character) => {
    const length = character === " " ? 1 : codePointLength(normalize(character, spelling));
    const part = places.splice(0, length).join("");
    return part.includes(BLANK) ? part : character;
  });
  return withDottedCircles(shown.join("") + places.join(""));
}

/** A dictionary with no spellings is spared making a string of each word. */
interface WrittenList {
  readonly content: { readonly words: readonly string[] };
  readonly spellings: readonly (string | undefined)[];
}

/** Remembers how words were written, in a list or by the person who typed them. */
export class WrittenForms {
  readonly #written = new Map<string, string>();

  /** `spellings` says how each played word of `content` was written, where that differs. */
  constructor(
    private readonly spelling: Spelling,
    { content, spellings }: WrittenList = { content: { words: [] }, spellings: [] },
  ) {
    spellings.forEach((written, at) => {
      if (written) this.#written.set(content.words[at], written);
    });
  }

  learn(written: string): void {
    this.#written.set(normalize(written, this.spelling), written);
  }

  /** As `learn`, but it never replaces a spelling, so a wrong guess cannot respell a secret. */
  learnIfNew(written: string): void {
    if (!this.#written.has(normalize(written, this.spelling))) this.learn(written);
  }

  written(word: string): string {
    return tidy(this.#written.get(word) ?? word);
  }

  /** As an analysis lists a word. */
  lowerCase(word: string): string {
    const written = this.#written.get(word);
    return written ? trimAndLower(written, this.spelling.locale).normalize("NFC") : word;
  }

  /** A letter, a word or a pattern, for a screen. A pattern is spelt as `secret` is, if it is given. */
  show(played: string, secret?: string): string {
    if (secret !== undefined && played.includes(BLANK))
      return displayOf(played, this.written(secret), this.spelling);
    const isLetter = isOneLetter(played) && played !== secret;
    return withDottedCircles(isLetter ? played : this.written(played));
  }
}
