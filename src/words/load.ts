import { extname } from "node:path";
import { HangmanError } from "../system/errors.js";
import { packageFile } from "../system/package.js";
import { printable } from "../system/text.js";
import { ARRAY_NAME, BUNDLED_LISTS } from "./bundled.js";
import { readBytes } from "./read/bytes.js";
import { type Collected, Collector } from "./read/collector.js";
import { readSorted } from "./read/sorted.js";
import type { Reading } from "./read-options.js";

/** A bundled list's name, a path, `-` for standard input, or the entries themselves. */
export type ListSource = string | readonly string[];

export interface WordList extends Collected {
  readonly name: string;
}

function collectArray(entries: readonly unknown[], reading: Reading): Collected {
  const collector = new Collector(reading);
  collector.unit = "item";
  entries.forEach((entry, at) => {
    if (typeof entry === "string") collector.add(entry, at + 1);
    else collector.skip("no text", at + 1, "");
  });
  return collector.finish();
}

/** The readers of every other shape load only when the fast path does not apply. */
async function collectFile(path: string, reading: Reading): Promise<Collected> {
  const bytes = await readBytes(path);
  const extension = extname(path.toLowerCase().replace(/\.gz$/, ""));
  const isPlainLines =
    reading.listFormat === "lines" ||
    (!reading.listFormat && !reading.column && /^(\.txt)?$/.test(extension));
  const sorted = isPlainLines && reading.match === undefined ? readSorted(bytes) : undefined;
  if (sorted) return { content: sorted, spellings: [], notes: [] };
  const [{ decode }, { readText }] = await Promise.all([
    import("./read/decode.js"),
    import("./read/detect.js"),
  ]);
  const collector = new Collector(reading);
  readText(decode(bytes, collector), extension, reading, collector);
  return collector.finish();
}

async function collect(list: ListSource, reading: Reading): Promise<Collected> {
  if (Array.isArray(list)) return collectArray(list, reading);
  if (typeof list !== "string")
    throw new HangmanError("BAD_OPTION", "A list is a bundled name, a path or an array of words.");
  if (!BUNDLED_LISTS.has(list)) return collectFile(list, reading);
  return collectFile(packageFile(`words/${list}.txt`), { ...reading, listFormat: "lines" });
}

/** The one reader, behind every command. */
export async function loadList(list: ListSource, reading: Reading = {}): Promise<WordList> {
  const name = typeof list === "string" ? list : ARRAY_NAME;
  try {
    return { name, ...(await collect(list, reading)) };
  } catch (thrown) {
    if (!(thrown instanceof HangmanError)) throw thrown;
    throw new HangmanError(thrown.code, `${labelOf(name)}: ${thrown.message}`);
  }
}

export function labelOf(name: string): string {
  return name === "-" ? "standard input" : printable(name);
}

/** Loads a list, and tells of its notes in one message. */
export async function loadAndTell(
  list: ListSource,
  reading: Reading,
  onNote?: (note: string) => void,
): Promise<WordList> {
  const loaded = await loadList(list, reading);
  if (loaded.notes.length > 0) onNote?.(`${labelOf(loaded.name)}: ${loaded.notes.join(" ")}`);
  return loaded;
}
