import { HangmanError } from "../../system/errors.js";
import { formatNumber } from "../../system/text.js";
import { MAX_WORDS } from "../limits.js";

export function badList(message: string): HangmanError {
  return new HangmanError("BAD_LIST", message);
}

export function overLimit(limit: string): HangmanError {
  const message = `It holds more than ${limit}, which is the limit. Split it into smaller lists, or use only part of it.`;
  return new HangmanError("LIMIT_EXCEEDED", message);
}

export const tooManyWords = (): HangmanError => overLimit(`${formatNumber(MAX_WORDS)} words`);

export function checkBytes(size: number, most: number, where: string): void {
  if (size > most) throw overLimit(`${most / 2 ** 20} MB ${where}`);
}

/** Refuses text with too many matches of a global pattern, before they take any memory. */
export function checkCount(text: string, pattern: RegExp, most: number, what: string): void {
  pattern.lastIndex = 0;
  for (let count = 1; text.length > most && pattern.test(text); count++)
    if (count > most) throw overLimit(`${formatNumber(most)} ${what}`);
}

export function checkLines(text: string, most: number, where: string): void {
  for (let start = 0; text.length - start > most; ) {
    const end = text.lastIndexOf("\n", start + most);
    if (end < start) checkBytes(text.length - start, most, where);
    start = end + 1;
  }
}
