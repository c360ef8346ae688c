import { HangmanError } from "../system/errors.js";
import { codePointLength } from "../system/text.js";
import { MAX_LETTERS } from "./limits.js";
import { isLetter, normalize, type Spelling } from "./spelling.js";

/** Stands where a letter's number is expected but there is no letter. */
export const NO_LETTER = MAX_LETTERS;

const A_TO_Z = Array.from("abcdefghijklmnopqrstuvwxyz");

export const isOneLetter = (text: string): boolean => codePointLength(text) === 1 && isLetter(text);

/** The letters found, in code point order. If any of a-z is among them, all of a-z are. */
export function completeAlphabet(found: ReadonlySet<string>): string[] {
  const hasLatin = A_TO_Z.some((letter) => found.has(letter));
  const letters = [...new Set([...found, ...(hasLatin ? A_TO_Z : [])])];
  if (letters.length > MAX_LETTERS) {
    const remedy = /[가-힣]/.test(letters.join(""))
      ? "For Korean, add --locale ko, which splits each syllable into the letters (jamo) of a keyboard."
      : "Keep to one script with --match, or merge accented letters with --fold-accents.";
    throw new HangmanError(
      "LIMIT_EXCEEDED",
      `The words use more than ${MAX_LETTERS} different letters, which is the limit. ${remedy}`,
    );
  }
  return letters.sort((a, b) => (a.codePointAt(0) ?? 0) - (b.codePointAt(0) ?? 0));
}

/** The letters of a run. Internally, a letter is represented by its index in `letters`. */
export class Alphabet {
  readonly letters: readonly string[];
  readonly #zeros: readonly number[];
  /**
   * A letter's number by its UTF-16 code unit: the fast path for almost every script. It ends at
   * the last letter, since each embedded game has an alphabet of its own.
   */
  readonly byCodeUnit: Uint8Array;

  constructor(
    letters: readonly string[],
    readonly spelling: Spelling = {},
  ) {
    this.letters = [...letters];
    this.#zeros = Array.from(letters, () => 0);
    const size = Math.max(0, ...letters.map((letter) => letter.charCodeAt(0) + 1));
    this.byCodeUnit = new Uint8Array(size).fill(NO_LETTER);
    letters.forEach((letter, number) => {
      if (letter.length === 1) this.byCodeUnit[letter.charCodeAt(0)] = number;
    });
  }

  /** A new array with a count of 0 for each letter. */
  zeros(): number[] {
    return this.#zeros.slice();
  }

  numberOf(character: string): number {
    if (character.length === 1) return this.byCodeUnit[character.charCodeAt(0)] ?? NO_LETTER;
    const number = this.letters.indexOf(character);
    return number < 0 ? NO_LETTER : number;
  }

  /** The letter that a guess names, in either case, or `NO_LETTER`. */
  read(guess: unknown): number {
    if (typeof guess !== "string") return NO_LETTER;
    const number = this.numberOf(guess);
    if (number !== NO_LETTER || /\s/.test(guess)) return number;
    return this.numberOf(normalize(guess, this.spelling));
  }
}
