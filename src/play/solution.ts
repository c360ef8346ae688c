// What `hangman solve` finds for a position.
import { Blender } from "../../strategies/blend/blender.js";
import { type CheckedPuzzle, viewIn } from "../embed/puzzle.js";
import { badOption } from "../system/errors.js";
import { quote } from "../system/text.js";
import { type Lists, packLists } from "../words/lists.js";
import { isLetter, type Spelling } from "../words/spelling.js";
import { KnownWords } from "../words/word-set.js";
import { rankLetters } from "./rank-letters.js";

export interface Solution {
  /** The candidates, the heaviest first if there are weights. */
  readonly words: readonly string[];
  /** The best letter first. */
  readonly letters: readonly { readonly letter: string; readonly share: number }[];
  /** What a share is of. With no candidates, it is `blend`'s estimate of the chance of a hit. */
  readonly basis: "words" | "weight" | "estimate";
}

/** An estimate copes with an unknown accent, but says nothing about another script. */
function checkScript(pattern: string, alphabet: readonly string[]): void {
  const shown = Array.from(pattern).filter(isLetter);
  const isFamiliar = (letter: string): boolean =>
    alphabet.includes(letter) || (/\p{sc=Latin}/u.test(letter) && alphabet.includes("a"));
  if (shown.length === 0 || shown.some(isFamiliar)) return;
  throw badOption(
    `No known word has the letter ${quote(shown[0])}. Give a list in your word's language with --known.`,
  );
}

export function solvePuzzle(puzzle: CheckedPuzzle, lists: Lists, spelling: Spelling): Solution {
  const { index } = packLists(lists, spelling);
  const alphabet = index.alphabet.letters;
  checkScript(puzzle.pattern, alphabet);
  const view = viewIn(index, puzzle);
  const words = [...view.candidates];
  if (words.length === 0) {
    const chances = new Blender({ known: new KnownWords(index), alphabet }).predict(view);
    const letters = chances.map(({ letter, chance }) => ({ letter, share: chance }));
    return { words, letters: letters.filter(({ share }) => share > 0), basis: "estimate" };
  }
  const weightOf = lists.weights?.of ?? ((): number => 0);
  const total = words.reduce((sum, word) => sum + weightOf(word), 0);
  return {
    words: words.sort((a, b) => weightOf(b) - weightOf(a)),
    letters: rankLetters(view, alphabet).map(({ letter, count, weight }) => ({
      letter,
      // Sums of fractions in another order may differ in their last digits.
      share: total > 0 ? Math.min(1, weight / total) : count / words.length,
    })),
    basis: total > 0 ? "weight" : "words",
  };
}
