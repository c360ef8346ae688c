import { fstatSync, writeFileSync } from "node:fs";
import { failureOf, fileProblem, HangmanError, isOutage, messageOf } from "../system/errors.js";
import { printable } from "../system/text.js";

const cannotWrite = (thrown: unknown): string =>
  `Cannot write the output: ${fileProblem(thrown)}. Make room, or send it somewhere else.`;

export function print(text: string): void {
  try {
    // Node's stream for a file takes a write that was cut short for a whole one.
    if (fstatSync(1).isFile()) writeFileSync(1, text);
    else process.stdout.write(text);
  } catch (thrown) {
    throw new HangmanError("WRITE_FAILED", cannotWrite(thrown));
  }
}

export function printLines(lines: readonly string[]): void {
  print(`${lines.join("\n")}\n`);
}

/** A line on standard error, in place of any progress bar. */
export function tell(message: string): void {
  process.stderr.write(`${process.stderr.isTTY ? "\r\x1b[K" : ""}${printable(message)}\n`);
}

export function note(message: string): void {
  tell(`note: ${message}`);
}

export function wantsColor(): boolean {
  const { NO_COLOR, TERM } = process.env;
  return process.stdout.isTTY === true && !NO_COLOR && TERM !== "dumb";
}

/** A reader that has seen enough, as `head` does, is no error. */
export function endQuietlyOnClosedPipe(): void {
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") process.exit();
    tell(`error: ${cannotWrite(error)}`);
    process.exit(1);
  });
}

/** Thrown into whatever is running when a signal comes. */
export class Interrupted extends Error {
  constructor(readonly exitCode: number) {
    super("Interrupted.");
  }
}

function exitCodeFor(thrown: unknown): number {
  const { code, exitCode } = (thrown ?? {}) as { code?: unknown; exitCode?: number };
  // Commander has printed its own message.
  if (String(code).startsWith("commander.")) return exitCode === 0 ? 0 : 2;
  for (const line of `error: ${messageOf(thrown)}`.split(/\n(?= {2})/)) tell(line);
  return thrown instanceof HangmanError && !isOutage(failureOf(thrown)) ? 2 : 1;
}

export function reportFailure(thrown: unknown): void {
  if (!(thrown instanceof Interrupted)) process.exitCode = exitCodeFor(thrown);
  // Input that is still awaited would keep the process alive, so it exits once its output is written.
  else process.stdout.write("", () => process.exit(thrown.exitCode));
}
