import { type CheckedPuzzle, checkPuzzle } from "../embed/puzzle.js";
import { MAX_LIVES } from "../game/rules.js";
import { BLANK, normalize, type Spelling } from "../words/spelling.js";

/** Reads a position as a person types it. */
export function parsePuzzle(
  typedPattern: string,
  typedMissed: string,
  spelling: Spelling,
): CheckedPuzzle {
  const spaced = normalize(typedPattern, spelling).replace(/[.?]/g, BLANK);
  // "_ p p _ e" is a word with its places set apart, not a phrase.
  const pattern = /^\S( \S)+$/u.test(spaced) ? spaced.replaceAll(" ", "") : spaced;
  return checkPuzzle({ pattern, missed: normalize(typedMissed, spelling) }, MAX_LIVES);
}
