import { pluralize, printable } from "../system/text.js";
import type { Coach } from "./coach.js";
import { describeRivalGame, type Rival } from "./rival.js";
import { type Display, playRound } from "./round.js";
import type { RoundSetup, SecretPicker } from "./secret-picker.js";

const HOW_TO_PLAY = "Type a letter, ? for a hint, or !word to name the word. Ctrl-C quits.";
/** Also accepts "yes", or the y key, in Greek, Hebrew and Korean keyboard layouts. */
const YES = /^\s*([yυטㅛ네예응]|να[ιί]|כן)/i;

/** The rounds of one session, and the score. */
export class RoundSequence {
  #played = 0;
  readonly #wins = { human: 0, bot: 0 };

  constructor(private readonly display: Display) {}

  /** Plays until the picker has no more words, and tells whether the player wants more. */
  async play(
    first: RoundSetup,
    picker: SecretPicker,
    coach: Coach,
    rival?: Rival,
  ): Promise<boolean> {
    const { dialogue } = this.display;
    if (dialogue.isTerminal && this.#played === 0) dialogue.say([HOW_TO_PLAY, ""]);
    for (let setup: RoundSetup | undefined = first; setup; setup = await picker.pick()) {
      const last = await playRound(setup, this.display, coach);
      picker.markUsed(last.exampleWord);
      this.#played++;
      if (last.isWon) this.#wins.human++;
      if (dialogue.isTerminal) dialogue.say(await coach.review(setup, last));
      dialogue.say(rival ? await this.#rivalsTurn(rival, last.exampleWord) : this.#scoreLine());
      if (!(await this.#wantsAnother())) return false;
    }
    return true;
  }

  #scoreLine(): string[] {
    return this.display.dialogue.isTerminal && this.#played > 1
      ? [`You have won ${this.#wins.human} of ${this.#played} rounds.`]
      : [];
  }

  async #rivalsTurn(rival: Rival, wordId: number): Promise<string[]> {
    const game = await rival(wordId);
    if (game.outcome === "won") this.#wins.bot++;
    const { human, bot } = this.#wins;
    return [
      "",
      ...describeRivalGame(game, this.display.writtenForms),
      `Score after ${pluralize(this.#played, "round")}: you ${human}, ${printable(game.strategy)} ${bot}.`,
    ];
  }

  async #wantsAnother(): Promise<boolean> {
    const { dialogue, style } = this.display;
    if (!style.offersAnotherRound) return false;
    dialogue.say([""]);
    const answer = await dialogue.ask("Again? ");
    const isYes = YES.test(answer);
    if (!isYes) dialogue.say([""]);
    return isYes;
  }
}
