import type { Position } from "../game/position.js";
import { describeGame, everyGuess, type GameRecord } from "../game/record.js";
import type { RunningStrategy } from "../run/running-strategy.js";
import { codePointLength, printable } from "../system/text.js";
import type { WrittenForms } from "./written-forms.js";

const WAIT_NOTE_MS = 3000;

/** A bot that plays each of the human's words. */
export class Rival {
  constructor(
    private readonly strategy: RunningStrategy,
    private readonly onNote: (note: string) => void,
  ) {}

  async answer(humans: Position): Promise<GameRecord> {
    const waitNote = setTimeout(
      this.onNote,
      WAIT_NOTE_MS,
      `${printable(this.strategy.name)} is still thinking. Ctrl-C ends the game.`,
    );
    return this.strategy.playOne(humans.exampleWord).finally(() => clearTimeout(waitNote));
  }
}

export function describeRivalGame(game: GameRecord, writtenForms: WrittenForms): string[] {
  const guesses = everyGuess(game).map((guess) =>
    codePointLength(guess) > 1 ? `!${writtenForms.word(guess)}` : writtenForms.pattern(guess),
  );
  return [
    describeGame({ ...game, word: writtenForms.word(game.word) }),
    `Its guesses: ${printable(guesses.join(" ")) || "none"}`,
  ];
}
