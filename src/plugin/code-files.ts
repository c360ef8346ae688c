// The files that make up a strategy, so that an edit to any of them is noticed.
import { createHash, type Hash } from "node:crypto";
import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type * as Jiti from "jiti";
import { HangmanError } from "../system/errors.js";
import { loadNow } from "../system/package.js";
import { isFile } from "../system/paths.js";
import { printable } from "../system/text.js";
import { isCode, OTHER_CODE } from "./file.js";
import { pythonImports } from "./python.js";
import type { Source } from "./source-types.js";

const CHUNK_BYTES = 2 ** 20;

/** Such a file takes a while to read, so it is hashed only for a run that is saved. */
export const isLarge = (path: string): boolean => statSync(path).size >= 2 ** 28;

export const isLog = (path: string): boolean =>
  /(^|[._-])logs?(\.(txt|jsonl?|csv))?$|\.(out|err)$/i.test(basename(path)) &&
  (statSync(path).mode & 0o100) === 0;

/** Adds a file's first bytes, or all of them, a chunk at a time. */
function addFile(hash: Hash, path: string, size = statSync(path).size): Hash {
  const chunk = Buffer.allocUnsafe(Math.min(size, CHUNK_BYTES));
  const file = openSync(path, "r");
  try {
    for (let left = size, read = 1; left > 0 && read > 0; left -= read) {
      read = readSync(file, chunk, 0, Math.min(left, chunk.length), null);
      hash.update(chunk.subarray(0, read));
    }
    return hash;
  } finally {
    closeSync(file);
  }
}

export function hashOf(files: readonly string[], text = ""): string | null {
  if (files.length === 0 && text === "") return null;
  return files
    .reduce((hash, file) => addFile(hash, file), createHash("sha256").update(text))
    .digest("hex");
}

/** A module's file, a folder's code, or the files that a bot's command line names. */
export function namedFilesOf(source: Source): string[] {
  const named =
    source.kind === "module" ? [source.file] : source.kind === "bot" ? source.command : [];
  return (source.files ?? named).filter(isFile);
}

/** Also matches a relative path to code in any call. A false match only adds a file to hash. */
const JAVASCRIPT_IMPORT =
  /(?:\b(?:from|import|require)\s*\(?\s*|\((?=.\.{1,2}\/[^"'`\n]+\.[cm]?[jt]s\b))["'`]([^"'`\n]+)["'`]/g;

/** The files of its own that a module imports, directly or not. Nothing is run. */
export function moduleImports(entry: string): string[] {
  const { createJiti }: typeof Jiti = loadNow("jiti");
  const resolver = createJiti(entry, { tsconfigPaths: true, fsCache: false });
  const found = new Set([entry]);
  for (const file of found) {
    if (!/\.[cm]?[jt]sx?$/.test(file)) continue;
    for (const [, name] of readFileSync(file, "utf8").matchAll(JAVASCRIPT_IMPORT)) {
      const url = name.startsWith("hangman-arena")
        ? undefined
        : resolver.esmResolve(name, { parentURL: file, try: true });
      if (url?.startsWith("file:") && !url.includes("/node_modules/"))
        found.add(fileURLToPath(url));
    }
  }
  return [...found].slice(1);
}

/** A file as it was when the run began. */
export interface FileSnapshot {
  readonly path: string;
  readonly size: number;
  readonly modifiedMs: number;
  /** Null for a large file, which goes by its size and time alone. */
  readonly sha256: string | null;
  /** It may be a bot's log, so what is added at its end is no change. */
  readonly mayGrow: boolean;
}

const hashOfStart = (path: string, size: number): string =>
  addFile(createHash("sha256"), path, size).digest("hex");

export function snapshotOf(path: string, mayGrow = false): FileSnapshot {
  const { size, mtimeMs: modifiedMs } = statSync(path);
  const sha256 = isLarge(path) ? null : hashOfStart(path, size);
  return { path: resolve(path), size, modifiedMs, sha256, mayGrow };
}

export function snapshotFiles(source: Source, imports: readonly string[]): FileSnapshot[] {
  const command = source.kind === "bot" && !source.files ? source.command : [];
  const isSource = (path: string): boolean =>
    isCode(path) || OTHER_CODE.test(path) || !command.slice(1).includes(path);
  // An interpreter is large, and nobody edits it.
  const named = namedFilesOf(source).filter(
    (path) =>
      !isLog(path) && !(command.length > 1 && path === command[0] && statSync(path).size > 2 ** 24),
  );
  const imported = [...(pythonImports(source) ?? []), ...imports].filter(isFile);
  const files = new Set([...named, ...imported]);
  return [...files].map((path) => snapshotOf(path, !isSource(path)));
}

function hasChanged({ path, size, modifiedMs, sha256, mayGrow }: FileSnapshot): boolean {
  const now = statSync(path, { throwIfNoEntry: false });
  if (now === undefined || (now.size !== size && !mayGrow)) return true;
  if (now.mtimeMs === modifiedMs) return false;
  return sha256 === null ? now.size <= size : hashOfStart(path, size) !== sha256;
}

/** Called as each worker starts, so that no run plays two versions of a strategy as one. */
export function requireUnchanged(files: readonly FileSnapshot[]): void {
  const changed = files.find(hasChanged);
  if (changed === undefined) return;
  throw new HangmanError(
    "STRATEGY_CHANGED",
    `${printable(basename(changed.path))} was changed during the run. Start the run again. To keep editing while it runs, work on a copy of the file.`,
  );
}
