import type { StrategyContext, View } from "hangman-arena";

export interface Message {
  readonly role: "system" | "user" | "assistant";
  readonly content: string;
}

/** The part of a view that the model is shown. */
export type Position = Pick<View, "pattern" | "guessed" | "missed" | "missedWords" | "livesLeft">;

// Its example holds no real letter, which a model would copy.
const INSTRUCTIONS = `You are playing Hangman. A guess that is in the secret shows every place where it occurs.
Any other guess costs a life. Find the secret before your lives run out, and never repeat a guess.
The letters are: {alphabet}
End your reply with one line of this form:
Guess: <letter>`;
const WORD_GUESS_INSTRUCTION =
  "You may put the whole secret in place of the letter. If it is wrong, that costs a life.";

const spaced = (letters: string): string => Array.from(letters).join(" ") || "none";

/** Puts positions into words for the model. */
export class Prompt {
  readonly #instructions: string;

  constructor(
    private readonly context: Pick<StrategyContext, "alphabet" | "wordGuesses">,
    usersInstructions: string | undefined,
    private readonly hasSystemRole: boolean,
  ) {
    this.#instructions =
      usersInstructions ??
      (context.wordGuesses ? `${INSTRUCTIONS}\n${WORD_GUESS_INSTRUCTION}` : INSTRUCTIONS);
  }

  /** The start of a chat about one position. Any further lines end the user's message. */
  messagesFor(position: Position, furtherLines: readonly string[] = []): Message[] {
    const { pattern, guessed, missed, missedWords, livesLeft } = position;
    const fields: Record<string, string | number> = {
      pattern: Array.from(pattern, (shown) => (shown === " " ? "/" : shown)).join(" "),
      length: Array.from(pattern).length,
      guessed: spaced(guessed),
      missed: spaced(missed),
      lives: livesLeft,
      alphabet: this.context.alphabet.join(" "),
    };
    const question = [
      `Secret (${fields.length} characters): ${fields.pattern}`,
      `Letters guessed: ${fields.guessed}`,
      `Of those, wrong: ${fields.missed}`,
      ...(missedWords.length > 0 ? [`Wrong words: ${missedWords.join(", ")}`] : []),
      `Lives left: ${livesLeft}`,
      ...furtherLines,
    ].join("\n");
    const instructions = this.#instructions.replace(/\{(\w+)\}/g, (all, name) =>
      Object.hasOwn(fields, name) ? String(fields[name]) : all,
    );
    if (!this.hasSystemRole) return [{ role: "user", content: `${instructions}\n\n${question}` }];
    return [
      { role: "system", content: instructions },
      { role: "user", content: question },
    ];
  }
}
