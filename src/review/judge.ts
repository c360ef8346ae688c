import type { Alphabet } from "../words/alphabet.js";

/** A guess, measured against the known words that fitted when it was made. */
export interface Judgement {
  readonly candidates: number;
  /** The share of candidates on which it hits, unless it is an estimate. At 0, the guess is dead. */
  readonly chance: number;
  /** The likeliest unguessed letter, the first on a tie. */
  readonly best: string;
  readonly bestChance: number;
  /** How much less likely it was to hit than the best letter. */
  readonly regret: number;
}

/** How many candidates there are, and how many hold each unguessed letter. */
export interface CandidateCounts {
  readonly size: number;
  readonly counts: readonly number[];
}

/** Judges a guess that hits on `hits` of the candidates. With no candidates, it cannot be judged. */
export function judgeByCounts(
  hits: number,
  { size, counts }: CandidateCounts,
  { letters }: Alphabet,
): Judgement | undefined {
  if (size === 0) return undefined;
  let best = 0;
  for (let letter = 1; letter < counts.length; letter++) {
    if (counts[letter] > counts[best]) best = letter;
  }
  return {
    candidates: size,
    chance: hits / size,
    best: letters[best],
    bestChance: counts[best] / size,
    regret: (counts[best] - hits) / size,
  };
}
