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
import { printable } from "../system/text.js";

export function badPath(path: string, problem: string): HangmanError {
  return new HangmanError("BAD_OUTPUT_PATH", `Cannot save to ${printable(path)}: ${problem}`);
}

export function isSameFile(a: string, b: string): boolean {
  const [first, second] = [a, b].map((path) => (existsSync(path) ? statSync(path) : undefined));
  return first !== undefined && first.ino === second?.ino && first.dev === second.dev;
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

/** Refuses a path that a strategy writes to as well, even if the file does not exist yet. */
export function requireOtherFile(path: string, outputs: readonly string[]): void {
  const isShared = (output: string): boolean => {
    try {
      return existsSync(path)
        ? isSameFile(path, output)
        : writableTarget(path) === writableTarget(output);
    } catch {
      // A path that cannot be written is refused when it is opened.
      return false;
    }
  };
  if (outputs.some(isShared))
    throw badPath(path, "a strategy of this run writes to that file. Choose another path.");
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
  let target: string;
  try {
    target = writableTarget(path);
  } catch (thrown) {
    throw badPath(path, `${fileProblem(thrown)}. Choose another path for --out.`);
  }
  const release = await lock(target);
  if (!release)
    throw badPath(
      path,
      "another run is writing to it. Wait for that to end, or choose another path.",
    );
  if (mayExist || !existsSync(path)) return release;
  release();
  throw badPath(
    path,
    "it already exists. Use --resume to continue that run, or --force to overwrite it.",
  );
}
