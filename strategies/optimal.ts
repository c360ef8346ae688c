import { defineStrategy } from "hangman-arena";
import { SearchingGuesser } from "./search/guesser.js";

export default defineStrategy({
  name: "optimal",
  description: "As lookahead, over every letter: no guesser wins more of the known words. Slow.",
  deterministic: true,
  create: (context) => new SearchingGuesser(context, context.alphabet.length),
});
