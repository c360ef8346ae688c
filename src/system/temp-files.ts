import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileProblem, HangmanError } from "./errors.js";
import { cleanUpByExit } from "./processes.js";

export interface TempFile {
  readonly path: string;
  remove(): void;
}

/** The environment variable that chooses the temporary folder. */
export function tempVariable(platform = process.platform): string {
  return platform === "win32" ? "TEMP" : "TMPDIR";
}

export function tempFileError(thrown: unknown): HangmanError {
  return new HangmanError(
    "WRITE_FAILED",
    `Cannot write a temporary file: ${fileProblem(thrown)}. Make room in the temporary folder, or set ${tempVariable()} to another one.`,
  );
}

/** Returns a function that removes a folder of ours. It is also removed when the process ends. */
export function removeByExit(folder: string): () => void {
  return cleanUpByExit(() => {
    try {
      // On Windows, a process holds its files for a moment after it has been ended.
      rmSync(folder, { recursive: true, force: true, maxRetries: 2 });
    } catch {
      // A folder that is left behind is no reason to lose a report.
    }
  });
}

/** Reports a failed write as the machine's fault, so that no strategy is blamed. */
export function writingTempFile<Value>(write: () => Value): Value {
  try {
    return write();
  } catch (thrown) {
    throw tempFileError(thrown);
  }
}

/** A path in a private folder that is removed at exit. With `content`, the file is written. */
export function tempFile(name: string, content?: string): TempFile {
  const folder = writingTempFile(() => mkdtempSync(join(tmpdir(), "hangman-")));
  const remove = removeByExit(folder);
  const path = join(folder, name);
  if (content !== undefined) writingTempFile(() => writeFileSync(path, content));
  return { path, remove };
}
