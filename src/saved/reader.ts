import { createReadStream } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { shownSpec } from "../plugin/source.js";
import { type Failure, fileProblem, HangmanError } from "../system/errors.js";
import { printable, quote } from "../system/text.js";
import { announceFiles } from "../system/used-files.js";
import { listLabel } from "../words/load.js";
import {
  FORMAT,
  type Header,
  isValidGame,
  isValidHeader,
  migrated,
  type SavedGame,
  startFailureIn,
  VERSION,
} from "./format.js";
import { followsTheRules } from "./verify-game.js";

const LONGEST_LINE = 2 ** 22;
const LINE_FEED = 10;
const GZIP_FIRST_BYTE = 0x1f;

export interface FileEnding {
  /** The offset at which the last valid line ends, before its line feed. */
  readonly validBytes: number;
  /** The number of a last line that was cut short, as when a run is killed. */
  readonly incompleteLine?: number;
  /** Why strategies could not start or go on, by their names. */
  readonly failures: ReadonlyMap<string, Failure>;
}

/** A saved run whose header has been read. It may be a pipe, so its games can be read only once. */
export interface SavedRun {
  readonly path: string;
  readonly header: Header;
  readonly isGzipped: boolean;
  /** Streams the games. Only the last line may be damaged. */
  readGames(onGame: (game: SavedGame, line: number) => void): Promise<FileEnding>;
  /** For a run whose games are not read. */
  close(): Promise<unknown>;
}

export function badRunFile(path: string, line: number, problem: string): HangmanError {
  return new HangmanError("BAD_RUN_FILE", `${listLabel(path)}, line ${line}: ${problem}`);
}

async function* chunksOf(path: string, onGzip: () => void): AsyncGenerator<Buffer> {
  try {
    const stream =
      path === "-" ? process.stdin : createReadStream(path, { highWaterMark: 2 ** 18 });
    const chunks: AsyncIterableIterator<Buffer> = stream[Symbol.asyncIterator]();
    const first: Buffer = (await chunks.next()).value ?? Buffer.alloc(0);
    const all = (async function* (): AsyncGenerator<Buffer> {
      try {
        yield first;
        yield* chunks;
      } finally {
        stream.destroy();
      }
    })();
    if (first[0] !== GZIP_FIRST_BYTE) return yield* all;
    onGzip();
    yield* pipeline(Readable.from(all), createGunzip({ chunkSize: 2 ** 18 }), () => {});
  } catch (thrown) {
    throw new HangmanError(
      "BAD_RUN_FILE",
      `Cannot read ${printable(listLabel(path))}: ${fileProblem(thrown)}. Give a file saved by hangman bench --out.`,
    );
  }
}

/** Whether a file starts as a saved run does, even one that is damaged or from a later release. */
export async function isSavedRun(path: string): Promise<boolean> {
  const mark = new RegExp(`^\\s*\\{.*"format"\\s*:\\s*"${FORMAT}"`);
  const chunks = chunksOf(path, () => {});
  const first = await chunks.next().catch(() => undefined);
  await chunks.return(undefined);
  return mark.test(String(first?.value));
}

interface Line {
  readonly text: string;
  readonly number: number;
  /** The offset of its end. */
  readonly end: number;
}

/** Lines in batches, since a promise for each would take longer than parsing it. The first is alone. */
async function* linesOf(path: string, onGzip: () => void): AsyncGenerator<Line[]> {
  let carried: Buffer = Buffer.alloc(0);
  let offset = 0;
  let number = 0;
  for await (const chunk of chunksOf(path, onGzip)) {
    const bytes = Buffer.concat([carried, chunk]);
    const lines: Line[] = [];
    let start = 0;
    for (let end = bytes.indexOf(LINE_FEED); end >= 0; end = bytes.indexOf(LINE_FEED, start)) {
      lines.push({ text: bytes.toString("utf8", start, end), number: ++number, end: offset + end });
      start = end + 1;
      if (number === 1) yield lines.splice(0);
    }
    if (lines.length > 0) yield lines;
    offset += start;
    carried = bytes.subarray(start);
    if (carried.length > LONGEST_LINE)
      throw badRunFile(path, number + 1, "this line is too long to be part of a saved run.");
  }
  yield [{ text: carried.toString(), number: number + 1, end: offset + carried.length }];
}

function parseOrNull<Value>(line: string): Value | null {
  try {
    return JSON.parse(line);
  } catch {
    return null;
  }
}

/** Its lists, and every part of a spec that could be a path, such as a model's log. */
const filesNamedIn = ({ settings: { words, known, weights }, strategies }: Header): string[] => [
  ...[words, known, weights ?? words].map(({ name }) => name),
  ...strategies.flatMap(({ spec }) =>
    spec ? [spec, ...spec.split(/[,=]/), ...spec.split(/[\s,=:]/)] : [],
  ),
];

function parseHeader(path: string, line: string): Header {
  const header = parseOrNull<Header>(line.replace(/^\ufeff/, ""));
  const refuse = (problem: string): never => {
    throw badRunFile(path, 1, problem);
  };
  if (header?.format !== FORMAT)
    return refuse("this is not a saved run. Make one with hangman bench --out <file>.");
  if (header.version > VERSION)
    refuse(
      `it is in format version ${Number(header.version)}, which is newer than this program's ${VERSION}. Upgrade hangman-arena.`,
    );
  if (header.version !== VERSION || !isValidHeader(header))
    refuse("the header is damaged. Restore the file from a copy, or run it again.");
  announceFiles(filesNamedIn(header));
  // Earlier releases saved the whole of a server's address.
  const strategies = header.strategies.map((it) => ({
    ...it,
    name: shownSpec(it.name),
    spec: it.spec && shownSpec(it.spec),
  }));
  return migrated({ ...header, strategies });
}

const REMEDY = "Delete it; bench --resume will then play its game again.";

function problemWith(game: SavedGame, text: string, header: Header): string | undefined {
  if (!isValidGame(game, header))
    return text.startsWith(`{"format":"${FORMAT}"`)
      ? "a second run begins here. Give compare each run's own file."
      : `this line is damaged. ${REMEDY}`;
  if (followsTheRules(game, header.settings)) return undefined;
  return `this line is damaged: its outcome or misses do not follow from ${quote(game.word)} and its guesses. ${REMEDY}`;
}

export async function openRun(path: string): Promise<SavedRun> {
  let isGzipped = false;
  const batches = linesOf(path, () => {
    isGzipped = true;
  });
  const close = (): Promise<unknown> => batches.return(undefined);
  const [first]: Line[] = (await batches.next()).value;
  const header = await Promise.resolve(first.text)
    .then((text) => parseHeader(path, text))
    .catch((thrown) => close().then(() => Promise.reject(thrown)));

  async function readGames(onGame: (game: SavedGame, line: number) => void): Promise<FileEnding> {
    let validBytes = first.end;
    let incompleteLine: number | undefined;
    const failures = new Map(
      header.strategies.flatMap(({ name, failure }) => (failure ? [[name, failure]] : [])),
    );
    for await (const lines of batches) {
      for (const { text, number, end } of lines) {
        if (text.trim() === "") continue;
        if (incompleteLine !== undefined)
          throw badRunFile(path, incompleteLine, `this line is damaged. ${REMEDY}`);
        const game = parseOrNull<SavedGame>(text);
        if (game === null) {
          incompleteLine = number;
          continue;
        }
        if (typeof game.strategy === "string")
          (game as { strategy: string }).strategy = shownSpec(game.strategy);
        const problem = problemWith(game, text, header);
        if (problem) throw badRunFile(path, number, problem);
        const failure = startFailureIn(game);
        if (failure) failures.set(game.strategy, failure);
        else onGame(game, number);
        validBytes = end;
      }
    }
    return { validBytes, incompleteLine, failures };
  }
  return { path, header, isGzipped, readGames, close };
}
