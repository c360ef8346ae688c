import { HangmanError } from "../../system/errors.js";
import { grouped } from "../../system/text.js";
import { MAX_LIST_BYTES, MAX_WORDS } from "../limits.js";

export function badList(message: string): HangmanError {
  return new HangmanError("BAD_LIST", message);
}

function overLimit(limit: string): HangmanError {
  return new HangmanError(
    "LIMIT_EXCEEDED",
    `It holds more than ${limit}, which is the limit. Split it, or use a part.`,
  );
}

export const tooManyWords = (): HangmanError => overLimit(`${grouped(MAX_WORDS)} words`);
export const tooManyBytes = (): HangmanError => overLimit(`${MAX_LIST_BYTES / 2 ** 20} MB`);
