import { createReadStream } from "node:fs";
import { fileProblem, HangmanError } from "../system/errors.js";
import { printable } from "../system/text.js";
import {
  FORMAT,
  type Header,
  isSoundGame,
  isSoundHeader,
  type SavedGame,
  VERSION,
} from "./format.js";

const LONGEST_LINE = 2 ** 22;
const LINE_FEED = 10;

export function badRunFile(path: string, line: number, problem: string): HangmanError {
  return new HangmanError("BAD_RUN_FILE", `${printable(path)}, line ${line}: ${problem}`);
}

async function* chunksOf(path: string): AsyncGenerator<Buffer> {
  try {
    yield* createReadStream(path, { highWaterMark: 2 ** 18 });
  } catch (thrown) {
    throw new HangmanError(
      "BAD_RUN_FILE",
      `Cannot read ${printable(path)}: ${fileProblem(thrown)}. Give a file saved by hangman bench --out.`,
    );
  }
}

/** Streams a file's lines, each with its number and the offset of its end, until `onLine` says stop. */
export async function eachLine(
  path: string,
  onLine: (line: string, number: number, end: number) => "stop" | undefined,
): Promise<void> {
  let carried: Buffer = Buffer.alloc(0);
  let offset = 0;
  let number = 0;
  for await (const chunk of chunksOf(path)) {
    const bytes = Buffer.concat([carried, chunk]);
    let start = 0;
    for (let end = bytes.indexOf(LINE_FEED); end >= 0; end = bytes.indexOf(LINE_FEED, start)) {
      if (onLine(bytes.toString("utf8", start, end), ++number, offset + end) === "stop") return;
      start = end + 1;
    }
    offset += start;
    carried = bytes.subarray(start);
    if (carried.length > LONGEST_LINE)
      throw badRunFile(path, number + 1, "this line is too long to be part of a saved run.");
  }
  if (carried.length > 0) onLine(carried.toString(), ++number, offset + carried.length);
}

export function parseOrNull<Value>(line: string): Value | null {
  try {
    return JSON.parse(line);
  } catch {
    return null;
  }
}

export async function readHeader(path: string): Promise<Header> {
  let first = "";
  await eachLine(path, (line) => {
    first = line.replace(/^\ufeff/, "");
    return "stop";
  });
  const header = parseOrNull<Header>(first);
  if (header?.format !== FORMAT)
    throw badRunFile(path, 1, "this is not a saved run. Make one with hangman bench --out <file>.");
  if (header.version > VERSION) {
    throw badRunFile(
      path,
      1,
      `it is in format version ${Number(header.version)}, which is newer than this program's ${VERSION}. Upgrade hangman-arena.`,
    );
  }
  if (header.version !== VERSION || !isSoundHeader(header))
    throw badRunFile(
      path,
      1,
      "the header is damaged. Restore the file from a copy, or run it again.",
    );
  return header;
}

export interface Tail {
  /** The offset at which the last sound line ends, before its line feed. */
  readonly soundBytes: number;
  /** The number of a last line that was cut short, as when a run is killed. */
  readonly tornLine?: number;
}

/** Streams the games. Only the last line may be damaged. */
export async function readGames(
  path: string,
  header: Header,
  onGame: (game: SavedGame, line: number) => void,
): Promise<Tail> {
  let soundBytes = 0;
  let tornLine: number | undefined;
  const damaged = (line: number): HangmanError =>
    badRunFile(
      path,
      line,
      "this line is damaged. Delete it; bench --resume will then play its game again.",
    );
  await eachLine(path, (line, number, end) => {
    if (number > 1) {
      if (line.trim() === "") return undefined;
      if (tornLine !== undefined) throw damaged(tornLine);
      const game = parseOrNull<SavedGame>(line);
      if (game === null) {
        tornLine = number;
        return undefined;
      }
      if (!isSoundGame(game, header)) {
        throw line.startsWith(`{"format":"${FORMAT}"`)
          ? badRunFile(path, number, "a second run begins here. Give compare each run's own file.")
          : damaged(number);
      }
      onGame(game, number);
    }
    soundBytes = end;
    return undefined;
  });
  return { soundBytes, tornLine };
}
