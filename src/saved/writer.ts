import {
  closeSync,
  existsSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import type { PlayedGame } from "../results/game.js";
import { fileProblem, HangmanError } from "../system/errors.js";
import { printable } from "../system/text.js";
import { type Header, isUnplayed, type SavedGame } from "./format.js";
import { eachLine, parseOrNull } from "./reader.js";

const FLUSH_CHARACTERS = 2 ** 16;

function badPath(path: string, problem: string): HangmanError {
  return new HangmanError("BAD_OUTPUT_PATH", `Cannot save to ${printable(path)}: ${problem}`);
}

function isSameFile(a: string, b: string): boolean {
  const [first, second] = [a, b].map((path) => (existsSync(path) ? statSync(path) : undefined));
  return first !== undefined && first.ino === second?.ino && first.dev === second.dev;
}

/** Makes sure, without changing anything, that a run could be saved at `path`. */
export function checkOutputPath(path: string, mayExist: boolean, inputs: readonly string[]): void {
  const exists = existsSync(path);
  if (path === "-")
    throw badPath(path, "standard output is for the report. Give --out a file's path.");
  if (inputs.some((input) => isSameFile(path, input)))
    throw badPath(path, "this run reads that file. Choose another path.");
  try {
    closeSync(openSync(path, exists ? "a" : "wx"));
    if (!exists) rmSync(path);
  } catch (thrown) {
    throw badPath(path, `${fileProblem(thrown)}. Choose another path for --out.`);
  }
  if (exists && !mayExist)
    throw badPath(path, "it exists. Use --resume to go on with it, or --force to overwrite it.");
}

function writing<Value>(path: string, write: () => Value): Value {
  try {
    return write();
  } catch (thrown) {
    throw new HangmanError(
      "WRITE_FAILED",
      `Cannot write to ${printable(path)}: ${fileProblem(thrown)}. The games saved so far are safe: make room, and go on with --resume.`,
    );
  }
}

/** Appends lines to a saved run. Whenever it is stopped, at most the last line is torn. */
export class RunWriter {
  readonly #path: string;
  readonly #file: number;
  #unwritten: string;

  private constructor(path: string, flags: "w" | "a", opening: string) {
    this.#path = path;
    this.#file = writing(path, () => openSync(path, flags));
    this.#unwritten = opening;
    this.flush();
  }

  static create(path: string, header: Header): RunWriter {
    return new RunWriter(path, "w", `${JSON.stringify(header)}\n`);
  }

  /** Goes on from the end of the last sound line. */
  static extend(path: string, soundBytes: number): RunWriter {
    writing(path, () => truncateSync(path, soundBytes));
    return new RunWriter(path, "a", "\n");
  }

  /** Replaces the file with a copy that lacks its unplayed games, and goes on from there. */
  static async withoutUnplayed(path: string): Promise<RunWriter> {
    const draft = `${path}.${process.pid}.tmp`;
    try {
      const writer = new RunWriter(draft, "w", "");
      await eachLine(path, (line, number) => {
        const game = parseOrNull<SavedGame>(line);
        if (number === 1 || (game !== null && !isUnplayed(game))) writer.#add(`${line}\n`);
        return undefined;
      });
      writer.flush();
      writer.close();
      writing(path, () => renameSync(draft, path));
    } finally {
      rmSync(draft, { force: true });
    }
    return new RunWriter(path, "a", "");
  }

  /** Returns a function that saves the strategy's games. By hand, as it runs for every game. */
  saverFor(strategy: string, claimWasFalse: boolean): (game: PlayedGame, word: string) => void {
    const opening = `{"strategy":${JSON.stringify(strategy)},"word":`;
    const closing = claimWasFalse ? ',"claimWasFalse":true}\n' : "}\n";
    return ({ trial, outcome, guesses, misses, forfeit }, word) => {
      const details = forfeit
        ? `,"reason":"${forfeit.reason}","error":${JSON.stringify(forfeit.error)}`
        : "";
      this.#add(
        `${opening}${JSON.stringify(word)},"trial":${trial},"outcome":"${outcome}","guesses":"${guesses}","misses":${misses}${details}${closing}`,
      );
    };
  }

  flush(): void {
    const text = this.#unwritten;
    this.#unwritten = "";
    if (text !== "") writing(this.#path, () => writeFileSync(this.#file, text));
  }

  close(): void {
    writing(this.#path, () => closeSync(this.#file));
  }

  #add(line: string): void {
    this.#unwritten += line;
    if (this.#unwritten.length > FLUSH_CHARACTERS) this.flush();
  }
}
