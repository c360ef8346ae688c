// A strategy to start from. To play it, give this file's path to: hangman bench
import { defineStrategy } from "hangman-arena";

export default defineStrategy({
  name: "starter",
  // The guess depends on the view alone, so the harness may ask about each position once.
  deterministic: true,
  // To try another value, add it to the end of this file's path, as :vowelBonus=1
  options: { vowelBonus: 0 },
  create: ({ alphabet, options }) => ({
    guess({ candidates, guessed }) {
      // For each letter of the alphabet, how many of the known words that still fit hold it.
      const counts = candidates.letterCounts();
      const scores = alphabet.map((letter, at) => {
        if (guessed.includes(letter)) return -Infinity;
        return counts[at] * ("aeiou".includes(letter) ? 1 + options.vowelBonus : 1);
      });
      return alphabet[scores.indexOf(Math.max(...scores))];
    },
  }),
});
