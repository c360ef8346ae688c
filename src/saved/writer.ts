import {
  chmodSync,
  chownSync,
  closeSync,
  fstatSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { fileProblem, HangmanError, isDiskFull } from "../system/errors.js";
import { printable } from "../system/text.js";
import type { Header, SavedGame } from "./format.js";
import { openRun } from "./reader.js";

const FLUSH_CHARACTERS = 2 ** 16;

function writing<Value>(what: string, write: () => Value): Value {
  try {
    return write();
  } catch (thrown) {
    if (thrown instanceof HangmanError) throw thrown;
    const remedy = isDiskFull(thrown) ? "make room" : "make it writable, or move the file";
    throw new HangmanError(
      "WRITE_FAILED",
      `Cannot write to ${printable(what)}: ${fileProblem(thrown)}. The games saved so far are safe: ${remedy}, and go on with --resume.`,
    );
  }
}

/** Puts the draft in the file's place, with the file's permissions and, where that is allowed, owner. */
function replace(file: string, draft: string): void {
  const { mode, uid, gid } = statSync(file);
  if (process.getuid?.() === 0) chownSync(draft, uid, gid);
  chmodSync(draft, mode);
  renameSync(draft, file);
}

/** Appends lines to a saved run. Whenever it is stopped, at most the last line is torn. */
export class RunWriter {
  readonly #file: number;
  readonly #opened: Stats;
  #size: number;
  #unwritten: string;
  /** After a failure nothing more is written, or a torn line would end up in the middle. */
  #failure: unknown;

  private constructor(
    private readonly path: string,
    open: () => number,
    opening: string,
    private readonly label = path,
  ) {
    this.#file = writing(label, open);
    this.#opened = fstatSync(this.#file);
    this.#size = this.#opened.size;
    this.#unwritten = opening;
    this.flush();
  }

  static create(path: string, header: Header): RunWriter {
    return new RunWriter(path, () => openSync(path, "w"), `${JSON.stringify(header)}\n`);
  }

  /** With `validBytes`, it goes on from the end of the last valid line. */
  static append(path: string, validBytes?: number): RunWriter {
    if (validBytes !== undefined) writing(path, () => truncateSync(path, validBytes));
    return new RunWriter(path, () => openSync(path, "a"), validBytes === undefined ? "" : "\n");
  }

  /** Gives the file a new header and the games that `amend` returns, all at once or not at all. */
  static async rewrite(
    path: string,
    header: Header,
    amend: (game: SavedGame) => SavedGame | undefined,
  ): Promise<void> {
    const file = realpathSync(path);
    const draft = `${file}.${process.pid}.tmp`;
    const label = `the folder ${dirname(file)}, where a new copy of ${path} is needed`;
    const open = (): number => openSync(draft, "w", 0o600);
    const writer = new RunWriter(draft, open, `${JSON.stringify(header)}\n`, label);
    try {
      await (await openRun(path)).readGames((game) => {
        const amended = amend(game);
        if (amended) writer.add(`${JSON.stringify(amended)}\n`);
      });
      writer.close();
      writing(label, () => replace(file, draft));
    } finally {
      rmSync(draft, { force: true });
    }
  }

  /** False for a pipe or a device. */
  get isFile(): boolean {
    return this.#opened.isFile();
  }

  /** It never throws, so that a caller can finish with its games. A failure comes from `flush`. */
  add(line: string): void {
    this.#unwritten += line;
    if (this.#unwritten.length > FLUSH_CHARACTERS) this.#write();
  }

  flush(): void {
    this.#write();
    if (this.#failure) throw this.#failure;
  }

  close(): void {
    try {
      this.flush();
      this.#requireSameFile();
    } finally {
      writing(this.label, () => closeSync(this.#file));
    }
  }

  #write(): void {
    const bytes = Buffer.from(this.#unwritten);
    this.#unwritten = "";
    if (bytes.length === 0 || this.#failure) return;
    try {
      this.#requireSameFile();
      writing(this.label, () => writeFileSync(this.#file, bytes));
      this.#size += bytes.length;
    } catch (thrown) {
      this.#failure = thrown;
    }
  }

  /** An editor, or `sed -i`, leaves us writing to a file that nobody can open any more. */
  #requireSameFile(): void {
    if (!this.isFile) return;
    const now = writing(this.label, () => statSync(this.path, { throwIfNoEntry: false }));
    if (now?.ino === this.#opened.ino && now.size === this.#size) return;
    throw new HangmanError(
      "WRITE_FAILED",
      `${printable(this.path)} was ${now ? "replaced or edited" : "deleted or moved"} during the run, so no more games can be saved in it. Go on with --resume, which plays whatever the file lacks.`,
    );
  }
}
