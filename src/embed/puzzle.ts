import { Position } from "../game/position.js";
import { MAX_LIVES } from "../game/rules.js";
import type { View } from "../game/view.js";
import { HangmanError } from "../system/errors.js";
import { codePointLength, pluralize, quote } from "../system/text.js";
import { type Alphabet, isOneLetter, NO_LETTER } from "../words/alphabet.js";
import { shapeOfOneWord } from "../words/pack.js";
import { BLANK, isLetter, type Spelling, whyUnplayable } from "../words/spelling.js";
import { asPlayed, checkOptionNames, describeValue } from "./options.js";

/** A position, described by what a player can see. A game or a view will do as it is. */
export interface Puzzle {
  /** The word so far, with `_` for each hidden letter: `"t_a_"`. */
  readonly pattern: string;
  /** The letters that are not in the word. Default: none. */
  readonly missed?: string | readonly string[];
  /** Every letter guessed, in the order played. Default: those shown, and then those missed. */
  readonly guessed?: string | readonly string[];
  /** The wrong words that were named. Default: none. */
  readonly missedWords?: readonly string[];
  /** Default: the lives at the start, less one for each miss. */
  readonly livesLeft?: number;
}

/** A position that a game can reach, in the form in which it is played. */
export type CheckedPuzzle = Pick<View, "pattern" | "guessed" | "missedWords" | "livesLeft">;

const badPosition = (message: string): HangmanError => new HangmanError("BAD_POSITION", message);

function checkPattern(text: unknown, spelling: Spelling): string {
  if (typeof text !== "string")
    throw badPosition(
      `A position needs a pattern as text, as in { pattern: "t_a_", missed: "e" }.`,
    );
  const pattern = asPlayed(text, spelling);
  if (!pattern.includes(BLANK)) {
    throw badPosition(
      `${quote(pattern)} has no blank, so there is nothing to guess. Write each hidden letter as _, as in t_a_.`,
    );
  }
  const flaw = whyUnplayable(pattern.replaceAll(BLANK, "a"));
  if (flaw) throw badPosition(`No word can fit ${quote(pattern)}, as it has ${flaw}.`);
  return pattern;
}

/** Each letter is normalized by itself, since one may change its neighbour, as in Greek or Tamil. */
function checkLetters(given: Puzzle["missed"], name: string, spelling: Spelling): string[] {
  const items = typeof given === "string" ? [...given.replace(/[\s,]/g, "")] : (given ?? []);
  if (!Array.isArray(items))
    throw badPosition(
      `${name} takes a string or an array of letters, not ${describeValue(given)}.`,
    );
  return items.map((item) => {
    const letter = typeof item === "string" ? asPlayed(item, spelling) : "";
    if (isOneLetter(letter)) return letter;
    throw badPosition(`The ${name} letters include ${describeValue(item)}, which is not a letter.`);
  });
}

function checkMissedWords(given: readonly string[], pattern: string, spelling: Spelling): string[] {
  const couldBeNamed = (word: string): boolean =>
    codePointLength(word) === codePointLength(pattern) && !whyUnplayable(word);
  const isText = Array.isArray(given) && given.every((word) => typeof word === "string");
  const words = isText ? given.map((word) => asPlayed(word, spelling)) : undefined;
  if (words?.every(couldBeNamed)) return [...new Set(words)];
  throw badPosition("missedWords takes an array of words, each as long as the pattern.");
}

function checkLivesLeft(given: number | undefined, lives: number, misses: number): number {
  const livesLeft = given ?? Math.max(0, lives - misses);
  if (given === 0) throw badPosition("livesLeft is 0, so the game is over.");
  if (livesLeft === 0) {
    throw badPosition(
      `No life is left after ${pluralize(misses, "miss", "misses")}, so the game is over. If the game has more lives, say so with the option lives.`,
    );
  }
  if (Number.isInteger(livesLeft) && livesLeft > 0 && livesLeft <= MAX_LIVES) return livesLeft;
  throw badPosition(
    `livesLeft takes a whole number from 1 to ${MAX_LIVES}, not ${describeValue(livesLeft)}.`,
  );
}

/** Refuses a position that is over, or that no game which began with `lives` can reach. */
export function checkPuzzle(puzzle: Puzzle, lives: number, spelling: Spelling = {}): CheckedPuzzle {
  const pattern = checkPattern(puzzle?.pattern, spelling);
  const shown = new Set(Array.from(pattern).filter(isLetter));
  const missed = checkLetters(puzzle.missed, "missed", spelling);
  const contradiction = missed.find((letter) => shown.has(letter));
  if (contradiction) {
    throw badPosition(
      `${quote(contradiction)} is both shown and missed, which is a contradiction. Remove it from the pattern or from the missed letters.`,
    );
  }
  const guessed = new Set([
    ...checkLetters(puzzle.guessed, "guessed", spelling),
    ...shown,
    ...missed,
  ]);
  const missedWords = checkMissedWords(puzzle.missedWords ?? [], pattern, spelling);
  const misses = guessed.size - shown.size + missedWords.length;
  const livesLeft = checkLivesLeft(puzzle.livesLeft, lives, misses);
  return { pattern, guessed: [...guessed].join(""), missedWords, livesLeft };
}

/** As `checkPuzzle`. With no guesses named, a field such as `misses` is taken for a slip. */
export function checkPosition(
  caller: string,
  puzzle: Puzzle,
  lives: number,
  spelling: Spelling,
): CheckedPuzzle {
  if (typeof puzzle === "object" && puzzle && !("missed" in puzzle || "guessed" in puzzle))
    checkOptionNames(caller, puzzle, ["pattern", "missed", "guessed", "missedWords", "livesLeft"]);
  return checkPuzzle(puzzle, lives, spelling);
}

/**
 * Replays the guesses with the pattern as the word, since it answers them all as the secret did.
 * A letter outside the alphabet is in no known word, so it is left out, and only its cost is kept.
 */
export function replay(puzzle: CheckedPuzzle, alphabet: Alphabet): Position {
  const { pattern, guessed, missedWords, livesLeft } = puzzle;
  const letters = Array.from(guessed, (letter) => alphabet.numberOf(letter)).filter(
    (letter) => letter !== NO_LETTER,
  );
  const shape = shapeOfOneWord(pattern, alphabet);
  const misses = letters.filter((letter) => !shape.holds(0, letter)).length + missedWords.length;
  return Position.opening(shape, 0, livesLeft + misses).afterAll([...letters, ...missedWords]);
}

/** As `replay`, for a position in which a letter must be left to guess. */
export function positionOf(puzzle: CheckedPuzzle, alphabet: Alphabet): Position {
  const position = replay(puzzle, alphabet);
  if (position.turns - puzzle.missedWords.length < alphabet.letters.length) return position;
  throw badPosition(
    "Every letter of the known words has been guessed, yet a blank is left. Check the missed letters, or use another list.",
  );
}

export function puzzleOf({ pattern, guessed, namedWords, livesLeft }: Position): CheckedPuzzle {
  return { pattern, guessed, missedWords: namedWords, livesLeft };
}
