import { strFromU8, type Unzipped, unzipSync, zipSync } from "fflate";
import { readSheet } from "read-excel-file/universal";
import { HangmanError } from "../../system/errors.js";
import { formatNumber, pluralize, quote } from "../../system/text.js";
import { MAX_CELLS, MAX_STRUCTURED_BYTES } from "../limits.js";
import type { Reading } from "../read-options.js";
import type { Collector } from "./collector.js";
import { badList, checkBytes, checkCount, overLimit } from "./list-errors.js";
import { chooseSheet, listSheets, otherSheetsNote } from "./sheets.js";
import { type RowSource, readTable } from "./table.js";

const EXCEL_ROWS = 2 ** 20;

/** The library fills in every cell up to the furthest, so two cells far apart can fill the heap. */
function checkExtent(xml: string): void {
  checkCount(xml, /<(\w+:)?row\b/g, EXCEL_ROWS, "rows in a sheet");
  const filledUpTo = xml.lastIndexOf("c>");
  let [width, height] = [1, 1];
  for (const { 1: letters, 2: row, index } of xml.matchAll(/\sr=["']([A-Z]*)(\d+)/g)) {
    const column = [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
    if (index < filledUpTo) [width, height] = [Math.max(width, column), Math.max(height, +row)];
    if (+row > EXCEL_ROWS) throw overLimit(`${formatNumber(EXCEL_ROWS)} rows in a sheet`);
    if (width * height > MAX_CELLS) throw overLimit(`${formatNumber(MAX_CELLS)} cells in a sheet`);
  }
}

function unpackWithinLimits(bytes: Buffer): Unzipped {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (!/\.(xml|rels)$/.test(name)) return false;
      size += originalSize;
      checkBytes(size, MAX_STRUCTURED_BYTES, "once unpacked");
      return true;
    },
  });
  for (const part of Object.values(parts)) checkExtent(strFromU8(part));
  return parts;
}

/** What a date alone, or a time of day alone, is padded with. */
const PADDING = /^1899-12-30T|(T00:00:00)?\.000Z$/g;
const textOf = (cell: unknown): string =>
  cell instanceof Date ? String(cell.toJSON()).replace(PADDING, "") : String(cell ?? "");

/** A formula that a script wrote has no value yet. One whose value is "" has the type "str". */
const FORMULA_WITHOUT_VALUE =
  /<c (?![^<>]*t="str")[^<>]*><f[^<>]*>(?:[^<>]*<\/f>)?(?!<v>[^<]|<\/f>|[^<])/g;

function formulasNote(sheet: Uint8Array): string | undefined {
  const count = strFromU8(sheet).match(FORMULA_WITHOUT_VALUE)?.length;
  if (!count) return undefined;
  return `It has ${pluralize(count, "formula")} with no stored value. To fill in such cells, open the file in a spreadsheet program and save it.`;
}

interface SheetContent {
  readonly name: string;
  readonly rows: unknown[][];
  readonly notes: readonly string[];
}

async function readChosenSheet(bytes: Buffer, reading: Reading): Promise<SheetContent> {
  try {
    const parts = unpackWithinLimits(bytes);
    const sheets = listSheets(parts);
    const chosen = chooseSheet(sheets, reading);
    // The checked parts are packed again, so that the library reads nothing else.
    const rows = await readSheet(new Blob([zipSync(parts, { level: 0 })]), chosen.place);
    const notes = [
      reading.sheet === undefined ? otherSheetsNote(sheets, chosen) : undefined,
      formulasNote(parts[chosen.part ?? ""]),
    ];
    return { name: chosen.name, rows, notes: notes.filter((note) => note !== undefined) };
  } catch (thrown) {
    if (thrown instanceof HangmanError) throw thrown;
    throw badList(
      "It is a zip file, but not a readable .xlsx spreadsheet. Unpack it, or save it as CSV.",
    );
  }
}

export async function readWorkbook(bytes: Buffer, collector: Collector): Promise<void> {
  collector.unit = "row";
  const { name, rows, notes } = await readChosenSheet(bytes, collector.reading);
  for (const note of notes) collector.addNote(note);
  const table: RowSource = (onRow) => {
    for (const [at, row] of rows.entries())
      if (row.some(textOf)) onRow({ cells: row.map(textOf), line: at + 1 });
  };
  try {
    if (rows.length === 0) throw badList(`Its sheet ${quote(name)} is empty.`);
    readTable(table, collector);
  } catch (thrown) {
    if (!(thrown instanceof HangmanError)) throw thrown;
    // The real cause may be that this is the wrong sheet.
    throw new HangmanError(thrown.code, [thrown.message, ...notes].join(" "));
  }
}
