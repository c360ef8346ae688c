// This file stands alone, so that it can be copied as the start of a strategy of your own.
import { defineStrategy } from "hangman-arena/game";

/** The place of the highest count, the first on a tie; -1 if all are 0. None exceeds `ceiling`. */
function highest(counts: readonly number[], ceiling: number): number {
  let best = -1;
  let most = 0;
  for (let at = 0; at < counts.length; at++) {
    if (counts[at] > most) {
      if (counts[at] === ceiling) return at;
      most = counts[at];
      best = at;
    }
  }
  return best;
}

export default defineStrategy({
  name: "pattern",
  description:
    "The commonest unguessed letter among the known words that fit. If none fits, it plays like frequency.",
  deterministic: true,
  quick: true,
  create({ known, alphabet, wordGuesses }) {
    function commonestOverall(guessed: string): string {
      // One more than the count, so that a letter in no known word still beats a guessed one.
      const scores = known
        .letterCounts()
        .map((count, at) => (guessed.includes(alphabet[at]) ? 0 : count + 1));
      return alphabet[highest(scores, known.size + 1)];
    }
    return {
      guess(view) {
        const { candidates } = view;
        if (wordGuesses && candidates.size === 1) return [...candidates][0];
        const best = highest(candidates.letterCounts(), candidates.size);
        return best < 0 ? commonestOverall(view.guessed) : alphabet[best];
      },
    };
  },
});
