import { PlayerLeft } from "./console.js";
import type { Dealer } from "./dealer.js";
import type { Rival } from "./rival.js";
import { type Deal, playRound, type Stage } from "./round.js";

async function wantsAnother({ dialogue, style }: Stage): Promise<boolean> {
  if (!style.offersAnotherRound) return false;
  dialogue.say([""]);
  const isYes = /^\s*y/i.test(await dialogue.ask("Again? "));
  if (!isYes) dialogue.say([""]);
  return isYes;
}

/** Plays until the player has had enough, has left, or has seen every word. */
export async function playRounds(
  first: Deal,
  dealer: Dealer,
  stage: Stage,
  rival?: Rival,
): Promise<void> {
  try {
    for (let deal: Deal | undefined = first; deal; deal = await dealer.deal()) {
      const last = await playRound(deal, stage);
      dealer.retire(last.witness);
      if (rival) stage.dialogue.say(await rival.answer(last));
      if (!(await wantsAnother(stage))) return;
    }
    stage.dialogue.say(["That was my last word. Thanks for playing!"]);
  } catch (thrown) {
    if (!(thrown instanceof PlayerLeft)) throw thrown;
  }
}
