import type { Position } from "../game/position.js";
import { pluralize, printable } from "../system/text.js";
import type { Coach } from "./coach.js";
import type { Dealer } from "./dealer.js";
import { accountOf, type Rival } from "./rival.js";
import { type Deal, playRound, type Stage } from "./round.js";

const HOW_TO_PLAY = "Type a letter, ? for a hint, or !word to name the word. Ctrl-C leaves.";
/** Greek, Hebrew and Korean too, by the y key or by the word, so that nobody need switch layouts. */
const YES = /^\s*([yυטㅛ네예응]|να[ιί]|כן)/i;

/** The rounds of one sitting, and the score. */
export class Rounds {
  #played = 0;
  readonly #wins = { human: 0, bot: 0 };

  constructor(private readonly stage: Stage) {}

  /** Plays until the dealer has no more words, and tells whether the player wants more. */
  async play(first: Deal, dealer: Dealer, coach: Coach, rival?: Rival): Promise<boolean> {
    const { dialogue } = this.stage;
    if (dialogue.isTerminal && this.#played === 0) dialogue.say([HOW_TO_PLAY, ""]);
    for (let deal: Deal | undefined = first; deal; deal = await dealer.deal()) {
      const last = await playRound(deal, this.stage, coach);
      dealer.retire(last.exampleWord);
      this.#played++;
      if (last.isWon) this.#wins.human++;
      if (dialogue.isTerminal) dialogue.say(await coach.review(deal, last));
      dialogue.say(rival ? await this.#rivalsTurn(rival, last) : this.#tally());
      if (!(await this.#wantsAnother())) return false;
    }
    return true;
  }

  #tally(): string[] {
    return this.stage.dialogue.isTerminal && this.#played > 1
      ? [`You have won ${this.#wins.human} of ${this.#played} rounds.`]
      : [];
  }

  async #rivalsTurn(rival: Rival, humans: Position): Promise<string[]> {
    const game = await rival.answer(humans);
    if (game.outcome === "won") this.#wins.bot++;
    const { human, bot } = this.#wins;
    return [
      "",
      ...accountOf(game, this.stage.lettering),
      `Score after ${pluralize(this.#played, "round")}: you ${human}, ${printable(game.strategy)} ${bot}.`,
    ];
  }

  async #wantsAnother(): Promise<boolean> {
    const { dialogue, style } = this.stage;
    if (!style.offersAnotherRound) return false;
    dialogue.say([""]);
    const answer = await dialogue.ask("Again? ");
    const isYes = (dialogue.isTerminal ? YES : /^\s*y/i).test(answer);
    if (!isYes) dialogue.say([""]);
    return isYes;
  }
}
