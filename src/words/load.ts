import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { badOption, HangmanError } from "../system/errors.js";
import { packedListFile } from "../system/package.js";
import { printable } from "../system/text.js";
import { ARRAY_NAME, BUNDLED_LISTS } from "./bundled.js";
import { decodeText, inSharedMemory, openPacked } from "./layout.js";
import { declaredEncoding, readAffixFile } from "./read/affix-file.js";
import { readBytes } from "./read/bytes.js";
import { type Collected, Collector } from "./read/collector.js";
import { guessEncodings } from "./read/encoding.js";
import { readSorted } from "./read/sorted.js";
import type { Reading } from "./read-options.js";
import { WordText } from "./word-text.js";

/** A bundled list's name, a path, `-` for standard input, or the entries themselves. */
export type ListSource = string | readonly string[];

export interface WordList extends Collected {
  readonly name: string;
}

const ZIP_START = "PK\x03\x04";

function collectArray(entries: readonly unknown[], reading: Reading): Collected {
  const collector = new Collector(reading);
  collector.unit = "item";
  entries.forEach((entry, at) => {
    if (typeof entry === "string") collector.add(entry, at + 1);
    else collector.skip("no text", at + 1, "");
  });
  return collector.finish();
}

/** The build has already read and packed each bundled list. Its words use only a-z. */
function collectBundled(name: string, reading: Reading): Collected {
  const packed = openPacked(inSharedMemory(readFileSync(packedListFile(name))));
  const content = WordText.ofText(decodeText(packed), packed.header.size, packed);
  if (reading.match !== undefined) return collectArray(content.words, reading);
  return { content, spellings: [], columns: [], notes: [] };
}

/**
 * Gives the collector a file's entries, unless they are plain sorted words, which it returns.
 * Each reader loads only for a file that needs it.
 */
export async function readListFile(
  path: string,
  collector: Collector,
): Promise<WordText | undefined> {
  const { reading } = collector;
  const bytes = await readBytes(path);
  const extension = extname(path.toLowerCase().replace(/\.gz$/, ""));
  if (bytes.toString("latin1", 0, 4) === ZIP_START) {
    const { readWorkbook } = await import("./read/workbook.js");
    await readWorkbook(bytes, collector);
    return undefined;
  }
  const affixes = readAffixFile(path);
  const named = reading.encoding ?? (affixes && declaredEncoding(affixes));
  const [encoding, ...rivals] = named ? [named] : guessEncodings(bytes);
  const isPlainLines =
    reading.listFormat === "lines" ||
    (!reading.listFormat && !reading.column && /^(\.txt)?$/.test(extension));
  const mayBeSorted =
    isPlainLines &&
    reading.match === undefined &&
    reading.sheet === undefined &&
    /^(utf-?8|ascii)$/i.test(encoding);
  const sorted = mayBeSorted && readSorted(bytes);
  if (sorted) return sorted;
  const [{ decode, decodeAffixes, encodingNote }, { readText }] = await Promise.all([
    import("./read/decode.js"),
    import("./read/detect.js"),
  ]);
  const text = decode(bytes, encoding, rivals);
  if (!named && !/^utf/i.test(encoding)) collector.addNote(encodingNote(text, encoding));
  if (reading.sheet !== undefined)
    collector.addNote("It is not a workbook, so --sheet does not apply to it.");
  readText({ text, extension, affixes: affixes && decodeAffixes(affixes, encoding) }, collector);
  return undefined;
}

async function collectFile(path: string, reading: Reading): Promise<Collected> {
  const collector = reading.details
    ? new (await import("./read/detail-collector.js")).DetailCollector(reading)
    : new Collector(reading);
  const sorted = await readListFile(path, collector);
  return sorted ? { content: sorted, spellings: [], columns: [], notes: [] } : collector.finish();
}

async function collect(list: ListSource, reading: Reading): Promise<Collected> {
  if (Array.isArray(list)) return collectArray(list, reading);
  if (typeof list !== "string")
    throw badOption("A list must be the name of a bundled list, a path, or an array of words.");
  return BUNDLED_LISTS.has(list) ? collectBundled(list, reading) : collectFile(list, reading);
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
  const collected = await withListLabel(name, collect(list, reading));
  const loaded = { name, ...collected };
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
