import { CandidateTree } from "../game/candidates.js";
import { Position } from "../game/position.js";
import { MAX_LIVES } from "../game/rules.js";
import { TurnView, type View } from "../game/view.js";
import { badOption } from "../system/errors.js";
import { codePointLength, quote } from "../system/text.js";
import { NO_LETTER } from "../words/alphabet.js";
import { MAX_WORD_LENGTH } from "../words/limits.js";
import { packLists } from "../words/lists.js";
import { BLANK, isLetter, normalize, type Spelling } from "../words/spelling.js";
import type { WordIndex } from "../words/word-index.js";
import { WordText } from "../words/word-text.js";

/** A position as a person describes it. */
interface Puzzle {
  readonly pattern: string;
  readonly guessed: ReadonlySet<string>;
}

export function parsePuzzle(typedPattern: string, typedMissed: string, spelling: Spelling): Puzzle {
  const spaced = normalize(typedPattern, spelling).replace(/[.?]/g, BLANK);
  // "_ p p _ e" is a word with its places set apart, not a phrase.
  const pattern = /^\S( \S)+$/u.test(spaced) ? spaced.replaceAll(" ", "") : spaced;
  if (!pattern.includes(BLANK))
    throw badOption(
      `${quote(pattern)} has no blank, so there is nothing to guess. Write blanks as _ or . or ?, as in t_a_.`,
    );
  if (codePointLength(pattern) > MAX_WORD_LENGTH)
    throw badOption(`The pattern is too long. Give at most ${MAX_WORD_LENGTH} characters.`);
  const shown = Array.from(pattern).filter(isLetter);
  const missed = Array.from(normalize(typedMissed, spelling).replace(/[\s,]/g, ""));
  for (const letter of missed) {
    if (!isLetter(letter))
      throw badOption(`--missed takes letters, and ${quote(letter)} is not a letter.`);
    if (shown.includes(letter))
      throw badOption(
        `${quote(letter)} is both shown and missed, which is a contradiction. Remove it from the pattern or from --missed.`,
      );
  }
  return { pattern, guessed: new Set([...shown, ...missed]) };
}

function unguessedLetter(known: readonly string[], { guessed }: Puzzle): string {
  for (const word of known) {
    const letter = Array.from(word).find(
      (character) => isLetter(character) && !guessed.has(character),
    );
    if (letter) return letter;
  }
  throw badOption(
    "Every letter of the known words has been guessed, yet a blank is left. Check --missed, or use another list.",
  );
}

/** The view that a guesser would have, found by playing the guesses against a made-up word that fits. */
export function viewOf(
  puzzle: Puzzle,
  known: WordText,
  spelling: Spelling,
): { view: View; index: WordIndex } {
  const exampleWord = puzzle.pattern.replaceAll(BLANK, unguessedLetter(known.words, puzzle));
  const { index, extras } = packLists({ secrets: WordText.ofWords([]), known }, spelling, [
    exampleWord,
  ]);
  const letters = [...puzzle.guessed]
    .map((letter) => index.alphabet.numberOf(letter))
    .filter((letter) => letter !== NO_LETTER);
  const position = Position.opening(index.shapeOf(extras[0]), extras[0], MAX_LIVES).afterAll(
    letters,
  );
  return { view: new TurnView(position, new CandidateTree()), index };
}
