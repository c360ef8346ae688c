import { defineStrategy } from "hangman-arena/game";
import { SearchingGuesser } from "./search/guesser.js";

export default defineStrategy({
  name: "optimal",
  description:
    "Like lookahead, but it tries every letter, so no strategy wins more of the known words. It is slow.",
  deterministic: true,
  options: { weighted: false },
  create: (context) =>
    new SearchingGuesser(context, context.alphabet.length, context.options.weighted),
});
