import { defineStrategy } from "hangman-arena/game";
import { Predictor } from "./ngram/predictor.js";

/** Sums of equal terms in another order differ by less than this. */
const ROUNDING = 1e-9;

/** The bits that an answer leaves to be found, on average: the fewer, the more it tells. */
function bitsLeft(groupSizes: readonly number[], words: number): number {
  return (
    groupSizes.reduce((sum, size) => (size > 1 ? sum + size * Math.log2(size) : sum), 0) / words
  );
}

export default defineStrategy({
  name: "entropy",
  description:
    "The letter that narrows down the known words the most. If no known word fits, it plays like ngram.",
  deterministic: true,
  create(context) {
    const { alphabet } = context;
    const fallback = new Predictor(context);
    return {
      guess(view) {
        const { candidates } = view;
        const { size } = candidates;
        if (size === 0) return fallback.guess(view);
        if (size === 1 && context.wordGuesses) return [...candidates][0];
        let best = { letter: "", bits: Number.POSITIVE_INFINITY, holders: 0 };
        candidates.letterCounts().forEach((holders, at) => {
          if (holders === 0) return;
          const bits = size === 1 ? 0 : bitsLeft(candidates.splitSizes(alphabet[at]), size);
          // Of letters that tell as much, the commoner is less likely to cost a life.
          const isSafer = bits < best.bits + ROUNDING && holders > best.holders;
          if (bits < best.bits - ROUNDING || isSafer)
            best = { letter: alphabet[at], bits, holders };
        });
        return best.letter;
      },
    };
  },
});
