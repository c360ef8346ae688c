import { defineStrategy } from "hangman-arena";
import { badOption } from "../check-options.js";
import { BLEND_DEFAULTS, Blender } from "./blender.js";

export default defineStrategy({
  name: "blend",
  description:
    "The safest letter, judged on the known words that fit and on unknown words that spelling patterns suggest.",
  deterministic: true,
  options: BLEND_DEFAULTS,
  create(context) {
    const { known } = context.options;
    if (known >= 0 && known <= 1) return new Blender(context, context.options);
    throw badOption(`The option known takes a share from 0 to 1, not ${known}.`);
  },
});
