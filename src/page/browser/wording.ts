// What the page says, where the board does not already say it.
import { type GameFields, missesOf } from "../../embed/game.js";
import { withDottedCircles } from "../../embed/written-forms.js";
import { pluralize } from "../../system/text.js";
import { isOneLetter } from "../../words/alphabet.js";
import { BLANK } from "../../words/spelling.js";
import type { Round } from "./progress.js";

const RIGHT_TO_LEFT = /[\p{sc=Hebr}\p{sc=Arab}\p{sc=Syrc}\p{sc=Thaa}\p{sc=Nkoo}\p{sc=Adlm}]/u;

/** `dir="auto"` would not do, since a row of blanks has no direction. */
export const directionOf = (text: string): "rtl" | "ltr" =>
  RIGHT_TO_LEFT.test(text) ? "rtl" : "ltr";

/** Keeps right-to-left text from reordering the English around it. */
export const isolated = (text: string): string =>
  directionOf(text) === "rtl" ? `\u2067${text}\u2069` : text;

export const describeLives = ({ livesLeft }: GameFields): string =>
  `${pluralize(livesLeft, "life", "lives")} left`;

/** A screen reader would run the letters together, and skip the blanks. */
export const spellOut = (characters: readonly string[]): string =>
  characters.map((it) => ({ [BLANK]: "blank", " ": "space" })[it] ?? it).join(", ");

export function describeRound(game: GameFields, { guesses }: Round, word: string): string {
  if (game.status === "won") return `You won! The word was ${isolated(word)}.`;
  if (game.status === "lost") return `You lost this one. The word was ${isolated(word)}.`;
  const guess = guesses.at(-1);
  if (guess === undefined) return "Pick a letter, or type one.";
  const shown = `'${isolated(withDottedCircles(guess))}'`;
  const count = isOneLetter(guess) ? game.pattern.split(guess).length - 1 : 0;
  if (count > 0) return `Yes! ${shown} is in the word${count > 1 ? ` ${count} times` : ""}.`;
  return `No, ${shown} is not ${isOneLetter(guess) ? "in " : ""}the word. ${describeLives(game)}.`;
}

/** A result to pass on. It holds no letter of the word, and no guess. */
export function resultToShare(heading: string, game: GameFields, round: Round): string {
  const marks = round.guesses.map((guess, at) => {
    const isLast = at === round.guesses.length - 1;
    const isHit = isOneLetter(guess)
      ? game.pattern.includes(guess)
      : isLast && game.status === "won";
    return isHit ? "✓" : "✗";
  });
  const misses = pluralize(missesOf(game), "miss", "misses");
  const hints = round.hints.length > 0 ? ` and ${pluralize(round.hints.length, "hint")}` : "";
  const outcome = game.status === "won" ? "Won" : "Lost";
  return `${heading}\n${marks.join(" ")}\n${outcome} with ${misses}${hints}`;
}
