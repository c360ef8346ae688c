import type { GameRecord } from "../game/record.js";
import type { ReportedSettings } from "../results/report.js";
import { codePointLength } from "../system/text.js";
import { isLetter } from "../words/spelling.js";

/** How many of the letters missed, or -1 if one came twice or is none. */
function missedLetters({ word, guesses }: GameRecord): number {
  let misses = 0;
  for (const letter of guesses) {
    if (guesses.indexOf(letter) !== guesses.lastIndexOf(letter)) return -1;
    if (!(letter >= "a" && letter <= "z") && !isLetter(letter)) return -1;
    if (!word.includes(letter)) misses++;
  }
  return misses;
}

function isSpeltOut({ word, guesses }: GameRecord): boolean {
  for (const character of word)
    if (!guesses.includes(character) && isLetter(character)) return false;
  return true;
}

/** Whether a game's outcome and misses are those that its word and guesses lead to. */
export function followsTheRules(
  game: GameRecord,
  { lives, wordGuesses }: ReportedSettings,
): boolean {
  const { word, guesses, named = [], outcome } = game;
  const turns = codePointLength(guesses) + named.length;
  const lastWord = named.at(-1)?.turn === turns ? named.at(-1)?.word : undefined;
  const isNamed = lastWord === word;
  const areWordsLegal = named.every(
    (each, at) =>
      wordGuesses &&
      codePointLength(each.word) === codePointLength(word) &&
      each.turn > (named[at - 1]?.turn ?? 0) &&
      each.turn <= turns &&
      (each.word !== word || each.turn === turns) &&
      named.findIndex((other) => other.word === each.word) === at,
  );
  const letterMisses = missedLetters(game);
  if (letterMisses < 0 || !areWordsLegal) return false;
  const misses = letterMisses + named.length - (isNamed ? 1 : 0);
  const endsOnHit =
    lastWord === undefined ? word.includes(/.?$/su.exec(guesses.slice(-2))?.[0] ?? "") : isNamed;
  const isComplete = isSpeltOut(game);
  if (outcome === "won")
    return isComplete !== isNamed && endsOnHit && misses === game.misses && misses < lives;
  if (isComplete || isNamed) return false;
  return outcome === "lost" ? misses === lives && !endsOnHit : misses < lives;
}
