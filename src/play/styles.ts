import type { Position } from "../game/position.js";
import type { Colors } from "../report/terminal.js";
import { counted } from "../system/text.js";
import { BLANK } from "../words/spelling.js";
import { type Figure, INDENT, SEVEN_PARTS, SIX_PARTS } from "./gallows.js";

/** The parts of the screen that a style arranges. Those that are switched off are empty. */
export interface Scene {
  readonly position: Position;
  readonly picture: readonly string[];
  readonly missedLine: readonly string[];
  readonly colors: Colors;
}

/** One game's dialogue, as lines of text. */
export interface Style {
  readonly lives: number;
  readonly figure: Figure;
  readonly prompt: string;
  readonly offersAnotherRound: boolean;
  greeting(scene: Scene): string[];
  board(scene: Scene): string[];
  feedback(scene: Scene): string[];
  ending(scene: Scene): string[];
}

const classic: Style = {
  lives: 7,
  figure: SEVEN_PARTS,
  prompt: "Guess? ",
  offersAnotherRound: true,
  greeting: ({ position }) => [
    `I'm thinking of a word.  It has ${counted(position.pattern.split(BLANK).length - 1, "letter")}.`,
  ],
  board: ({ position, picture, missedLine, colors }) => [
    ...picture,
    "",
    INDENT + colors.bold(position.pattern),
    ...missedLine.map((line) => INDENT + line),
    "",
  ],
  feedback: ({ position: { wasHit, lastGuess }, colors }) => [
    wasHit
      ? colors.green(`There is a letter '${lastGuess}'.`)
      : colors.red(`I'm sorry, there is no '${lastGuess}'.`),
  ],
  ending: ({ position: { isWon, word }, picture, colors }) => [
    ...picture,
    ...(isWon
      ? [colors.green(`Congratulations, you got "${word}!"`)]
      : [colors.red("I'm sorry, you seem to have died."), `The word was "${colors.bold(word)}"`]),
  ],
};

const counter: Style = {
  lives: 6,
  figure: SIX_PARTS,
  prompt: "Guess a letter: ",
  offersAnotherRound: false,
  greeting: () => ["Welcome to Hangman! Try to guess my word."],
  board: ({ position, picture, missedLine, colors }) => [
    ...picture,
    `Guesses remaining: ${position.livesLeft}`,
    `Word: ${colors.bold(position.pattern)}`,
    ...missedLine,
  ],
  feedback: ({ position: { wasHit, lastGuess }, colors }) =>
    wasHit ? [] : [colors.red(`Sorry, there is no ${lastGuess}`)],
  ending: ({ position: { isWon, word, pattern }, picture, colors }) => [
    ...picture,
    `Word: ${colors.bold(pattern)}`,
    isWon ? colors.green("Hooray! You win!") : colors.red(`You lose. The word was: ${word}`),
  ],
};

export const STYLES = { classic, counter };
