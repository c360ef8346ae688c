import type { GameFields } from "../../embed/game.js";
import type { Colors } from "../../report/terminal.js";
import { pluralize } from "../../system/text.js";
import { BLANK } from "../../words/spelling.js";
import { type Figure, SEVEN_PARTS, SIX_PARTS } from "../gallows.js";

export const INDENT = " ".repeat(8);

/** The parts of the screen that a style arranges. Those that are switched off are empty. */
export interface ScreenParts {
  readonly game: GameFields;
  readonly hit: boolean;
  /** The word and the pattern, as they are to be shown. */
  readonly word: string;
  readonly pattern: string;
  /** The last guess, unless that named a word. */
  readonly letter: string | undefined;
  readonly picture: readonly string[];
  readonly triedLine: readonly string[];
  readonly colors: Colors;
}

/** One game's dialogue, as lines of text. */
export interface Style {
  readonly lives: number;
  readonly figure: Figure;
  readonly prompt: string;
  readonly offersAnotherRound: boolean;
  greeting(parts: ScreenParts): string[];
  board(parts: ScreenParts): string[];
  feedback(parts: ScreenParts): string[];
  ending(parts: ScreenParts): string[];
}

const classic: Style = {
  lives: 7,
  figure: SEVEN_PARTS,
  prompt: "Guess? ",
  offersAnotherRound: true,
  greeting: ({ game }) => [
    `I'm thinking of a word.  It has ${pluralize(game.pattern.split(BLANK).length - 1, "letter")}.`,
  ],
  board: ({ pattern, picture, triedLine, colors }) => [
    ...picture,
    "",
    INDENT + colors.bold(pattern),
    ...triedLine.map((line) => INDENT + line),
    "",
  ],
  feedback({ hit, letter, colors }) {
    if (!letter) return hit ? [] : [colors.red("I'm sorry, that is not the word.")];
    return [
      hit
        ? colors.green(`There is a letter '${letter}'.`)
        : colors.red(`I'm sorry, there is no '${letter}'.`),
    ];
  },
  ending: ({ game: { status }, word, picture, colors }) => [
    ...picture,
    ...(status === "won"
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
  board: ({ game, pattern, picture, triedLine, colors }) => [
    ...picture,
    `Guesses remaining: ${game.livesLeft}`,
    `Word: ${colors.bold(pattern)}`,
    ...triedLine,
  ],
  feedback: ({ hit, letter, colors }) =>
    hit
      ? []
      : [colors.red(letter ? `Sorry, there is no ${letter}` : "Sorry, that is not the word")],
  ending: ({ game: { status }, word, pattern, picture, colors }) => [
    ...picture,
    `Word: ${colors.bold(pattern)}`,
    status === "won"
      ? colors.green("Hooray! You win!")
      : colors.red(`You lose. The word was: ${word}`),
  ],
};

export const STYLES = { classic, counter };
