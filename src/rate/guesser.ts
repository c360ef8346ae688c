import { defineStrategy } from "../plugin/contract.js";
import type { Random } from "../system/random.js";

/** The fourth power: a letter in half as many candidates is drawn a sixteenth as often. */
const weightOf = (holders: number): number => holders * holders * holders * holders;

function drawLetter(counts: readonly number[], random: Random): number {
  let total = 0;
  for (let letter = 0; letter < counts.length; letter++) total += weightOf(counts[letter]);
  let left = random() * total;
  let drawn = -1;
  for (let letter = 0; letter < counts.length && left >= 0; letter++) {
    if (counts[letter] > 0) drawn = letter;
    left -= weightOf(counts[letter]);
  }
  return drawn;
}

/** Guesses at random, since any fixed strategy is lucky on some words and unlucky on others. */
export default defineStrategy({
  name: "rater",
  quick: true,
  create: ({ alphabet }) => ({
    newGame: ({ random }) => ({
      guess: (view) => alphabet[drawLetter(view.candidates.letterCounts(), random)],
    }),
  }),
});
