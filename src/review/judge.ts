import type { Position } from "../game/position.js";
import type { CandidateSource } from "../game/view.js";
import type { Alphabet } from "../words/alphabet.js";
import { filterWords, groupSize } from "../words/word-group.js";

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

/** Judges the move that led to a position. The opening has none. */
export function judgeLastMove(after: Position, source: CandidateSource): Judgement | undefined {
  const { previous: position, lastMove: move } = after;
  if (position === undefined) return undefined;
  const words = source.words(position);
  const counts = source.letterCounts(position);
  const hits =
    typeof move === "number"
      ? counts[move]
      : groupSize(filterWords(words, (word) => word === move));
  return judgeByCounts(hits, { size: groupSize(words), counts }, position.shape.alphabet);
}
