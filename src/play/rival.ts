import type { Position } from "../game/position.js";
import { describeGame } from "../results/game.js";
import type { Entrant } from "../run/entrant.js";
import { counted, printable } from "../system/text.js";

const PATIENCE_MS = 3000;

/** A bot that plays each of the human's words, and the score between them. */
export class Rival {
  #rounds = 0;
  readonly #wins = { human: 0, bot: 0 };

  constructor(
    private readonly entrant: Entrant,
    private readonly onNote: (note: string) => void,
  ) {}

  async answer(humans: Position): Promise<string[]> {
    const reassurance = setTimeout(
      this.onNote,
      PATIENCE_MS,
      `${printable(this.entrant.name)} is still thinking. Ctrl-C ends the game.`,
    );
    const game = await this.entrant
      .playOne(humans.witness)
      .finally(() => clearTimeout(reassurance));
    this.#rounds++;
    if (humans.isWon) this.#wins.human++;
    if (game.outcome === "won") this.#wins.bot++;
    return [
      "",
      describeGame(game),
      `Its guesses: ${Array.from(game.guesses).join(" ") || "none"}`,
      `Score after ${counted(this.#rounds, "round")}: you ${this.#wins.human}, ${printable(game.strategy)} ${this.#wins.bot}.`,
    ];
  }
}
