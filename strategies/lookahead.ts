import { defineStrategy } from "hangman-arena";
import { requireRange } from "./check-options.js";
import { LOOKAHEAD_WIDTH, SearchingGuesser } from "./search/guesser.js";

export default defineStrategy({
  name: "lookahead",
  description:
    "Searches the commonest letters for the one that wins the most candidates with the lives left; with none, as ngram.",
  deterministic: true,
  options: { width: LOOKAHEAD_WIDTH },
  create(context) {
    requireRange("width", context.options.width, 1, 255);
    return new SearchingGuesser(context, context.options.width);
  },
});
