import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { tempFileError } from "./errors.js";
import { cleanUpByExit } from "./processes.js";

export interface TempFile {
  readonly path: string;
  remove(): void;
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
  const remove = cleanUpByExit(() => rmSync(folder, { recursive: true, force: true }));
  const path = join(folder, name);
  if (content !== undefined) writingTempFile(() => writeFileSync(path, content));
  return { path, remove };
}
