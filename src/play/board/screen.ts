import { codePointLength, truncate } from "../../system/text.js";
import { MAX_WORD_LENGTH } from "../../words/limits.js";
import type { Appearance } from "../frontend.js";
import { type Board, layOut } from "./layout.js";
import { ESCAPE, type Terminal } from "./terminal.js";

const SPINNER = "|/-\\";
const SPINNER_MS = 150;
/** Room for the longest pattern with spaces between its places, or for all those places. */
const LONGEST_LINE = 3 * MAX_WORD_LENGTH;

export const isEnter = (key: string): boolean => /^[\r\n]/.test(key);

interface LineOptions {
  /** Input that came with the key that opened the question. */
  readonly start?: string;
  readonly isSecret?: boolean;
  /** Whether Esc gives an empty line. Otherwise it leaves the game. */
  readonly canCancel?: boolean;
}

function edited(line: string, character: string): string {
  if (character === "\x7f" || character === "\b") return Array.from(line).slice(0, -1).join("");
  if (character === "\x15") return "";
  return /\p{Cc}/u.test(character) ? line : truncate(line + character, LONGEST_LINE);
}

/** Shows a board on the terminal, and asks for keys and lines. */
export class Screen {
  #spinner: NodeJS.Timeout | undefined;

  constructor(
    private readonly terminal: Terminal,
    readonly appearance: Appearance,
  ) {}

  show(board: Board): void {
    clearInterval(this.#spinner);
    this.#draw(board);
  }

  /** Adds a spinner to the board if nothing else is shown soon. */
  showWait(board: Omit<Board, "keys">, activity: string): void {
    const waiting = { ...board, keys: { Esc: "leave" } };
    let turns = 0;
    this.show(waiting);
    this.#spinner = setInterval(() => {
      this.#draw({ ...waiting, entry: `${activity} ${SPINNER[turns++ % SPINNER.length]}` });
    }, SPINNER_MS);
  }

  askKey(board: Board): Promise<string> {
    this.show(board);
    return this.terminal.read();
  }

  async askLine(board: Board, prompt: string, options: LineOptions = {}): Promise<string> {
    let line = "";
    for (let input = options.start ?? ""; input !== ESCAPE; ) {
      for (const character of input) {
        if (isEnter(character)) return line.trim();
        line = edited(line, character);
      }
      const shown = options.isSecret ? "•".repeat(codePointLength(line)) : line;
      this.show({ ...board, entry: `${prompt}${shown}█` });
      input = await this.terminal.read(options.canCancel);
    }
    return "";
  }

  close(lines: readonly string[]): void {
    clearInterval(this.#spinner);
    this.terminal.close(lines);
  }

  #draw(board: Board): void {
    this.terminal.draw((size) => layOut(board, size, this.appearance));
  }
}
