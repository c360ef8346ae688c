// Tells which format a file has, and has that format's parser make a table of it.
import { formatNumber } from "../../system/text.js";
import { MAX_LINE_BYTES, MAX_WORDS } from "../limits.js";
import { extensionOf } from "../list-files.js";
import { EVERY_COLUMN, type Reading } from "../read-options.js";
import { csvRows, findDelimiter } from "./csv.js";
import { decode, textOfList } from "./decode.js";
import { flashcardTable } from "./flashcards.js";
import { isWordHeading } from "./headings.js";
import { declaredEncoding, readAffixFile, stemRows } from "./hunspell.js";
import * as lines from "./lines.js";
import { badList, checkCount, checkLines } from "./list-errors.js";
import { type Notes, NUMBERS } from "./notes.js";
import { parseValue } from "./parse.js";
import { listOf, tableOf } from "./rows.js";
import { peek, type Table, type TextRow } from "./table.js";
import { contentLines, sampleLines, type TextFile } from "./text-lines.js";
import { valueTable } from "./values.js";

const ZIP_START = "PK\x03\x04";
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

function formatOf(text: string, extension: string): string | undefined {
  const top = peek(contentLines(text))[0].map((line) => line.text.slice(0, 2000).trim());
  const [first = ""] = top;
  const some = (pattern: RegExp, most?: number): boolean =>
    top.slice(0, most).some((line) => pattern.test(line));
  if (/^\.ya?ml$/.test(extension) && (some(YAML_STRUCTURE) || YAML_PROPERTY.test(text)))
    return "yaml";
  if (MARKUP_START.test(first)) return "markup";
  if (JSON_FILE.test(extension) || JSON_START.test(first)) return "json";
  if (SOURCE_FILE.test(extension) || some(SOURCE_START, 20)) return "source";
  const isCount = /^\d+(\s*#.*)?$/.test(first);
  return isCount && (extension === ".dic" || some(/\S\/\S+/)) ? "hunspell" : undefined;
}

/** The rows of a text whose lines have columns. */
function findColumns(
  { text, sample, isTableFile }: TextFile,
  reading: Reading,
  notes: Notes,
): Iterable<TextRow> | undefined {
  const { column, listFormat } = reading;
  const isAsked = column !== undefined;
  const delimiter = findDelimiter(text);
  if (listFormat === "csv") return csvRows(text, delimiter ?? ",", true);
  // The commas in a count such as 1,200 are no delimiter.
  const isCounted = lines.hasCounts(sample) && !(isAsked && isTableFile && delimiter);
  const hasRival = delimiter !== undefined || sample.length < 2;
  const gap = /[\t|]/.test(delimiter ?? "") ? undefined : lines.findGap(sample, hasRival);
  if (delimiter && !isCounted && !gap) return csvRows(text, delimiter);
  const isEven = (by: RegExp): boolean =>
    lines.widthsOf(sample, by).every((width, _, [first]) => width === first && width > 1);
  // The first column of a CSV file with no commas is the whole line.
  const isSpaced = isCounted || (isAsked && isEven(/\s+/) && !(isTableFile && column === "1"));
  if (isCounted && !isAsked) notes.add(NUMBERS);
  // Where a wider gap or a sign parts the lines unevenly, it may be only padding.
  if (gap && (!isSpaced || (isAsked && isEven(gap)))) return lines.gapRows(text, sample, gap);
  if (isSpaced && sample.length > 0) return lines.spacedRows(text, sample, isAsked, notes);
  if (isTableFile && sample.length === 0) return csvRows(text, ",");
  const top = sample.slice(0, 3).map((line) => line.replaceAll('"', ""));
  const hasHeading = top.some((line) => isWordHeading(line) || line === column);
  return hasHeading && (isTableFile || isAsked) ? csvRows(text, "\t") : undefined;
}

function plainTable(file: TextFile, reading: Reading, notes: Notes): Table {
  const { text, sample, isTableFile } = file;
  const { column, listFormat, header } = reading;
  const isOneLine =
    sample.length === 1 &&
    !(listFormat ?? column ?? header === "yes") &&
    lines.holdsWords(sample[0], isTableFile || /\n#\S/.test(text));
  if (isOneLine && !lines.SEPARATOR.test(sample[0]))
    notes.add("Split its one line at the spaces. To keep it whole, use --list-format lines.");
  if (isOneLine || column === EVERY_COLUMN)
    return listOf(lines.everyWord(text, sample), { header, column: EVERY_COLUMN }, notes);
  const rows = findColumns(file, reading, notes);
  if (rows) return tableOf(rows, reading, notes);
  if (column && column !== "1") notes.add("It has no columns, so --column does not apply to it.");
  // Phrases differ in length, so lines that all hold as many words are more likely a grid.
  const widths = lines.widthsOf(sample.slice(0, -1), /\s+/);
  if (widths.length >= 2 && widths.every((width) => width === widths[0] && width >= 4))
    notes.add("Read each line as one phrase. To read the words separately, use --column all.");
  return listOf(lines.wholeLines(text, sample), reading, notes);
}

export async function readTable(
  path: string,
  bytes: Buffer,
  reading: Reading,
  notes: Notes,
): Promise<Table> {
  if (bytes.toString("latin1", 0, 4) === ZIP_START) {
    notes.unit = "row";
    const { sheetRows } = await import("./workbook.js");
    return tableOf(await sheetRows(bytes, notes, reading.sheet), reading, notes);
  }
  const extension = extensionOf(path);
  const affixes = extension === ".dic" ? readAffixFile(path) : undefined;
  const encoding = reading.encoding ?? (affixes && declaredEncoding(affixes));
  const whole = textOfList(bytes, encoding);
  if (reading.sheet !== undefined)
    notes.add("It is not a workbook, so --sheet does not apply to it.");
  const format = reading.listFormat ?? formatOf(whole, extension);
  if (format === "json" || format === "yaml" || format === "source") {
    notes.unit = "item";
    return valueTable(parseValue(format, whole, reading.column), reading, notes);
  }
  const text = whole.trim().includes("\n") ? whole : lines.withLineFeeds(whole);
  // With room for comments and headings above the greatest number of words.
  checkCount(text, /[^\n]\n/g, MAX_WORDS + 1000, `lines or ${formatNumber(MAX_WORDS)} words`);
  checkLines(text, MAX_LINE_BYTES, "in one line");
  if (format === "hunspell")
    return { rows: stemRows(text, affixes && decode(affixes, encoding), notes), wordColumn: 0 };
  if (format === "lines") return listOf(lines.wholeLines(text, sampleLines(text)), reading, notes);
  const cards = format === "csv" ? text : lines.oneCardALine(text, sampleLines(text));
  const file = { text: cards, sample: sampleLines(cards), isTableFile: TABLE_FILE.test(extension) };
  const table = flashcardTable(file, reading, notes);
  if (table || format !== "markup") return table ?? plainTable(file, reading, notes);
  throw badList(
    "It is HTML, XML or RTF. Save the words as CSV, or as plain text with one word on each line.",
  );
}
