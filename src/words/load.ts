import { extname } from "node:path";
import { HangmanError } from "../errors.js";
import { packageFile } from "../package.js";
import { printable } from "../text.js";
import { ARRAY_NAME, BUNDLED_LISTS } from "./bundled.js";
import { readBytes } from "./read/bytes.js";
import { type Collected, Collector } from "./read/collector.js";
import { decode } from "./read/decode.js";
import { readText } from "./read/detect.js";
import type { Reading } from "./read-options.js";

/** A bundled list's name, a path, `-` for standard input, or the entries themselves. */
export type ListSource = string | readonly string[];

export interface WordList extends Collected {
  readonly name: string;
}

async function collect(list: ListSource, reading: Reading): Promise<Collected> {
  const collector = new Collector(reading);
  if (Array.isArray(list)) {
    collector.unit = "item";
    list.forEach((entry, at) => {
      collector.add(typeof entry === "string" ? entry : "?", at + 1);
    });
  } else if (typeof list !== "string") {
    throw new HangmanError("BAD_OPTION", "A list is a bundled name, a path or an array of words.");
  } else if (BUNDLED_LISTS.has(list)) {
    const text = decode(await readBytes(packageFile(`words/${list}.txt`)), collector);
    readText(text, "", { listFormat: "lines" }, collector);
  } else {
    const extension = extname(list.toLowerCase().replace(/\.gz$/, ""));
    readText(decode(await readBytes(list), collector), extension, reading, collector);
  }
  return collector.finish();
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
