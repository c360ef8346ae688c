import { untilAborted } from "../../system/abort.js";
import { PlayerLeft, type Streams } from "../frontend.js";

/** A second screen, no cursor, no wrapping of long lines, and marks around pasted text. */
const TAKE_OVER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h";
const RESTORE = "\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l";
const PASTE_START = "\x1b[200~";
const PASTE_END = "\x1b[201~";
const CTRL_C = "\x03";
const CTRL_D = "\x04";
export const ESCAPE = "\x1b";

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** The whole window of a terminal, with single keys as input. It takes over at the first `draw`. */
export class Terminal {
  /** Aborts when the player leaves, so that any work for them stops too. */
  readonly signal: AbortSignal;
  readonly #left = new AbortController();
  #render: ((size: Size) => string[]) | undefined;
  #reader: { readonly resolve: (text: string) => void; readonly takesEscape: boolean } | undefined;
  #unread = "";
  readonly #deferred: (() => void)[] = [];

  constructor(
    private readonly streams: Streams,
    interrupt: AbortSignal,
  ) {
    this.signal = AbortSignal.any([interrupt, this.#left.signal]);
  }

  /** `render` is called again whenever the window's size changes. */
  draw(render: (size: Size) => string[]): void {
    if (!this.#render) this.#open();
    this.#render = render;
    this.#redraw();
  }

  /** The next key, or all the text of a paste. Esc leaves the game, unless the caller takes it. */
  read(takesEscape = false): Promise<string> {
    const input = new Promise<string>((resolve) => {
      this.#reader = { resolve, takesEscape };
    });
    return untilAborted(input, this.signal).catch(() => Promise.reject(new PlayerLeft()));
  }

  /** Makes `write` wait until the terminal is restored, as its text would be drawn over. */
  deferred(write: (text: string) => void): (text: string) => void {
    return (text) => {
      if (this.#render) this.#deferred.push(() => write(text));
      else write(text);
    };
  }

  /** Restores the terminal, and leaves these lines on it. */
  close(lines: readonly string[]): void {
    if (!this.#render) return;
    this.#restore();
    for (const write of this.#deferred.splice(0)) write();
    this.streams.stdout.write(lines.map((line) => `${line}\n`).join(""));
  }

  #open(): void {
    const { stdout } = this.streams;
    const stdin = this.streams.stdin();
    // A crash, or a second signal, ends the process without a call of `close`.
    process.on("exit", this.#restore);
    stdin.on("end", this.#leave).on("error", this.#leave);
    stdin.setRawMode(true).setEncoding("utf8").on("data", this.#receive);
    stdout.on("resize", this.#redraw).write(TAKE_OVER);
  }

  readonly #restore = (): void => {
    this.#render = undefined;
    process.off("exit", this.#restore);
    this.streams.stdout.off("resize", this.#redraw).write(RESTORE);
    this.streams.stdin().setRawMode(false).destroy();
  };

  readonly #redraw = (): void => {
    const { stdout } = this.streams;
    const lines = this.#render?.({ columns: stdout.columns || 80, rows: stdout.rows || 24 }) ?? [];
    stdout.write(`\x1b[H${lines.map((line) => `\x1b[K${line}`).join("\r\n")}\x1b[J`);
  };

  readonly #leave = (): void => this.#left.abort(new PlayerLeft());

  readonly #receive = (chunk: string): void => {
    const input = this.#unread + chunk;
    if (chunk.includes(CTRL_C)) process.emit("SIGINT", "SIGINT");
    const isEscape = input.replaceAll(ESCAPE, "") === "";
    if (chunk.includes(CTRL_C) || chunk === CTRL_D || (isEscape && !this.#reader?.takesEscape)) {
      this.#leave();
      return;
    }
    const isPasting = input.lastIndexOf(PASTE_START) > input.lastIndexOf(PASTE_END);
    this.#unread = isPasting ? input : "";
    const text = input.replaceAll(PASTE_START, "").replaceAll(PASTE_END, "");
    // Arrows and other special keys start with an escape too.
    if (isPasting || (!isEscape && text.includes(ESCAPE))) return;
    // A key that nobody is waiting for is dropped, since it cannot be an answer to what comes next.
    this.#reader?.resolve(isEscape ? ESCAPE : text);
    this.#reader = undefined;
  };
}
