import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  statSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileProblem, HangmanError } from "../system/errors.js";
import { lock } from "../system/lock.js";
import { isSameFile, pathKey } from "../system/paths.js";
import { printable } from "../system/text.js";

export function badPath(path: string, problem: string): HangmanError {
  return new HangmanError("BAD_OUTPUT_PATH", `Cannot save to ${printable(path)}: ${problem}`);
}

/** Where the file is or will be, past every link. It throws if that cannot be written. */
export function writableTarget(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })) {
    closeSync(openSync(path, "a"));
    return realpathSync(path);
  }
  const folder = realpathSync(dirname(path));
  if (lstatSync(path, { throwIfNoEntry: false }))
    return writableTarget(resolve(folder, readlinkSync(path)));
  accessSync(folder, constants.W_OK);
  return join(folder, basename(path));
}

/** Whether writing to either path would write to one file, even if that does not exist yet. */
export function isSameTarget(path: string, other: string): boolean {
  try {
    return existsSync(path)
      ? isSameFile(path, other)
      : pathKey(writableTarget(path)) === pathKey(writableTarget(other));
  } catch {
    // A path that cannot be written is refused when it is opened.
    return false;
  }
}

/** Refuses a path that a strategy writes to as well. */
export function requireOtherFile(path: string, outputs: readonly string[]): void {
  if (outputs.some((output) => isSameTarget(path, output)))
    throw badPath(path, "a strategy of this run writes to that file. Choose another path.");
}

/** Keeps other runs from writing to the file that `flag` names. Returns a function that unlocks it. */
export async function lockTarget(path: string, flag: string): Promise<() => void> {
  let key: string;
  try {
    key = pathKey(writableTarget(path));
  } catch (thrown) {
    throw badPath(path, `${fileProblem(thrown)}. Choose another path for ${flag}.`);
  }
  const release = await lock(key);
  if (release) return release;
  throw badPath(
    path,
    "another run is writing to it. Wait for that to end, or choose another path.",
  );
}

/** Makes sure, changing nothing, that a run can be saved at `path`. Returns a function that unlocks it. */
export async function lockOutput(
  path: string,
  mayExist: boolean,
  inputs: readonly string[],
): Promise<() => void> {
  if (path === "-" || path === "")
    throw badPath(path, "standard output is for the report. Give --out a file's path.");
  if (inputs.some((input) => isSameFile(path, input)))
    throw badPath(path, "this run reads that file. Choose another path.");
  const release = await lockTarget(path, "--out");
  if (mayExist || !existsSync(path)) return release;
  release();
  throw badPath(
    path,
    "it already exists. Use --resume to continue that run, or --force to overwrite it.",
  );
}
