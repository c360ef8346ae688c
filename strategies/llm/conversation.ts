import type { Guesser, StrategyContext, View } from "hangman-arena";
import type { Message, Reply } from "./chat.js";
import type { Server } from "./server.js";

const SECOND_CHANCES = 2;
const ASKED_AGAIN = "moves asked for again";

// Its example holds no real letter, which a model would copy.
const INSTRUCTIONS = `You are playing Hangman. A guess that is in the secret shows every place where it occurs.
Any other guess costs a life. Find the secret before your lives run out, and never repeat a guess.
The letters are: {alphabet}
End your reply with one line of this form:
Guess: <letter>`;
const WORD_GUESS_INSTRUCTION =
  "You may put the whole secret in place of the letter. If it is wrong, that costs a life.";

const THINKING = /^.*<\/think>|<think>.*$/gs;
/** What follows "Guess:", past any Markdown or quotes. */
const MOVE = /guess[*_\s]*[:：][\s*_`"'“‘[(]*(?=(<.>|.*))/giu;
const LETTER = /[\p{L}\p{M}]/u;

const spaced = (letters: string): string => Array.from(letters).join(" ") || "none";

/** Asks a model for each move. Every turn stands alone, so games can go on side by side. */
export class Conversation implements Guesser {
  readonly #instructions: string;

  constructor(
    private readonly server: Pick<Server, "reply">,
    private readonly context: StrategyContext,
    prompt: string | undefined,
  ) {
    this.#instructions =
      prompt ?? (context.wordGuesses ? `${INSTRUCTIONS}\n${WORD_GUESS_INSTRUCTION}` : INSTRUCTIONS);
    context.count(ASKED_AGAIN, 0);
  }

  async guess(view: View): Promise<string> {
    const messages = this.#opening(view);
    for (let chancesLeft = SECOND_CHANCES; ; chancesLeft--) {
      const reply = await this.server.reply(messages);
      this.context.remark(
        [reply.reasoning, reply.text].filter(Boolean).join("\n") || "(an empty reply)",
      );
      const move = this.#moveIn(reply.text, view);
      const complaint = this.#complaintAbout(move, reply, view);
      if (complaint === undefined || chancesLeft === 0) return move ?? noMove(reply, view);
      this.context.count(ASKED_AGAIN);
      messages.push(
        { role: "assistant", content: reply.text.replace(THINKING, "").trim() || "…" },
        {
          role: "user",
          content: `${complaint} End your reply with a line of the form Guess: <letter>`,
        },
      );
    }
  }

  #opening({ pattern, guessed, missed, missedWords, livesLeft }: View): Message[] {
    const fields: Record<string, string | number> = {
      pattern: Array.from(pattern, (shown) => (shown === " " ? "/" : shown)).join(" "),
      length: Array.from(pattern).length,
      guessed: spaced(guessed),
      missed: spaced(missed),
      lives: livesLeft,
      alphabet: this.context.alphabet.join(" "),
    };
    const position = [
      `Secret (${fields.length} characters): ${fields.pattern}`,
      `Letters guessed: ${fields.guessed}`,
      `Of those, wrong: ${fields.missed}`,
      ...(missedWords.length > 0 ? [`Wrong words: ${missedWords.join(", ")}`] : []),
      `Lives left: ${livesLeft}`,
    ];
    const instructions = this.#instructions.replace(/\{(\w+)\}/g, (all, name) =>
      Object.hasOwn(fields, name) ? String(fields[name]) : all,
    );
    return [
      { role: "system", content: instructions },
      { role: "user", content: position.join("\n") },
    ];
  }

  /** The last letter, or where allowed word, that follows "Guess:". */
  #moveIn(text: string, { pattern }: View): string | undefined {
    const lengths = this.context.wordGuesses ? [Array.from(pattern).length, 1] : [1];
    const matches = [...text.replace(THINKING, "").matchAll(MOVE)];
    // "Why this guess: I think..." is prose, if the reply has the form that was asked for as well.
    const proper = matches.filter(([label]) => label.startsWith("G"));
    const moves = (proper.length > 0 ? proper : matches).flatMap(([, rest]) => {
      const characters = Array.from(
        rest
          .replace(/^<(.)>$/u, "$1")
          .toLowerCase()
          .normalize(),
      );
      // A word has letters where the pattern has blanks, so "e, because" is none.
      const fits = (length: number): boolean =>
        !LETTER.test(characters[length] ?? "") &&
        Array.from(length === 1 ? "_" : pattern).every((shown, at) =>
          shown === "_" || LETTER.test(shown)
            ? LETTER.test(characters[at] ?? "")
            : shown === characters[at],
        );
      const length = lengths.find(fits);
      return length === undefined ? [] : [characters.slice(0, length).join("")];
    });
    return moves.at(-1);
  }

  #complaintAbout(move: string | undefined, { wasCut }: Reply, view: View): string | undefined {
    if (move === undefined)
      return wasCut
        ? "Your reply was cut off before its guess, so be brief."
        : "I could not find a guess in your reply.";
    const isLetter = Array.from(move).length === 1;
    if (isLetter && !this.context.alphabet.includes(move))
      return `"${move}" is not one of the letters.`;
    return (isLetter ? view.guessed : view.missedWords).includes(move)
      ? `You have already guessed "${move}".`
      : undefined;
  }
}

/** An illegal guess that shows the reply. It is longer than the secret, so it cannot name a word. */
function noMove({ text, wasCut }: Reply, { pattern }: View): string {
  const cause = wasCut
    ? "no guess before the reply was cut off (raise maxTokens)"
    : "no guess in the reply";
  return `${cause}: ${text.trim().slice(-150)}`.padEnd(pattern.length + 1, ".");
}
