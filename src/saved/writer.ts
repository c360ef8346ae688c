import {
  closeSync,
  fstatSync,
  openSync,
  realpathSync,
  type Stats,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { fileProblem, HangmanError, isDiskFull } from "../system/errors.js";
import { FileDrafts, replaceFiles, writingDraft } from "../system/file-drafts.js";
import { printable } from "../system/text.js";
import type { Header, SavedGame } from "./format.js";
import { openRun } from "./reader.js";

const FLUSH_CHARACTERS = 2 ** 16;

function writingRun<Value>(path: string, write: () => Value): Value {
  try {
    return write();
  } catch (thrown) {
    const remedy = isDiskFull(thrown) ? "make room" : "make it writable, or move the file";
    throw new HangmanError(
      "WRITE_FAILED",
      `Cannot write to ${printable(path)}: ${fileProblem(thrown)}. The games saved so far are safe: ${remedy}, and go on with --resume.`,
    );
  }
}

const lineOf = (value: Header | SavedGame): string => `${JSON.stringify(value)}\n`;

/** Appends lines to a saved run. Whenever it is stopped, at most the last line is torn. */
export class RunWriter {
  #file: { readonly number: number; readonly opened: Stats; size: number } | undefined;
  /** After a failure nothing more is written, or a torn line would end up in the middle. */
  #failure: unknown;
  #isClosed = false;

  private constructor(
    private readonly path: string,
    private unwritten: string,
    private readonly writing = <Value>(write: () => Value): Value => writingRun(path, write),
  ) {}

  /** An older file stays as it is until the first games have been written beside it. */
  static create(path: string, header: Header): RunWriter {
    const writer = new RunWriter(path, lineOf(header));
    return statSync(path, { throwIfNoEntry: false })?.isFile() ? writer : writer.#open();
  }

  /** With `validBytes`, it goes on from the end of the last valid line. */
  static append(path: string, validBytes?: number): RunWriter {
    if (validBytes !== undefined) writingRun(path, () => truncateSync(path, validBytes));
    return new RunWriter(path, validBytes === undefined ? "" : "\n").#open();
  }

  /** Gives the file a new header and the games that `amend` returns, all at once or not at all. */
  static rewrite(
    path: string,
    header: Header,
    amend: (game: SavedGame) => SavedGame | undefined,
  ): Promise<void> {
    const target = realpathSync(path);
    return replaceFiles(async (drafts) => {
      const draft = drafts.add(target, lineOf(header));
      const writer = new RunWriter(draft, "", (write) => writingDraft(target, write)).#open();
      try {
        await (await openRun(path)).readGames((game) => {
          const amended = amend(game);
          if (amended) writer.add(lineOf(amended));
        });
      } finally {
        writer.close();
      }
    });
  }

  /** Whether the file holds this run, and no older one. */
  get isOpen(): boolean {
    return this.#file !== undefined;
  }

  /** False for a pipe or a device. */
  get isFile(): boolean {
    return this.#file?.opened.isFile() === true;
  }

  /** It never throws, so that a caller can finish with its games. A failure comes from `flush`. */
  add(line: string): void {
    this.unwritten += line;
    if (this.unwritten.length > FLUSH_CHARACTERS) this.#write();
  }

  flush(): void {
    this.#write();
    if (this.#failure) throw this.#failure;
  }

  /** If it throws, another call throws the same. */
  close(): void {
    try {
      this.flush();
      this.#requireSameFile();
    } finally {
      const file = this.#isClosed ? undefined : this.#file;
      this.#isClosed = true;
      if (file) this.writing(() => closeSync(file.number));
    }
  }

  #open(): RunWriter {
    const number = this.writing(() => openSync(this.path, "a"));
    const opened = fstatSync(number);
    this.#file = { number, opened, size: opened.size };
    this.flush();
    return this;
  }

  #write(): void {
    const bytes = Buffer.from(this.unwritten);
    this.unwritten = "";
    if (bytes.length === 0 || this.#failure) return;
    try {
      if (this.#file) this.#append(this.#file, bytes);
      else this.#replace(bytes);
    } catch (thrown) {
      this.#failure = thrown;
    }
  }

  #append(file: { readonly number: number; size: number }, bytes: Buffer): void {
    this.#requireSameFile();
    this.writing(() => writeFileSync(file.number, bytes));
    file.size += bytes.length;
  }

  #replace(bytes: Buffer): void {
    const drafts = new FileDrafts();
    try {
      drafts.add(
        this.writing(() => realpathSync(this.path)),
        bytes,
      );
      drafts.commit();
    } finally {
      drafts.cleanUp();
    }
    this.#open();
  }

  /** An editor, or `sed -i`, leaves us writing to a file that nobody can open any more. */
  #requireSameFile(): void {
    if (!this.#file?.opened.isFile()) return;
    const now = this.writing(() => statSync(this.path, { throwIfNoEntry: false }));
    if (now?.ino === this.#file.opened.ino && now.size === this.#file.size) return;
    throw new HangmanError(
      "WRITE_FAILED",
      `${printable(this.path)} was ${now ? "replaced or edited" : "deleted or moved"} during the run, so no more games can be saved in it. Go on with --resume, which plays whatever the file lacks.`,
    );
  }
}
