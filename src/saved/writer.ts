import {
  chmodSync,
  chownSync,
  closeSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import type { PlayedGame } from "../game/record.js";
import { fileProblem, HangmanError } from "../system/errors.js";
import { printable } from "../system/text.js";
import type { Header, SavedGame } from "./format.js";
import { openRun } from "./reader.js";

const FLUSH_CHARACTERS = 2 ** 16;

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

/** Puts the draft in the file's place, with the file's permissions and, where that is allowed, owner. */
function replace(file: string, draft: string): void {
  const { mode, uid, gid } = statSync(file);
  if (process.getuid?.() === 0) chownSync(draft, uid, gid);
  chmodSync(draft, mode);
  renameSync(draft, file);
}

/** Appends lines to a saved run. Whenever it is stopped, at most the last line is torn. */
export class RunWriter {
  readonly #path: string;
  readonly #file: number;
  #unwritten: string;

  private constructor(path: string, flags: "w" | "a", opening: string, mode?: number) {
    this.#path = path;
    this.#file = writing(path, () => openSync(path, flags, mode));
    this.#unwritten = opening;
    this.flush();
  }

  static create(path: string, header: Header, mode?: number): RunWriter {
    return new RunWriter(path, "w", `${JSON.stringify(header)}\n`, mode);
  }

  /** Goes on from the end of the last sound line. */
  static extend(path: string, validBytes: number): RunWriter {
    writing(path, () => truncateSync(path, validBytes));
    return new RunWriter(path, "a", "\n");
  }

  /** Gives the file a new header and the games that `amend` returns, all at once or not at all. */
  static async rewrite(
    path: string,
    header: Header,
    amend: (game: SavedGame) => SavedGame | undefined,
  ): Promise<RunWriter> {
    const file = realpathSync(path);
    const draft = `${file}.${process.pid}.tmp`;
    try {
      const writer = RunWriter.create(draft, header, 0o600);
      await (await openRun(path)).readGames((game) => {
        const amended = amend(game);
        if (amended) writer.#add(`${JSON.stringify(amended)}\n`);
      });
      writer.close();
      writing(path, () => replace(file, draft));
    } finally {
      rmSync(draft, { force: true });
    }
    return new RunWriter(path, "a", "");
  }

  /** The lines are put together by hand, as this runs for every game. */
  saverFor(
    strategy: string,
    claimWasFalse: boolean,
    notes: ReadonlySet<string>,
  ): (game: PlayedGame, word: string) => void {
    const opening = `{"strategy":${JSON.stringify(strategy)},"word":`;
    const closing = claimWasFalse ? ',"claimWasFalse":true}\n' : "}\n";
    let notesSaved = 0;
    return ({ trial, outcome, guesses, named, misses, forfeit }, word) => {
      const news = notes.size > notesSaved ? [...notes].slice(notesSaved) : undefined;
      const details =
        named || forfeit || news
          ? `,${JSON.stringify({ named, ...forfeit, notes: news }).slice(1, -1)}`
          : "";
      notesSaved = notes.size;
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
    try {
      this.flush();
    } finally {
      writing(this.#path, () => closeSync(this.#file));
    }
  }

  #add(line: string): void {
    this.#unwritten += line;
    if (this.#unwritten.length > FLUSH_CHARACTERS) this.flush();
  }
}
