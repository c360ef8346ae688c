// The file behind --output.
import {
  accessSync,
  appendFileSync,
  closeSync,
  constants,
  openSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { isCode } from "../plugin/file.js";
import { badPath, isSameTarget, lockTarget, writableTarget } from "../saved/output-path.js";
import { isSavedRun } from "../saved/reader.js";
import { fileProblem, HangmanError } from "../system/errors.js";
import { FileDrafts, writingDraft } from "../system/file-drafts.js";
import { expandPatterns, isSameFile } from "../system/paths.js";
import { printable } from "../system/text.js";
import { type FileUse, onFilesUsed } from "../system/used-files.js";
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

function requireUnused(path: string, used: readonly string[], use: FileUse = "reads"): void {
  // A file that is not there yet matters only if something else will write it.
  const isSame = use === "reads" ? isSameFile : isSameTarget;
  if (used.flatMap(filesOfList).some((file) => isSame(path, file)))
    throw refusal(path, `this command or its run ${use} that file`);
}

/** Where a command's text goes until the command is done. */
export interface OutputFile {
  write(text: string): void;
  /** Puts what was written in the file's place. If nothing was, the file is left as it is. */
  commit(): void;
  close(): void;
}

/** A pipe or a device holds nothing to lose, and opening it to check would disturb it. */
function streamAt(path: string, opening: string): OutputFile {
  let file: number | undefined;
  return {
    write(text) {
      const whole = file === undefined ? opening + text : text;
      try {
        file ??= openSync(path, "w");
        writeFileSync(file, whole);
      } catch (thrown) {
        throw new HangmanError(
          "WRITE_FAILED",
          `Cannot write ${printable(path)}: ${fileProblem(thrown)}. Make room, or choose another path for --output.`,
        );
      }
    },
    commit() {},
    close: () => file !== undefined && closeSync(file),
  };
}

async function fileAt(path: string, opening: string): Promise<OutputFile> {
  const unlock = await lockTarget(path, "--output");
  const target = writableTarget(path);
  const drafts = new FileDrafts();
  let draft: string | undefined;
  let failure: unknown;
  onFilesUsed((used, use) => requireUnused(path, used, use));
  return {
    write(text) {
      try {
        draft ??= drafts.add(target, opening);
        writingDraft(target, () => appendFileSync(draft as string, text));
      } catch (thrown) {
        failure = thrown;
        throw thrown;
      }
    },
    commit() {
      if (failure) throw failure;
      drafts.commit();
    },
    close() {
      onFilesUsed(undefined);
      drafts.cleanUp();
      unlock();
    },
  };
}

/** Refuses a path that cannot be written, or at which a report would destroy something. */
export async function lockOutputFile(
  flags: OutputFlags,
  args: readonly string[],
): Promise<OutputFile> {
  const { output: path, out, words, known, weights } = flags;
  const opening = flags.perGame || flags.format === "csv" ? BYTE_ORDER_MARK : "";
  if (path === "-" || path === "") throw refusal(path, "that is not the name of a file");
  if (out !== undefined && isSameTarget(path, out))
    throw refusal(path, "--out saves the games in that file");
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory() || /[\\/]$/.test(path)) throw refusal(path, "it is a folder");
    if (stats?.isFile() === false) return streamAt(path, opening);
    if (stats && (await isSavedRun(path))) throw refusal(path, "it is a saved run");
    requireUnused(path, [words ?? [], known ?? [], weights ?? [], expandPatterns(args)].flat());
    if (stats && isCode(path)) throw refusal(path, "it is a program");
    // The draft is written beside the file.
    accessSync(dirname(writableTarget(path)), constants.W_OK);
  } catch (thrown) {
    throw thrown instanceof HangmanError ? thrown : refusal(path, fileProblem(thrown));
  }
  return fileAt(path, opening);
}
