import type { Guesser } from "../game/loop.js";
import type { View } from "../game/view.js";
import { codePointLength, printable, shortened } from "../system/text.js";
import { type Alphabet, NO_LETTER } from "../words/alphabet.js";
import { isLetter, normalize } from "../words/spelling.js";
import type { Dialogue } from "./console.js";

/** What is wrong with a line as a guess, if anything. */
function mistakeIn(typed: string, view: View, alphabet: Alphabet): string | undefined {
  const letter = alphabet.read(typed);
  if (letter !== NO_LETTER) {
    const guess = alphabet.letters[letter];
    return view.guessed.includes(guess) ? `You have already guessed '${guess}'.` : undefined;
  }
  if (typed === "") return "Please type a letter.";
  if (typed.includes("\x1b")) return "I'm sorry, an arrow or other special key is not a letter.";
  const shown = printable(shortened(typed, 20));
  const text = normalize(typed, alphabet.spelling);
  if (!Array.from(text).every((character) => isLetter(character) || character === " "))
    return `I'm sorry, '${shown}' is not a letter.`;
  if (codePointLength(text) > 1) return `I'm sorry, '${shown}' is more than one letter.`;
  return `I'm sorry, '${shown}' is not in this game's alphabet.`;
}

/** A guesser like any other, who is asked again within the turn until the guess is legal. */
export class Human implements Guesser {
  constructor(
    private readonly dialogue: Dialogue,
    private readonly alphabet: Alphabet,
    private readonly prompt: string,
    /** It gets the view, so it can know no more of the secret than the player does. */
    private readonly hint: (view: View) => string,
  ) {}

  async guess(view: View): Promise<string> {
    for (let prompt = this.prompt; ; ) {
      const typed = (await this.dialogue.ask(prompt)).trim();
      const remark = typed === "?" ? this.hint(view) : mistakeIn(typed, view, this.alphabet);
      if (remark === undefined) return typed;
      this.dialogue.say([remark]);
      prompt = typed === "?" ? this.prompt : "Guess again: ";
    }
  }
}
