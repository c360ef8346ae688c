// The file behind --output.
import { closeSync, openSync, statSync, writeFileSync } from "node:fs";
import { isCode } from "../plugin/file.js";
import { badPath, isSameTarget, lockTarget } from "../saved/output-path.js";
import { isSavedRun } from "../saved/reader.js";
import { fileProblem, HangmanError } from "../system/errors.js";
import { expandPatterns, isSameFile } from "../system/paths.js";
import { printable } from "../system/text.js";
import { filesOfList } from "../words/list-files.js";

/** The flags of any command that bear on its output file. */
interface OutputFlags {
  readonly output: string;
  readonly format?: string;
  readonly perGame?: boolean;
  readonly out?: string;
  readonly words?: string;
  readonly known?: string;
  readonly weights?: string;
}

/** Without it, Excel reads a CSV in the computer's old code page. */
const BYTE_ORDER_MARK = "\uFEFF";

function refusal(path: string, problem: string): HangmanError {
  return badPath(path, `${problem}. Choose another path for --output.`);
}

function requireNotRead(path: string, inputs: readonly (string | undefined)[]): void {
  const files = inputs.flatMap((input) => (input === undefined ? [] : filesOfList(input)));
  if (files.some((file) => isSameFile(path, file)))
    throw refusal(path, "this command reads that file");
}

/** A file that exists is left untouched until there is something to write. */
export class OutputFile {
  #file: number | undefined;

  private constructor(
    private readonly path: string,
    private readonly opening: string,
    private readonly unlock?: () => void,
  ) {}

  /** Refuses a path that cannot be written, or at which a report would destroy something. */
  static async lock(flags: OutputFlags, args: readonly string[]): Promise<OutputFile> {
    const { output: path, out, words, known, weights } = flags;
    const opening = flags.perGame || flags.format === "csv" ? BYTE_ORDER_MARK : "";
    if (path === "-" || path === "") throw refusal(path, "that is not the name of a file");
    if (out !== undefined && isSameTarget(path, out))
      throw refusal(path, "--out saves the games in that file");
    try {
      const stats = statSync(path, { throwIfNoEntry: false });
      if (stats?.isDirectory() || /[\\/]$/.test(path)) throw refusal(path, "it is a folder");
      // A pipe or a device holds nothing to lose, and opening it to check would disturb it.
      if (stats?.isFile() === false) return new OutputFile(path, opening);
      if (stats && (await isSavedRun(path))) throw refusal(path, "it is a saved run");
      requireNotRead(path, [words, known, weights, ...expandPatterns(args)]);
      if (stats && isCode(path)) throw refusal(path, "it is a program");
    } catch (thrown) {
      throw thrown instanceof HangmanError ? thrown : refusal(path, fileProblem(thrown));
    }
    return new OutputFile(path, opening, await lockTarget(path, "--output"));
  }

  /** For a list that no flag or argument names. */
  requireOtherThan(list: string): void {
    requireNotRead(this.path, [list]);
  }

  write(text: string): void {
    const opening = this.#file === undefined ? this.opening : "";
    try {
      this.#file ??= openSync(this.path, "w");
      writeFileSync(this.#file, opening + text);
    } catch (thrown) {
      throw new HangmanError(
        "WRITE_FAILED",
        `Cannot write ${printable(this.path)}: ${fileProblem(thrown)}. Make room, or choose another path for --output.`,
      );
    }
  }

  close(): void {
    if (this.#file !== undefined) closeSync(this.#file);
    this.unlock?.();
  }
}
