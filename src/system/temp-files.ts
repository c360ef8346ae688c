import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { tempFileError } from "./errors.js";
import { cleanUpByExit } from "./processes.js";

export interface TempFile {
  readonly path: string;
  remove(): void;
}

/** Does something to a temporary file. If that fails, it is no strategy's fault. */
export function writingTempFile<Value>(write: () => Value): Value {
  try {
    return write();
  } catch (thrown) {
    throw tempFileError(thrown);
  }
}

/** A private path, of a file that does not outlive this process. With `content`, it is written. */
export function tempFile(name: string, content?: string): TempFile {
  const folder = writingTempFile(() => mkdtempSync(join(tmpdir(), "hangman-")));
  const remove = cleanUpByExit(() => rmSync(folder, { recursive: true, force: true }));
  const path = join(folder, name);
  if (content !== undefined) writingTempFile(() => writeFileSync(path, content));
  return { path, remove };
}
