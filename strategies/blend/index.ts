import { defineStrategy, type StrategyContext } from "hangman-arena/game";
import { badOption } from "../check-options.js";
import { BLEND_DEFAULTS, Blender } from "./blender.js";

function create(context: StrategyContext<typeof BLEND_DEFAULTS>): Blender {
  const { known } = context.options;
  if (known >= 0 && known <= 1) return new Blender(context, context.options);
  throw badOption(`The option known takes a share from 0 to 1, not ${known}.`);
}

/** For the harness. It learns on first use, so that all its threads learn at the same time. */
const blend = defineStrategy({
  name: "blend",
  description:
    "The safest letter, judged on the known words that fit and on unknown words that spelling patterns suggest.",
  deterministic: true,
  options: BLEND_DEFAULTS,
  create,
});

export default blend;

/** For programs. It learns as it starts, so that nobody waits in the middle of a game. */
export const eagerBlend = defineStrategy({
  ...blend,
  create: (context) => create(context).learn(),
});
