import { codePointLength } from "../system/text.js";
import { MAX_WORD_LENGTH } from "./limits.js";

/** How text as people write it becomes the text that is played. */
export interface Spelling {
  /** The language whose rules of letter case apply, such as `"tr"`. Default: none. */
  readonly locale?: string;
  /** Whether é plays as e. Default: false. */
  readonly foldAccents?: boolean;
}

export const BLANK = "_";

const LETTER = /[\p{L}\p{M}]/u;
const EVERY_LETTER = /[\p{L}\p{M}]/gu;
// Marks in other scripts are vowels or make another letter, so they stay.
const ACCENTS = /(?<=^|[\p{Script=Latin}\p{Script=Greek}е])[\u0300-\u036f]+(?=.|$)/gsu;
const STROKED: Record<string, string> = { ø: "o", ł: "l", đ: "d", ħ: "h" };

export function isLetter(character: string): boolean {
  return LETTER.test(character);
}

/** What a guesser sees before the first guess: `__-__` for yo-yo. */
export function openingOf(word: string): string {
  return word.replace(EVERY_LETTER, BLANK);
}

function withoutAccents(text: string): string {
  return text
    .normalize("NFD")
    .replace(ACCENTS, "")
    .replace(/[øłđħ]/g, (letter) => STROKED[letter]);
}

export function normalize(text: string, { locale, foldAccents }: Spelling = {}): string {
  const spaced = text.trim().replace(/\s+/g, " ");
  const lower = locale ? spaced.toLocaleLowerCase(locale) : spaced.toLowerCase();
  return (foldAccents ? withoutAccents(lower) : lower).normalize("NFC");
}

/** Why a normalised entry cannot be played, to follow "an entry with", or nothing if it can. */
export function flawOf(word: string): string | undefined {
  if (!LETTER.test(word)) return "no letter";
  if (word.includes(BLANK)) return "an underscore";
  if (/[\p{Cc}\p{Cs}\ufffd]/u.test(word)) return "a control code or a damaged character";
  if (codePointLength(word) > MAX_WORD_LENGTH) return `more than ${MAX_WORD_LENGTH} characters`;
  return undefined;
}
