import { MAX_WORDS } from "../limits.js";
import type { Reading } from "../read-options.js";
import { doubtGrid, isOneLineOfWords, readEveryCell, readOneLine } from "./cells.js";
import type { Collector } from "./collector.js";
import { EVERY_COLUMN, isWordHeading } from "./columns.js";
import { parseJson, readJson } from "./json.js";
import { doubtFirstLine, hasCounts, readCounted, readHunspell, readLines } from "./lines.js";
import { badList, tooManyWords } from "./refusals.js";
import { arraysOfStrings } from "./source-code.js";
import { asTabSeparated, findDelimiter, readTable } from "./table.js";
import { type Line, sampleLines } from "./text-lines.js";

const JSON_FILE = /^\.(json|jsonl|ndjson)$/;
const TABLE_FILE = /^\.(csv|tsv)$/;
const SOURCE_FILE = /^\.(py|[cm]?[jt]s|java|kt|rb|go|rs|c|h|cpp|cs|swift|php|lua|dart)$/;
const JSON_START = /^(\{|\[\s*(["'[\]{]|$|\d+\s*,))/;
const SOURCE_START = /(=|\bexport default)[^"'\n]{0,40}[[({]\s*(["'`]|$)/;
const MARKUP_START = /^<(\?xml|!doctype|!--|\w+[\s>])/i;

/** Room for comments and headings above the greatest number of words. */
const MOST_LINES = MAX_WORDS + 1000;

/** Refuses a list that is far too long before any of its words take memory. */
function checkLineCount(text: string): void {
  if (text.length < 2 * MOST_LINES) return;
  let lines = 0;
  for (let at = text.indexOf("\n", 1); at > 0; at = text.indexOf("\n", at + 1)) {
    if (text[at - 1] !== "\n" && ++lines > MOST_LINES) throw tooManyWords();
  }
}

function readSourceCode(text: string, collector: Collector): void {
  const arrays = arraysOfStrings(text);
  if (arrays.length !== 1) {
    throw badList(
      `It looks like source code, with ${arrays.length} arrays of strings where one is needed. Put the words in a file of their own.`,
    );
  }
  for (const { text: entry, line } of arrays[0]) collector.add(entry, line);
}

function readJsonText(text: string, column: string | undefined, collector: Collector): void {
  const parsed = parseJson(text);
  if ("value" in parsed) {
    readJson(parsed.value, column, collector);
  } else if (/^\s*\[[^[\]]*\];?\s*$/.test(text) && arraysOfStrings(text).length === 1) {
    // Single quotes or a trailing comma: no JSON, but beyond doubt.
    readSourceCode(text, collector);
  } else {
    throw badList(
      `It is not valid JSON (${parsed.complaint}). Mend it, or use --list-format lines.`,
    );
  }
}

function readUnstructured(
  text: string,
  extension: string,
  sample: readonly Line[],
  column: string | undefined,
  collector: Collector,
): void {
  const isCounted = column === undefined && hasCounts(sample);
  const delimiter = isCounted ? undefined : findDelimiter(text, sample);
  const tabbed = isCounted || delimiter ? undefined : asTabSeparated(text, sample);
  const hasHeading = sample
    .slice(0, 3)
    .some((line) => isWordHeading(line.text.replaceAll('"', "")) || line.text === column);
  if (isCounted) readCounted(text, sample, collector);
  else if (column === undefined && isOneLineOfWords(sample))
    readOneLine(text, sample[0], collector);
  else if (delimiter || tabbed) readTable(tabbed ?? text, delimiter ?? "\t", column, collector);
  else if (hasHeading && (TABLE_FILE.test(extension) || column !== undefined))
    readTable(text, "\t", column, collector);
  else {
    if (column !== undefined && column !== "1")
      collector.say("It has no columns, so --column does not apply to it.");
    doubtFirstLine(sample, collector);
    doubtGrid(sample, collector);
    readLines(text, collector);
  }
}

/** Finds the shape of a list's text, and hands its entries to the collector. */
export function readText(
  text: string,
  extension: string,
  { listFormat, column }: Reading,
  collector: Collector,
): void {
  const sample = sampleLines(text);
  const first = sample[0]?.text;
  if (first === undefined) return;
  const isJson = listFormat
    ? listFormat === "json"
    : JSON_FILE.test(extension) || JSON_START.test(first);
  // A record that is spread over several lines is one word.
  if (!isJson || /^\{.*\}$/.test(first)) checkLineCount(text);

  if (isJson) readJsonText(text, column, collector);
  else if (listFormat === "lines") readLines(text, collector);
  else if (column === EVERY_COLUMN) readEveryCell(text, sample, collector);
  else if (listFormat === "csv")
    readTable(text, findDelimiter(text, sample) ?? ",", column, collector);
  else if (MARKUP_START.test(first))
    throw badList("It is HTML or XML. Save the words as CSV or plain text, a word a line.");
  else if (
    SOURCE_FILE.test(extension) ||
    sample.slice(0, 20).some((line) => SOURCE_START.test(line.text))
  )
    readSourceCode(text, collector);
  else if (
    /^\d+$/.test(first) &&
    (extension === ".dic" || sample.some((line) => /\S\/\S+/.test(line.text)))
  )
    readHunspell(text, collector);
  else readUnstructured(text, extension, sample, column, collector);
}
