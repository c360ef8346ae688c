import { formatNumber } from "../../system/text.js";
import { MAX_LINE_BYTES, MAX_WORDS } from "../limits.js";
import { holdsWords, readEveryCell, readOneLine, warnIfGrid } from "./cells.js";
import type { Collector } from "./collector.js";
import { EVERY_COLUMN, isWordHeading } from "./columns.js";
import { asTabSeparated, findDelimiter, tableOf } from "./csv.js";
import { isSection } from "./decorations.js";
import { countedTable, hasCounts, readEachLine, readHunspell, warnIfHeading } from "./lines.js";
import { badList, checkCount, checkLines } from "./list-errors.js";
import { checkDepth, PARSERS } from "./parse.js";
import { readTable } from "./table.js";
import { type Line, sampleLines } from "./text-lines.js";
import { readValue } from "./values.js";

const JSON_FILE = /^\.(json|jsonl|ndjson)$/;
const TABLE_FILE = /^\.(csv|tsv)$/;
const SOURCE_FILE = /^\.(py|[cm]?[jt]s|java|kt|rb|go|rs|c|h|cpp|cs|swift|php|lua|dart)$/;
const JSON_START = /^(\{|\[\s*(["'[\]{]|$|\d+\s*,))/;
/** YAML without any of this is a word a line, which is far quicker to read as such. */
const YAML_STRUCTURE = /^(- )?[[{]|:( |$)|^---|^- .*(''|\\| #)/;
const SOURCE_START = /(=|\bexport default)[^"'\n]{0,40}[[({]\s*(["'`]|$)/;
const MARKUP_START = /^(<(\?xml|!doctype|!--|\w+[\s>])|\{\\rtf)/i;

/** U+0085 and U+2028 end a line of a plain list, but not a row of a table or a string of JSON. */
const withLineFeeds = (text: string): string => text.replace(/[\x85\u2028\u2029]/g, "\n");

function readUnstructured(text: string, isTable: boolean, collector: Collector): void {
  const { column, listFormat } = collector.reading;
  const sample = sampleLines(text).filter((line) => !isSection(line.text));
  const isUnspecified = listFormat === undefined && column === undefined;
  const isCounted = isUnspecified && hasCounts(sample);
  const delimiter = findDelimiter(text);
  const tabbed = isCounted || delimiter ? undefined : asTabSeparated(text, sample);
  const top = sample.slice(0, 3).map((line) => line.text.replaceAll('"', ""));
  const hasHeading = top.some((line) => isWordHeading(line) || line === column);
  const isOneLine = sample.length === 1 && holdsWords(sample[0], isTable || /\n#\S/.test(text));
  if (column === EVERY_COLUMN) readEveryCell(text, sample, collector);
  else if (isCounted) readTable(countedTable(text, sample, collector), collector);
  else if (isUnspecified && isOneLine) readOneLine(text, sample[0], collector);
  else if (delimiter || listFormat || (isTable && sample.length === 0))
    readTable(tableOf(text, delimiter ?? ","), collector);
  else if (tabbed || (hasHeading && (isTable || column !== undefined)))
    readTable(tableOf(tabbed ?? text, "\t"), collector);
  else {
    if (column !== undefined && column !== "1")
      collector.addNote("It has no columns, so --column does not apply to it.");
    warnIfHeading(sample, collector);
    warnIfGrid(sample, collector);
    readEachLine(withLineFeeds(text), collector);
  }
}

function formatOf(sample: readonly Line[], extension: string): string | undefined {
  const first = sample[0]?.text ?? "";
  const some = (pattern: RegExp, most?: number): boolean =>
    sample.slice(0, most).some((line) => pattern.test(line.text));
  if (/^\.ya?ml$/.test(extension) && some(YAML_STRUCTURE)) return "yaml";
  if (MARKUP_START.test(first)) return "markup";
  if (JSON_FILE.test(extension) || JSON_START.test(first)) return "json";
  if (SOURCE_FILE.test(extension) || some(SOURCE_START, 20)) return "source";
  const isCount = /^\d+(\s*#.*)?$/.test(first);
  return isCount && (extension === ".dic" || some(/\S\/\S+/)) ? "hunspell" : undefined;
}

export function readText(whole: string, extension: string, collector: Collector): void {
  const { listFormat, column } = collector.reading;
  const format = listFormat ?? formatOf(sampleLines(whole), extension);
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
  if (format === "lines") readEachLine(withLineFeeds(text), collector);
  else if (format === "markup")
    throw badList(
      "It is HTML, XML or RTF. Save the words as CSV, or as plain text with one word on each line.",
    );
  else if (format === "hunspell") readHunspell(text, collector);
  else readUnstructured(text, TABLE_FILE.test(extension), collector);
}
