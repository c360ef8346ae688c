import type { Guesser } from "../game/loop.js";
import type { View } from "../game/view.js";
import { codePointLength, printable, truncate } from "../system/text.js";
import { type Alphabet, NO_LETTER } from "../words/alphabet.js";
import { isLetter, normalize, whyUnplayable } from "../words/spelling.js";
import type { Dialogue } from "./console.js";

const shown = (typed: string): string => printable(truncate(typed, 20));

/** What is wrong with a line as a letter, if anything. */
function mistakeInLetter(typed: string, view: View, alphabet: Alphabet): string | undefined {
  const letter = alphabet.read(typed);
  if (letter !== NO_LETTER) {
    const guess = alphabet.letters[letter];
    return view.guessed.includes(guess) ? `You have already guessed '${guess}'.` : undefined;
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

/** What is wrong with the text after a `!`, if anything. */
function mistakeInWord(typed: string, view: View, alphabet: Alphabet): string | undefined {
  const word = normalize(typed, alphabet.spelling);
  const length = codePointLength(view.pattern);
  const excess = codePointLength(word) - length;
  if (excess !== 0)
    return `I'm sorry, '${shown(typed)}' is too ${excess > 0 ? "long" : "short"} to be the word.`;
  if (length === 1) return mistakeInLetter(typed, view, alphabet);
  if (view.missedWords.includes(word)) return `You have already guessed '${shown(typed)}'.`;
  const flaw = whyUnplayable(word);
  return flaw && `I'm sorry, '${shown(typed)}' cannot be the word, as it has ${flaw}.`;
}

/** A person as a guesser. They are asked again until their guess is legal. */
export class Human implements Guesser {
  constructor(
    private readonly dialogue: Dialogue,
    private readonly alphabet: Alphabet,
    private readonly prompt: string,
    private readonly hint: () => string,
  ) {}

  async guess(view: View): Promise<string> {
    for (let prompt = this.prompt; ; ) {
      const typed = (await this.dialogue.ask(prompt)).trim();
      const word = typed.startsWith("!") && isLetter(typed) ? typed.slice(1).trim() : undefined;
      const reply = typed === "?" ? this.hint() : this.#mistake(typed, word, view);
      if (reply === undefined) return word ?? typed;
      this.dialogue.say([reply]);
      prompt = typed === "?" ? this.prompt : "Guess again: ";
    }
  }

  #mistake(typed: string, word: string | undefined, view: View): string | undefined {
    const { alphabet, dialogue } = this;
    if (word !== undefined) return mistakeInWord(word, view, alphabet);
    const mistake = mistakeInLetter(typed, view, alphabet);
    if (mistake === undefined || !dialogue.isTerminal) return mistake;
    if (mistakeInWord(typed, view, alphabet) === undefined)
      return `${mistake}\nTo name the word, type !${printable(typed)}`;
    return /^\p{L}{3}/u.test(typed) ? `${mistake}\nTo name the word, start with !` : mistake;
  }
}
