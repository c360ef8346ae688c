import { fstatSync, writeFileSync } from "node:fs";
import type { Streams } from "../play/frontend.js";
import { fileProblem, HangmanError } from "../system/errors.js";
import { printable } from "../system/text.js";
import type { OutputFile } from "./output-file.js";

/** A command's streams and signals. A test passes its own. */
export interface Environment extends Streams {
  readonly stderr: NodeJS.WriteStream;
  /** From now on, Ctrl-C and similar signals abort the returned signal. */
  catchInterrupts(): AbortSignal;
}

/** The reason that an aborted command is given. */
export class Interrupted extends Error {
  constructor(readonly exitCode: number) {
    super("Interrupted.");
  }
}

export const cannotWrite = (thrown: unknown): string =>
  `Cannot write the output: ${fileProblem(thrown)}. Make room, or send it somewhere else.`;

/** One command's output and exit status. */
export class Io {
  exitCode = 0;
  /** It takes the place of standard output. */
  outputFile: OutputFile | undefined;
  readonly #notes = new Set<string>();

  constructor(readonly environment: Environment) {}

  get wantsColor(): boolean {
    const { NO_COLOR, TERM } = process.env;
    const isTerminal = !this.outputFile && this.environment.stdout.isTTY === true;
    return isTerminal && !NO_COLOR && TERM !== "dumb";
  }

  /** The options that pass on a run's notes and output, and let Ctrl-C stop it. */
  listeners(): { signal: AbortSignal; onNote: Io["note"]; onOutput: Io["tell"] } {
    return { signal: this.environment.catchInterrupts(), onNote: this.note, onOutput: this.tell };
  }

  print(text: string): void {
    if (this.outputFile) this.outputFile.write(text);
    else this.#printToStandardOutput(text);
  }

  #printToStandardOutput(text: string): void {
    const { stdout } = this.environment;
    try {
      // When writing to a file, Node's stream does not report a write that was cut short.
      if (stdout === process.stdout && fstatSync(1).isFile()) writeFileSync(1, text);
      else stdout.write(text);
    } catch (thrown) {
      throw new HangmanError("WRITE_FAILED", cannotWrite(thrown));
    }
  }

  printLines(lines: readonly string[]): void {
    this.print(`${lines.join("\n")}\n`);
  }

  /** A line on standard error, in place of any progress bar. */
  readonly tell = (message: string): void => {
    const { stderr } = this.environment;
    stderr.write(`${stderr.isTTY ? "\r\x1b[K" : ""}${printable(message)}\n`);
  };

  /** A note that comes during a run may also be in its report, and is shown once. */
  readonly note = (message: string): void => {
    if (!this.#notes.has(message)) this.tell(`note: ${message}`);
    this.#notes.add(message);
  };
}
