import { createInterface } from "node:readline";
import { GuesserGone } from "../game/ending.js";
import { untilAborted } from "../system/abort.js";
import { printable } from "../system/text.js";

/** The player's input has ended, or the game was interrupted. */
export class PlayerLeft extends GuesserGone {}

export interface Dialogue {
  say(lines: readonly string[]): void;
  /** Rejects with `PlayerLeft` if no answer will come. */
  ask(prompt: string): Promise<string>;
}

/** The dialogue on standard input and output. The terminal stays in line mode, so needs no restoring. */
export class ConsoleDialogue implements Dialogue {
  readonly #reader = createInterface({
    input: process.stdin,
    terminal: false,
    crlfDelay: Number.POSITIVE_INFINITY,
  });
  // Made at once, or piped lines that arrive before the first prompt would be dropped.
  readonly #lines = this.#reader[Symbol.asyncIterator]();

  constructor(private readonly signal: AbortSignal) {}

  say(lines: readonly string[]): void {
    process.stdout.write(lines.map((line) => `${line}\n`).join(""));
  }

  async ask(prompt: string): Promise<string> {
    process.stdout.write(prompt);
    const line = await untilAborted(this.#lines.next(), this.signal).catch(() => undefined);
    if (line === undefined || line.done) {
      this.say([""]);
      throw new PlayerLeft();
    }
    // A terminal shows what is typed; a pipe does not.
    if (!process.stdin.isTTY) this.say([printable(line.value)]);
    return line.value;
  }

  close(): void {
    this.#reader.close();
    process.stdin.destroy();
  }
}
