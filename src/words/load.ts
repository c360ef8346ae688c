import { readFileSync } from "node:fs";
import { badOption, HangmanError } from "../system/errors.js";
import { packedListFile } from "../system/package.js";
import { printable } from "../system/text.js";
import { ARRAY_NAME, BUNDLED_LISTS } from "./bundled.js";
import type { WordDetails } from "./details.js";
import { decodeText, inSharedMemory, openPacked } from "./layout.js";
import { extensionOf } from "./list-files.js";
import { readBytes } from "./read/bytes.js";
import { readSorted } from "./read/sorted.js";
import type { NamedCells } from "./read/table.js";
import type { Reading } from "./read-options.js";
import { WordText } from "./word-text.js";

/** A bundled list's name, a path, `-` for standard input, or the entries themselves. */
export type ListSource = string | readonly string[];

export interface ReadWords {
  readonly content: WordText;
  /** By a word's place in the list, how it was written, where that differs. */
  readonly spellings: readonly (string | undefined)[];
  /** By a word's place in the list, the rest of its row. It is empty unless `keepsColumns` is set. */
  readonly columns: readonly (NamedCells | undefined)[];
  /** By the word as it is played, once for each row that has any. It is empty unless it is asked for. */
  readonly details?: ReadonlyMap<string, readonly WordDetails[]>;
  /** The columns of text that give neither words, clues nor categories, as `2 "Notes"`. */
  readonly unusedColumns?: string;
  readonly notes: string[];
}

export interface WordList extends ReadWords {
  readonly name: string;
}

const asItStands = (content: WordText): ReadWords => ({
  content,
  spellings: [],
  columns: [],
  notes: [],
});

async function readArray(items: readonly unknown[], reading: Reading): Promise<ReadWords> {
  return (await import("./read/words.js")).readArray(items, reading);
}

/** The build has already read and packed each bundled list. Its words use only a-z. */
async function readBundled(name: string, reading: Reading): Promise<ReadWords> {
  const packed = openPacked(inSharedMemory(readFileSync(packedListFile(name))));
  const content = WordText.ofText(decodeText(packed), packed.header.size, packed);
  return reading.match === undefined ? asItStands(content) : readArray(content.words, reading);
}

async function readFile(path: string, reading: Reading): Promise<ReadWords> {
  const bytes = await readBytes(path);
  const { listFormat, column, sheet, encoding, match, header } = reading;
  const isPlain =
    (listFormat ? listFormat === "lines" : /^(\.txt)?$/.test(extensionOf(path))) &&
    (column ?? sheet ?? encoding ?? match) === undefined &&
    header !== "yes";
  const sorted = isPlain && readSorted(bytes);
  if (sorted) return asItStands(sorted);
  return (await import("./read/words.js")).readWords(path, bytes, reading);
}

async function read(list: ListSource, reading: Reading): Promise<ReadWords> {
  if (Array.isArray(list)) return readArray(list, reading);
  if (typeof list !== "string")
    throw badOption("A list must be the name of a bundled list, a path, or an array of words.");
  return BUNDLED_LISTS.has(list) ? readBundled(list, reading) : readFile(list, reading);
}

/** Names the list in any error from reading it. */
export function withListLabel<Result>(name: string, reading: Promise<Result>): Promise<Result> {
  return reading.catch((thrown) => {
    if (!(thrown instanceof HangmanError)) throw thrown;
    throw new HangmanError(thrown.code, `${listLabel(name)}: ${thrown.message}`);
  });
}

/** Every command reads its lists through this. `onNote` gets a list's notes as one message. */
export async function loadList(
  list: ListSource,
  reading: Reading = {},
  onNote?: (note: string) => void,
): Promise<WordList> {
  const name = typeof list === "string" ? list : ARRAY_NAME;
  const loaded = { name, ...(await withListLabel(name, read(list, reading))) };
  for (const note of labelledNotes(loaded)) onNote?.(note);
  return loaded;
}

/** A list's notes as one message that names it, or nothing. */
export function labelledNotes({ name, notes }: WordList): string[] {
  return notes.length > 0 ? [`${listLabel(name)}: ${notes.join(" ")}`] : [];
}

export function listLabel(name: string): string {
  return name === "-" ? "standard input" : printable(name);
}
