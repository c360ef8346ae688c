// A strategy to start from. Copy it anywhere, and run: hangman bench ./starter.ts pattern
import { defineStrategy } from "hangman-arena";

export default defineStrategy({
  name: "starter",
  // The guess depends on the view alone, so the harness may ask about each position once.
  deterministic: true,
  // Try: hangman bench ./starter.ts ./starter.ts:vowelBonus=1
  options: { vowelBonus: 0 },
  create: ({ alphabet, options }) => ({
    guess({ candidates, guessed }) {
      const counts = candidates.letterCounts();
      const score = (letter: string): number =>
        counts[alphabet.indexOf(letter)] * ("aeiou".includes(letter) ? 1 + options.vowelBonus : 1);
      return alphabet
        .filter((letter) => !guessed.includes(letter))
        .reduce((best, letter) => (score(letter) > score(best) ? letter : best));
    },
  }),
});
