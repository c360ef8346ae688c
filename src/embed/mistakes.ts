// Tells a person why a guess is not played. A mistake costs nothing: they are asked again.
import { codePointLength, printable, truncate } from "../system/text.js";
import { type Alphabet, NO_LETTER } from "../words/alphabet.js";
import { isLetter, normalize, whyUnplayable } from "../words/spelling.js";
import type { Game } from "./game.js";

/** A letter outside the alphabet is a slip, such as the wrong keyboard, though the game would take it. */
export interface Guessing {
  readonly game: Pick<Game, "pattern" | "mistakeIn">;
  readonly alphabet: Alphabet;
}

const shown = (typed: string): string => printable(truncate(typed, 20));

export function mistakeInLetter(typed: string, { game, alphabet }: Guessing): string | undefined {
  const letter = alphabet.read(typed);
  if (letter !== NO_LETTER)
    return game.mistakeIn(typed) && `You have already guessed '${alphabet.letters[letter]}'.`;
  if (typed === "") return "Please type a letter.";
  if (typed.includes("\x1b")) return "I'm sorry, an arrow or other special key is not a letter.";
  const letters = Array.from(normalize(typed, alphabet.spelling));
  const sorry = `I'm sorry, '${shown(typed)}' is`;
  if (!letters.every((character) => isLetter(character) || character === " "))
    return `${sorry} not a letter.`;
  if (letters.length <= 1) return `${sorry} not in this game's alphabet.`;
  // A Korean keyboard joins jamo into a syllable as they are typed.
  return alphabet.spelling.locale && codePointLength(typed.normalize("NFC")) === 1
    ? `${sorry} more than one letter: ${letters.join(" ")}. Press Enter after each.`
    : `${sorry} more than one letter.`;
}

export function mistakeInWord(typed: string, guessing: Guessing): string | undefined {
  const { game, alphabet } = guessing;
  const word = normalize(typed, alphabet.spelling);
  const sorry = `I'm sorry, '${shown(typed)}'`;
  const isOneCharacter = codePointLength(word) === 1;
  if (isOneCharacter && codePointLength(game.pattern) === 1)
    return mistakeInLetter(typed, guessing);
  switch (isOneCharacter ? "too-short" : game.mistakeIn(typed)) {
    case "accents":
      return `Nearly! Check the accents${/ß|ss/.test(word) ? ", and ß or ss," : ""} in '${shown(typed)}'.`;
    case "too-long":
      return `${sorry} is too long to be the word.`;
    case "too-short":
      return /[ -]/.test(game.pattern) && !/[ -]/.test(word)
        ? "Please type the spaces and hyphens too, as they are shown."
        : `${sorry} is too short to be the word.`;
    case "repeated":
      return `You have already guessed '${shown(typed)}'.`;
    case "unplayable":
      return `${sorry} cannot be the word, as it has ${whyUnplayable(word)}.`;
    default:
      return undefined;
  }
}
