import { defineStrategy } from "hangman-arena/game";

export default defineStrategy({
  name: "frequency",
  description: "The unguessed letter that the most known words contain, of any length.",
  deterministic: true,
  quick: true,
  create({ known, alphabet }) {
    const counts = known.letterCounts();
    const order = [...alphabet.keys()]
      .sort((a, b) => counts[b] - counts[a])
      .map((at) => alphabet[at]);
    // A game that it plays by itself follows the one order, so the length of the guesses so far
    // tells which is next. Only a hint in someone else's game needs a search.
    const ownTurns: { guessed: string; next: string }[] = [];
    order.forEach((next, turn) => {
      const guessed = order.slice(0, turn).join("");
      ownTurns[guessed.length] = { guessed, next };
    });
    return {
      guess({ guessed }) {
        const turn = ownTurns[guessed.length];
        if (turn?.guessed === guessed) return turn.next;
        return order.find((letter) => !guessed.includes(letter)) ?? "";
      },
    };
  },
});
