import { createInterface, type Interface } from "node:readline";
import { GuesserStopped } from "../game/ending.js";
import { untilAborted } from "../system/abort.js";
import { printable } from "../system/text.js";

/** The player's input has ended, or the game was interrupted. */
export class PlayerLeft extends GuesserStopped {}

export interface Streams {
  stdin(): NodeJS.ReadStream;
  readonly stdout: NodeJS.WriteStream;
}

export interface Dialogue {
  /** Whether input and output are both a terminal. If not, only the style's own lines are shown. */
  readonly isTerminal: boolean;
  say(lines: readonly string[]): void;
  /** Rejects with `PlayerLeft` if no answer will come. */
  ask(prompt: string): Promise<string>;
  /** As `ask`, but the answer does not show. */
  askUnseen(prompt: string): Promise<string>;
}

interface Input {
  readonly reader: Interface;
  readonly lines: AsyncIterator<string>;
}

/** With `terminal`, readline turns off the terminal's echo, so what is typed does not show. */
function openInput(input: NodeJS.ReadStream, terminal: boolean): Input {
  const reader = createInterface({ input, terminal, crlfDelay: Infinity });
  reader.on("SIGINT", () => process.emit("SIGINT", "SIGINT"));
  // Made at once, or piped lines that arrive before the first prompt would be dropped.
  return { reader, lines: reader[Symbol.asyncIterator]() };
}

/** The dialogue on standard input and output. The terminal leaves line mode only to hide a secret. */
export class ConsoleDialogue implements Dialogue {
  readonly isTerminal: boolean;
  #input: Input;

  constructor(
    private readonly streams: Streams,
    private readonly signal: AbortSignal,
  ) {
    this.isTerminal = streams.stdin().isTTY === true && streams.stdout.isTTY === true;
    this.#input = openInput(streams.stdin(), false);
  }

  say(lines: readonly string[]): void {
    this.streams.stdout.write(lines.map((line) => `${line}\n`).join(""));
  }

  async ask(prompt: string): Promise<string> {
    const line = await this.#read(prompt);
    // A terminal shows what is typed; a pipe does not.
    if (!this.streams.stdin().isTTY) this.say([printable(line)]);
    return line;
  }

  async askUnseen(prompt: string): Promise<string> {
    this.#setEcho(false);
    const line = await this.#read(prompt).finally(() => this.#setEcho(true));
    this.say([""]);
    return line;
  }

  close(): void {
    this.#input.reader.close();
    this.streams.stdin().destroy();
  }

  async #read(prompt: string): Promise<string> {
    this.streams.stdout.write(prompt);
    const line = await untilAborted(this.#input.lines.next(), this.signal).catch(() => undefined);
    if (line && !line.done) return line.value;
    this.say([""]);
    throw new PlayerLeft();
  }

  #setEcho(isOn: boolean): void {
    if (!this.streams.stdin().isTTY) return;
    this.#input.reader.close();
    this.#input = openInput(this.streams.stdin(), !isOn);
  }
}
