import { type Guessing, mistakeInLetter, mistakeInWord } from "../../embed/mistakes.js";
import { printable } from "../../system/text.js";
import { hasLetter } from "../../words/spelling.js";
import { PlayerLeft } from "../frontend.js";
import type { Dialogue } from "./console.js";

export const HOW_TO_PLAY = "Type a letter, ? for a hint, !word to name the word, or quit.";

/** The reply to a line that is not a guess. Through a pipe, it keeps to the style's dialogue. */
function replyTo(typed: string, guessing: Guessing, isTerminal: boolean): string | undefined {
  const mistake = mistakeInLetter(typed, guessing);
  if (mistake === undefined || !isTerminal) return mistake;
  if (/^(quit|exit)$/i.test(typed)) throw new PlayerLeft();
  if (/^help$/i.test(typed)) return HOW_TO_PLAY;
  if (mistakeInWord(typed, guessing) === undefined)
    return `${mistake}\nTo name the word, type !${printable(typed)}`;
  return /^\p{L}{3}/u.test(typed) ? `${mistake}\nTo name the word, start with !` : mistake;
}

/** Asks a person for lines until one is a legal guess. */
export async function askForGuess(
  dialogue: Dialogue,
  firstPrompt: string,
  guessing: Guessing,
  hint: () => string,
): Promise<string> {
  for (let prompt = firstPrompt; ; ) {
    const typed = (await dialogue.ask(prompt)).trim();
    const word = typed.startsWith("!") && hasLetter(typed) ? typed.slice(1).trim() : undefined;
    const reply =
      typed === "?"
        ? hint()
        : word === undefined
          ? replyTo(typed, guessing, dialogue.isTerminal)
          : mistakeInWord(word, guessing);
    if (reply === undefined) return word ?? typed;
    dialogue.say([reply]);
    prompt = typed === "?" || reply === HOW_TO_PLAY ? firstPrompt : "Guess again: ";
  }
}
