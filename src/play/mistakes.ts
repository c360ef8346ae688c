// What is wrong with a guess that a person typed. A mistake costs nothing: they are asked again.
import type { Position } from "../game/position.js";
import { codePointLength, printable, truncate } from "../system/text.js";
import { NO_LETTER } from "../words/alphabet.js";
import { isLetter, normalize, whyUnplayable } from "../words/spelling.js";

const shown = (typed: string): string => printable(truncate(typed, 20));

export function mistakeInLetter(typed: string, position: Position): string | undefined {
  const { alphabet } = position.shape;
  const letter = alphabet.read(typed);
  if (letter !== NO_LETTER) {
    return position.hasGuessed(letter)
      ? `You have already guessed '${alphabet.letters[letter]}'.`
      : undefined;
  }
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

export function mistakeInWord(typed: string, position: Position): string | undefined {
  const { alphabet, length } = position.shape;
  const word = normalize(typed, alphabet.spelling);
  const excess = codePointLength(word) - length;
  if (excess < 0 && /[ -]/.test(position.pattern) && !/[ -]/.test(word))
    return "Please type the spaces and hyphens too, as they are shown.";
  if (excess !== 0)
    return `I'm sorry, '${shown(typed)}' is too ${excess > 0 ? "long" : "short"} to be the word.`;
  if (length === 1) return mistakeInLetter(typed, position);
  if (position.namedWords.includes(word)) return `You have already guessed '${shown(typed)}'.`;
  const flaw = whyUnplayable(word);
  return flaw && `I'm sorry, '${shown(typed)}' cannot be the word, as it has ${flaw}.`;
}
