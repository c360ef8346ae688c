import { defineStrategy } from "hangman-arena/game";
import { requireRange } from "./check-options.js";
import { LOOKAHEAD_WIDTH, SearchingGuesser } from "./search/guesser.js";

export default defineStrategy({
  name: "lookahead",
  description:
    "Searches the commonest letters for the one that wins the most known words with the lives left. If no known word fits, it plays like ngram.",
  deterministic: true,
  options: { width: LOOKAHEAD_WIDTH, weighted: false },
  create(context) {
    requireRange("width", context.options.width, 1, 255);
    return new SearchingGuesser(context, context.options.width, context.options.weighted);
  },
});
