import type { StrategyResult } from "./report.js";
import { wilsonInterval } from "./statistics.js";
import type { Tally } from "./tally.js";

type WeightedRate = Pick<
  StrategyResult,
  "weightedWinRate" | "weightedWinRateInterval" | "effectiveWords"
>;

const UNWEIGHTED: WeightedRate = {
  weightedWinRate: null,
  weightedWinRateInterval: null,
  effectiveWords: null,
};

/** Adding the smallest first gives the same sum in whatever order the words were numbered. */
function sumInOrder(terms: Float64Array): number {
  let sum = 0;
  for (const term of terms.sort()) sum += term;
  return sum;
}

/** The share of the played words' weight that was won. There is none if they all weigh 0. */
export function weightedRate(tally: Tally, weights?: ArrayLike<number>): WeightedRate {
  if (weights === undefined) return UNWEIGHTED;
  const wordIds: number[] = [];
  let most = 0;
  for (let wordId = 0, { size } = tally.lookup; wordId < size; wordId++) {
    const weight = tally.games(wordId) > 0 ? weights[wordId] : 0;
    if (weight > 0) wordIds.push(wordId);
    most = Math.max(most, weight);
  }
  if (wordIds.length === 0) return UNWEIGHTED;
  // As shares of the largest, equal weights are exactly 1, and no sum of squares can underflow.
  const shares = new Float64Array(wordIds.map((wordId) => weights[wordId] / most));
  const total = (factor: (wordId: number, share: number) => number): number =>
    sumInOrder(shares.map((share, at) => share * factor(wordIds[at], share)));
  const rate = total((wordId) => tally.wins(wordId)) / total((wordId) => tally.games(wordId));
  const effectiveWords = total(() => 1) ** 2 / total((_, share) => share);
  return {
    weightedWinRate: rate,
    weightedWinRateInterval: wilsonInterval(rate, effectiveWords),
    effectiveWords,
  };
}
