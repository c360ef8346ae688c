// What a saved run keeps of a strategy, so that an edit is noticed and two strategies never blend.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { importsOf } from "../plugin/imports.js";
import type { Source } from "../plugin/source.js";
import type { SavedStrategy } from "./format.js";

const LARGEST_HASHED = 2 ** 28;
const LOG = /(^|[._-])logs?(\.(txt|jsonl?|csv))?$|\.(out|err)$/i;
/** Of more files than this, not every subset is tried. */
const MOST_FILES = 6;

const isHashable = (path: string): boolean =>
  existsSync(path) && statSync(path).isFile() && statSync(path).size < LARGEST_HASHED;

/** A module's file, a folder's code, or the files that a bot's command line names. */
export function filesOf(source: Source): string[] {
  const named =
    source.kind === "module" ? [source.file] : source.kind === "bot" ? source.command : [];
  return (source.files ?? named).filter(isHashable);
}

function hashOf(files: readonly string[], text = ""): string | null {
  if (files.length === 0 && text === "") return null;
  return files
    .reduce((sum, file) => sum.update(readFileSync(file)), createHash("sha256").update(text))
    .digest("hex");
}

/** A spec or a name, less what changes no guess: `llm` may go on with another budget, or more retries. */
export function identityOf(text: string): string {
  return /^([^:=]+=)?llm:/.test(text)
    ? text.replace(/(?<=[:,])(budget|retries)=[^,]*,?/g, "").replace(/,$/, "")
    : text;
}

/** A module's imports, or `llm`'s prompt. */
export function furtherFilesOf(source: Source): string[] {
  if (source.kind === "module") return importsOf(source.file);
  return (
    (source.kind === "built-in" && /(?:^|,)prompt=([^,]+)/.exec(source.options)?.slice(1)) || []
  );
}

function partsOf(source: Source): string | null {
  const options = "options" in source ? source.options : "";
  // A label hides what the name would otherwise say.
  return hashOf(
    furtherFilesOf(source).filter(isHashable),
    source.label ? identityOf(`${source.name}:${options}`) : "",
  );
}

export function fingerprint(name: string, source: Source): SavedStrategy {
  const isLog = (path: string): boolean =>
    LOG.test(basename(path)) && (statSync(path).mode & 0o100) === 0;
  return {
    name,
    spec: source.spec,
    sha256: hashOf(filesOf(source).filter((path) => !isLog(path))),
    partsSha256: partsOf(source),
  };
}

const subsets = (files: readonly string[]): string[][] =>
  Array.from({ length: 2 ** files.length }, (_, bits) => files.filter((_, at) => (bits >> at) & 1));

export function wasEdited(saved: SavedStrategy, now: SavedStrategy, source: Source): boolean {
  if (saved.partsSha256 !== undefined && saved.partsSha256 !== now.partsSha256) return true;
  if (saved.sha256 === now.sha256) return false;
  // A file in a bot's command line that was not there at first is one that the bot writes.
  const files = source.kind === "bot" && !source.files ? filesOf(source) : undefined;
  if (files === undefined) return true;
  return !(files.length > MOST_FILES ? [files] : subsets(files)).some(
    (some) => hashOf(some) === saved.sha256,
  );
}
