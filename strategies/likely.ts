import { defineStrategy } from "hangman-arena/game";
import { TIE } from "./tie.js";

/** The place with the most weight, then the highest count, then the first; -1 if all counts are 0. */
function heaviest(weights: readonly number[], counts: readonly number[]): number {
  let most = 0;
  for (let at = 0; at < weights.length; at++) if (weights[at] > most) most = weights[at];
  const least = most * TIE;
  let best = -1;
  let bestCount = 0;
  for (let at = 0; at < counts.length; at++) {
    if (counts[at] > bestCount && weights[at] >= least) {
      bestCount = counts[at];
      best = at;
    }
  }
  return best;
}

export default defineStrategy({
  name: "likely",
  description:
    "The letter with the most weight among the known words that fit, by --weights. Without weights, or if no word fits, it plays like pattern.",
  deterministic: true,
  quick: true,
  create({ known, alphabet, wordGuesses }) {
    const overall = known.letterCounts();
    const commonestFirst = [...alphabet.keys()]
      .sort((a, b) => overall[b] - overall[a])
      .map((at) => alphabet[at]);
    return {
      guess(view) {
        const { candidates } = view;
        const { size } = candidates;
        if (wordGuesses && size === 1) return [...candidates][0];
        const counts = candidates.letterCounts();
        // A letter that is in every candidate has all the weight, and wins any tie.
        const sure = size > 0 ? counts.indexOf(size) : -1;
        const best = sure >= 0 ? sure : heaviest(candidates.letterWeights(), counts);
        if (best >= 0) return alphabet[best];
        const { guessed } = view;
        return commonestFirst.find((letter) => !guessed.includes(letter)) ?? "";
      },
    };
  },
});
