import { defineStrategy } from "hangman-arena/game";
import { requireRange } from "../check-options.js";
import { NGRAM_DEFAULTS, Predictor } from "./predictor.js";

export default defineStrategy({
  name: "ngram",
  description:
    "The letter that a model of spelling finds likeliest. It is meant for words that it does not know.",
  deterministic: true,
  options: NGRAM_DEFAULTS,
  create(context) {
    requireRange("order", context.options.order, 1, 12);
    requireRange("beam", context.options.beam, 1, 20_000);
    return new Predictor(context, context.options);
  },
});
