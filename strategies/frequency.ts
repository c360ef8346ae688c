import { defineStrategy } from "hangman-arena";

export default defineStrategy({
  name: "frequency",
  description: "The unguessed letter that the most known words contain, of any length.",
  deterministic: true,
  create({ known, alphabet }) {
    const counts = known.letterCounts();
    const order = [...alphabet.keys()]
      .sort((a, b) => counts[b] - counts[a])
      .map((at) => alphabet[at]);
    // Every game follows the one order, so the length of the guesses so far tells which is next.
    const nextByLength = order.flatMap((letter) => (letter.length === 1 ? [letter] : [letter, ""]));
    return { guess: ({ guessed }) => nextByLength[guessed.length] };
  },
});
