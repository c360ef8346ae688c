import { TIE } from "../../strategies/tie.js";
import type { View } from "../game/view.js";

export interface LetterTally {
  readonly letter: string;
  /** How many candidates hold the letter, and what they weigh. */
  readonly count: number;
  readonly weight: number;
}

const difference = (a: number, b: number): number => (a >= b * TIE && b >= a * TIE ? 0 : a - b);

/** The unguessed letters that some candidate holds, in the order in which `likely` prefers them. */
export function rankLetters({ candidates }: View, alphabet: readonly string[]): LetterTally[] {
  const counts = candidates.letterCounts();
  const weights = candidates.letterWeights();
  return alphabet
    .map((letter, at) => ({ letter, count: counts[at], weight: weights[at] }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => difference(b.weight, a.weight) || b.count - a.count);
}
