import { BLANK, normalize, type Spelling } from "../words/spelling.js";

/** What people type for a blank, besides the underscore. */
export const OTHER_BLANKS = /[.?*]/g;

/** Reads a pattern as a person types it. */
export function readPattern(typed: string, spelling: Spelling): string {
  const spaced = normalize(typed, spelling).replace(OTHER_BLANKS, BLANK);
  // "_ p p _ e" is a word with its places set apart, not a phrase.
  return /^\S( \S)+$/u.test(spaced) ? spaced.replaceAll(" ", "") : spaced;
}
