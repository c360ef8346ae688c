import { describeGame, everyGuess, type GameRecord } from "../game/record.js";
import type { StartedStrategy } from "../run/started-strategy.js";
import { codePointLength, printable } from "../system/text.js";
import type { WrittenForms } from "./written-forms.js";

const WAIT_NOTE_MS = 3000;

/** Has the strategy of `--vs` play a word that the person has just played. */
export type Rival = (wordId: number) => Promise<GameRecord>;

export function rivalFor(strategy: StartedStrategy, onNote: (note: string) => void): Rival {
  const note = `${printable(strategy.name)} is still thinking. Ctrl-C ends the game.`;
  return (wordId) => {
    const timer = setTimeout(onNote, WAIT_NOTE_MS, note);
    return strategy.playOne(wordId).finally(() => clearTimeout(timer));
  };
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
