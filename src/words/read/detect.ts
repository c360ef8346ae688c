import { formatNumber } from "../../system/text.js";
import { MAX_LINE_BYTES, MAX_WORDS } from "../limits.js";
import { holdsWords, readEveryCell, readOneLine, warnIfGrid } from "./cells.js";
import type { Collector } from "./collector.js";
import { EVERY_COLUMN, isWordHeading } from "./columns.js";
import { findDelimiter, tableOf } from "./csv.js";
import { isSection } from "./decorations.js";
import { flashcardTable } from "./flashcards.js";
import { findClueGap, findGap, gapTable, isEven } from "./gaps.js";
import { readHunspell } from "./hunspell.js";
import {
  countedTable,
  hasCounts,
  hasTags,
  readEachLine,
  spacedTable,
  tableWithCounts,
  warnIfHeading,
} from "./lines.js";
import { badList, checkCount, checkLines } from "./list-errors.js";
import { checkDepth, PARSERS } from "./parse.js";
import { readPlainCounts } from "./plain-counts.js";
import { type RowSource, readTable } from "./table.js";
import { type Line, sampleLines } from "./text-lines.js";
import { readValue } from "./values.js";

const JSON_FILE = /^\.(json|jsonl|ndjson)$/;
const TABLE_FILE = /^\.(csv|tsv)$/;
const SOURCE_FILE = /^\.(py|[cm]?[jt]s|java|kt|rb|go|rs|c|h|cpp|cs|swift|php|lua|dart)$/;
const JSON_START = /^(\{|\[\s*(["'[\]{]|$|\d+\s*,))/;
/** YAML without any of this is a word a line, which is far quicker to read as such. */
const YAML_STRUCTURE = /^(- )?[[{]|:( |$)|^---|^- .*(''|\\| #)/;
/** An anchor, an alias, a tag or a block of text. One may first come anywhere in a long list. */
const YAML_PROPERTY = /^[ \t]*(-[ \t]+)?([&*!]\S|[|>][-+]?$)/m;
const SOURCE_START = /(=|\bexport default)[^"'\n]{0,40}[[({]\s*(["'`]|$)/;
const MARKUP_START = /^(<(\?xml|!doctype|!--|\w+[\s>])|\{\\rtf)/i;

/** U+0085 and U+2028 end a line of a plain list, but not a row of a table or a string of JSON. */
const withLineFeeds = (text: string): string => text.replace(/[\x85\u2028\u2029]/g, "\n");

/** The text as a table, if its lines have columns. */
function findTable(
  text: string,
  sample: readonly Line[],
  isTableFile: boolean,
  collector: Collector,
): RowSource | undefined {
  const { column, listFormat, keepsNonWords } = collector.reading;
  const isAsked = column !== undefined;
  const delimiter = findDelimiter(text);
  if (listFormat === "csv") return tableOf(text, delimiter ?? ",", { trustsQuotes: true });
  // The commas in a count such as 1,200 are no delimiter.
  const isCounted = hasCounts(sample) && !(isAsked && isTableFile && delimiter);
  if (isCounted && collector.readsCounts) return tableWithCounts(text, sample, isAsked);
  if (isCounted && !isAsked && (keepsNonWords || !hasTags(sample)))
    return countedTable(text, sample, collector);
  if (delimiter && !isCounted) {
    const clueGap = /[,;]/.test(delimiter) && findClueGap(sample);
    return clueGap ? gapTable(text, sample, clueGap) : tableOf(text, delimiter);
  }
  const gap = findGap(sample);
  const hasEvenSpaces = isEven(sample, /\s+/);
  // The first column of a CSV file with no commas is the whole line.
  const isSpaced = isCounted || (isAsked && hasEvenSpaces && !(isTableFile && column === "1"));
  // Where a wider gap or a sign parts the lines unevenly, it may be only padding.
  if (gap && !(isSpaced && hasEvenSpaces && !isEven(sample, gap)))
    return gapTable(text, sample, gap);
  if (isSpaced) return spacedTable(text, sample, collector);
  if (isTableFile && sample.length === 0) return tableOf(text, ",");
  const top = sample.slice(0, 3).map((line) => line.text.replaceAll('"', ""));
  const hasHeading = top.some((line) => isWordHeading(line) || line === column);
  return hasHeading && (isTableFile || isAsked) ? tableOf(text, "\t") : undefined;
}

function readUnstructured(text: string, isTableFile: boolean, collector: Collector): void {
  const { column, listFormat } = collector.reading;
  const sample = sampleLines(text).filter((line) => !isSection(line.text));
  const isOneLine =
    !collector.readsCounts &&
    listFormat === undefined &&
    column === undefined &&
    sample.length === 1 &&
    !hasCounts(sample) &&
    holdsWords(sample[0], isTableFile || /\n#\S/.test(text));
  const mayBeTable = column !== EVERY_COLUMN && !isOneLine;
  const table = mayBeTable && findTable(text, sample, isTableFile, collector);
  if (table) readTable(table, collector);
  else if (column === EVERY_COLUMN) readEveryCell(text, sample, collector);
  else if (isOneLine) readOneLine(text, sample[0], collector);
  else {
    if (column !== undefined && column !== "1")
      collector.addNote("It has no columns, so --column does not apply to it.");
    warnIfHeading(sample, collector);
    warnIfGrid(sample, collector);
    readEachLine(withLineFeeds(text), collector);
  }
}

export interface TextFile {
  readonly text: string;
  readonly extension: string;
  /** The text of the `.aff` file beside a Hunspell dictionary. */
  readonly affixes: string | undefined;
}

function formatOf({ text, extension }: TextFile, sample: readonly Line[]): string | undefined {
  const first = sample[0]?.text ?? "";
  const some = (pattern: RegExp, most?: number): boolean =>
    sample.slice(0, most).some((line) => pattern.test(line.text));
  if (/^\.ya?ml$/.test(extension) && (some(YAML_STRUCTURE) || YAML_PROPERTY.test(text)))
    return "yaml";
  if (MARKUP_START.test(first)) return "markup";
  if (JSON_FILE.test(extension) || JSON_START.test(first)) return "json";
  if (SOURCE_FILE.test(extension) || some(SOURCE_START, 20)) return "source";
  const isCount = /^\d+(\s*#.*)?$/.test(first);
  return isCount && (extension === ".dic" || some(/\S\/\S+/)) ? "hunspell" : undefined;
}

export function readText(file: TextFile, collector: Collector): void {
  const { text: whole, extension, affixes } = file;
  const { listFormat, column } = collector.reading;
  const sample = sampleLines(whole);
  const format = listFormat ?? formatOf(file, sample);
  if (format === "json" || format === "yaml" || format === "source") {
    collector.unit = "item";
    const value = PARSERS[format](whole, column);
    checkDepth(value);
    readValue(value, { collector, asked: column });
    return;
  }
  const text = whole.trim().includes("\n") ? whole : withLineFeeds(whole);
  // With room for comments and headings above the greatest number of words.
  checkCount(text, /[^\n]\n/g, MAX_WORDS + 1000, `lines or ${formatNumber(MAX_WORDS)} words`);
  checkLines(text, MAX_LINE_BYTES, "in one line");
  if (collector.readsCounts && column === undefined && readPlainCounts(text, collector)) return;
  const isTableFile = TABLE_FILE.test(extension);
  const mayBeCards = format !== "lines" && format !== "hunspell";
  const cards =
    mayBeCards && flashcardTable(text, sample, { isTableFile, trustsQuotes: format === "csv" });
  if (cards) readTable(cards, collector);
  else if (format === "lines") readEachLine(withLineFeeds(text), collector);
  else if (format === "markup")
    throw badList(
      "It is HTML, XML or RTF. Save the words as CSV, or as plain text with one word on each line.",
    );
  else if (format === "hunspell") readHunspell(text, affixes, collector);
  else readUnstructured(text, isTableFile, collector);
}
