import { type Guesser, HangmanError, type StrategyContext, type View } from "hangman-arena";
import type { Failure } from "./failure.js";
import { moveIn } from "./move.js";
import type { Message, Position, Prompt } from "./prompt.js";
import { withoutReasoning } from "./reasoning-tags.js";
import type { Reply } from "./reply.js";
import type { Answer, Server } from "./server.js";

const SECOND_CHANCES = 2;
const ASKED_AGAIN = "moves asked for again";
const REMINDER = "End your reply with a line of the form Guess: <letter>";
/** A longer quotation could fill the model's context. */
const CHARACTERS_QUOTED = 500;

/** A reply that could not be played, and what we told the model about it. */
interface Mistake {
  readonly quotation: string;
  readonly complaint: string;
}

/**
 * Two positions with which to test a server. They are from the middle of a game, so that a server
 * with room only for an opening fails the test.
 */
function samplePositions({ alphabet, lives }: StrategyContext): Position[] {
  return [alphabet, alphabet.toReversed()].map((letters, at) => {
    const [hits, misses] = [letters.slice(0, 3), letters.slice(3, 3 + Math.min(lives - 1, 3 + at))];
    return {
      pattern: `${"_".repeat(1 + at)}${hits.join("__")}`,
      guessed: [...hits, ...misses].join(""),
      missed: misses.join(""),
      missedWords: [],
      livesLeft: lives - misses.length,
    };
  });
}

/** Asks a model for each move. Every turn stands alone, so games can go on side by side. */
export class Conversation implements Guesser {
  constructor(
    private readonly server: Server,
    private readonly context: StrategyContext,
    private readonly prompt: Prompt,
  ) {
    context.count(ASKED_AGAIN, 0);
  }

  async guess(view: View): Promise<string> {
    const mistakes: Mistake[] = [];
    for (;;) {
      const answer = await (mistakes.length > 0 ? this.#askAgain(view, mistakes) : this.#ask(view));
      const { text, reasoning, move } = answer;
      this.context.remark([reasoning, text].filter(Boolean).join("\n") || "(an empty reply)");
      if (answer.wasRefused) throw refusalIn(answer);
      const complaint = this.#complaintAbout(answer, view);
      if (complaint === undefined || mistakes.length === SECOND_CHANCES)
        return move ?? noMove(answer, view);
      this.context.count(ASKED_AGAIN);
      const quotation = Array.from(withoutReasoning(text)).slice(-CHARACTERS_QUOTED).join("");
      mistakes.push({ quotation: quotation || "…", complaint });
    }
  }

  #send(messages: readonly Message[], { pattern }: View): Promise<Answer> {
    const { alphabet, wordGuesses } = this.context;
    const readMove = (reply: Reply): string | undefined =>
      moveIn(reply, { pattern, alphabet, wordGuesses });
    return this.server.ask({ messages, readMove });
  }

  /** A position is refused only if the server rejects it both before and after accepting another. */
  async #ask(view: View): Promise<Answer> {
    const messages = this.prompt.messagesFor(view);
    const first = await this.#send(messages, view);
    if (first.failure === undefined) return first;
    await this.#requireWorkingServer(first.failure);
    this.context.count("retries");
    const second = await this.#send(messages, view);
    if (second.failure === undefined) return second;
    throw new HangmanError(
      "REFUSED",
      `the server rejected the position: ${second.failure.message}`,
    );
  }

  /** Earlier replies prove nothing, since a server may begin to reject all when credit runs out. */
  async #requireWorkingServer(failure: Failure): Promise<void> {
    for (const position of samplePositions(this.context)) {
      const answer = await this.server.ask({ messages: this.prompt.messagesFor(position) });
      if (answer.failure === undefined) return;
    }
    throw this.server.giveUp(failure);
  }

  /** What we add must not cost the game. If the server rejects it, we add less, and then nothing. */
  async #askAgain(view: View, mistakes: readonly Mistake[]): Promise<Answer> {
    const chat = mistakes.flatMap(({ quotation, complaint }): Message[] => [
      { role: "assistant", content: quotation },
      { role: "user", content: `${complaint} ${REMINDER}` },
    ]);
    const complaints = mistakes.map(({ complaint }) => complaint);
    for (const messages of [
      [...this.prompt.messagesFor(view), ...chat],
      this.prompt.messagesFor(view, [...complaints, REMINDER]),
    ]) {
      const answer = await this.#send(messages, view);
      if (answer.failure === undefined) return answer;
      this.context.count("retries");
    }
    return this.#ask(view);
  }

  #complaintAbout({ move, wasCut }: Answer, view: View): string | undefined {
    if (wasCut) return "Your reply was cut off before its end, so be brief.";
    if (move === undefined) return "I could not find a guess in your reply.";
    const isLetter = Array.from(move).length === 1;
    if (isLetter && !this.context.alphabet.includes(move))
      return `"${move}" is not one of the letters.`;
    return (isLetter ? view.guessed : view.missedWords).includes(move)
      ? `You have already guessed "${move}".`
      : undefined;
  }
}

function refusalIn({ text, finishReason = "refusal" }: Reply): HangmanError {
  const cause = `the model or its filter declined to answer (${finishReason})`;
  return new HangmanError("REFUSED", text.trim() ? `${cause}: ${text.trim()}` : cause);
}

/** An illegal guess that shows the reply. It is longer than the secret, so it cannot name a word. */
function noMove({ text, reasoning, wasCut }: Reply, { pattern }: View): string {
  const cause = wasCut ? "the reply was cut off (raise maxTokens)" : "no guess in the reply";
  return `${cause}: ${(text.trim() || reasoning.trim()).slice(-150)}`.padEnd(
    pattern.length + 1,
    ".",
  );
}
