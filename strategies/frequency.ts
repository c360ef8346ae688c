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
    return { guess: ({ guessed }) => order.find((letter) => !guessed.includes(letter)) ?? "" };
  },
});
