import { badOption } from "../system/errors.js";
import { codePointLength, quote } from "../system/text.js";
import { applyLocale, removeAccents, withoutLigatures } from "./languages.js";
import { MAX_WORD_LENGTH } from "./limits.js";

/** How text as people write it becomes the text that is played. */
export interface Spelling {
  /** The language whose letters and letter case apply, such as `"tr"`. Default: none. */
  readonly locale?: string;
  /** Whether é plays as e. Default: false. */
  readonly foldAccents?: boolean;
}

function languageTag(locale: string): string | undefined {
  try {
    // Accept the shell's form, tr_TR.UTF-8, as well as tr-TR.
    const tag = new Intl.Locale(locale.replace(/\..*/, "").replace("_", "-"));
    // "jp" and "turkish" are well formed too, but only a language has a likely script.
    return tag.maximize().script && tag.toString();
  } catch {
    return undefined;
  }
}

/** `option` is its name, for the error message. */
export function checkLocale(locale: string, option: string): string {
  const tag = languageTag(locale);
  if (tag) return tag;
  throw badOption(
    `${option} takes a language tag such as tr, de-CH, el for Greek or ja for Japanese, not ${quote(String(locale))}.`,
  );
}

export const BLANK = "_";

const LETTER = /[\p{L}\p{M}]/u;
const EVERY_LETTER = /[\p{L}\p{M}]/gu;

/** A word that is played as it stands, and needs no checks. */
export const PLAIN = new RegExp(`^[a-z]{1,${MAX_WORD_LENGTH}}$`);

export const TOO_LONG = `more than ${MAX_WORD_LENGTH} characters`;

export function isLetter(character: string): boolean {
  return LETTER.test(character);
}

export function hasLetter(text: string): boolean {
  return LETTER.test(text);
}

/** What a guesser sees before the first guess: `__-__` for yo-yo. */
export function openingOf(word: string): string {
  return word.replace(EVERY_LETTER, BLANK);
}

/** The first step of `normalize`, which keeps a word's spelling. */
export function trimAndLower(text: string, locale: string | undefined): string {
  const spaced = text.trim().replace(/\s+/g, " ");
  return locale ? spaced.toLocaleLowerCase(locale) : spaced.toLowerCase();
}

/** A word processor or a phone types these where a keyboard has ' and -. */
const withPlainMarks = (text: string): string =>
  text.replace(/[‘’ʼ＇]/g, "'").replace(/[\u2010\u2011]/g, "-");

export function normalize(text: string, { locale, foldAccents }: Spelling = {}): string {
  const lower = withPlainMarks(trimAndLower(text, locale));
  const plain = foldAccents ? removeAccents(withoutLigatures(lower), locale) : lower;
  return (locale ? applyLocale(locale, plain) : plain).normalize("NFC");
}

/** Why a normalized entry cannot be played, such as "no letter", or nothing if it can. */
export function whyUnplayable(word: string): string | undefined {
  if (!hasLetter(word)) return "no letter";
  if (word.includes(BLANK)) return "an underscore";
  if (/[\p{Cc}\p{Cs}\ufffd]/u.test(word)) return "a control code or a damaged character";
  if (codePointLength(word) > MAX_WORD_LENGTH) return TOO_LONG;
  return undefined;
}
