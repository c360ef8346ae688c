import type { Readable } from "node:stream";
import { printable } from "./text.js";

const LONGEST_LINE = 8192;
const MOST_CHARACTERS = 256 * 1024;

/**
 * Reads UTF-8 lines. Unlike `readline`, it cuts an endless line short, so memory cannot fill.
 * Returns a function that gives the line that has begun and not yet ended.
 */
export function readLines(stream: Readable | null, onLine: (line: string) => void): () => string {
  let unfinished = "";
  stream?.setEncoding("utf8");
  stream?.on("data", (text: string) => {
    let from = 0;
    for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", from)) {
      onLine((unfinished + text.slice(from, end)).slice(0, LONGEST_LINE));
      unfinished = "";
      from = end + 1;
    }
    if (from < text.length) unfinished = (unfinished + text.slice(from)).slice(0, LONGEST_LINE);
  });
  stream?.on("end", () => unfinished && onLine(unfinished));
  return () => unfinished;
}

/** Forwards what a strategy prints, with its name in front, up to a limit. */
export class OutputRelay {
  #left = MOST_CHARACTERS;

  constructor(
    public name: string,
    private readonly onOutput: (line: string) => void,
  ) {}

  pass(line: string): void {
    if (this.#left <= 0) return;
    const prefix = `[${printable(this.name)}] `;
    const text = prefix + printable(line.trimEnd().replaceAll("\t", "    "));
    this.onOutput(text);
    this.#left -= text.length + 1;
    if (this.#left <= 0)
      this.onOutput(`${prefix}(It has printed too much, so its further output is dropped.)`);
  }
}
