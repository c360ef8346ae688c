import { createInterface, type Interface } from "node:readline";
import { untilAborted } from "../../system/abort.js";
import { printable } from "../../system/text.js";
import { PlayerLeft, type Streams } from "../frontend.js";

const WAIT_MS = 400;

export interface Dialogue {
  /** Whether input and output are both a terminal. If not, only the style's own lines are shown. */
  readonly isTerminal: boolean;
  say(lines: readonly string[]): void;
  /** At a terminal, says what the program is busy with, unless something else is said soon. */
  showWait(activity: string): void;
  /** Rejects with `PlayerLeft` if no answer will come. */
  ask(prompt: string): Promise<string>;
  /** As `ask`, but the answer does not show. */
  askUnseen(prompt: string): Promise<string>;
  close(): void;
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
  /** Opened at the first question, since an open input keeps the process alive. */
  #input: Input | undefined;
  #waitTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly streams: Streams,
    private readonly signal: AbortSignal,
  ) {
    this.isTerminal = streams.stdin().isTTY === true && streams.stdout.isTTY === true;
  }

  say(lines: readonly string[]): void {
    this.#write(lines.map((line) => `${line}\n`).join(""));
  }

  showWait(activity: string): void {
    clearTimeout(this.#waitTimer);
    if (this.isTerminal) this.#waitTimer = setTimeout(() => this.say([`${activity}…`]), WAIT_MS);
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
    clearTimeout(this.#waitTimer);
    this.#input?.reader.close();
    this.streams.stdin().destroy();
  }

  #write(text: string): void {
    clearTimeout(this.#waitTimer);
    this.streams.stdout.write(text);
  }

  async #read(prompt: string): Promise<string> {
    this.#write(prompt);
    this.#input ??= openInput(this.streams.stdin(), false);
    const line = await untilAborted(this.#input.lines.next(), this.signal).catch(() => undefined);
    if (line && !line.done) return line.value;
    this.say([""]);
    throw new PlayerLeft();
  }

  #setEcho(isOn: boolean): void {
    if (!this.streams.stdin().isTTY) return;
    this.#input?.reader.close();
    this.#input = openInput(this.streams.stdin(), !isOn);
  }
}
