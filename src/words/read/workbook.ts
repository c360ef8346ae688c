import { strFromU8, unzipSync, zipSync } from "fflate";
import { readSheet } from "read-excel-file/universal";
import { HangmanError } from "../../system/errors.js";
import { formatNumber } from "../../system/text.js";
import { MAX_CELLS, MAX_STRUCTURED_BYTES } from "../limits.js";
import type { Collector } from "./collector.js";
import { EVERY_COLUMN } from "./columns.js";
import { stripDecorations } from "./decorations.js";
import { badList, checkBytes, checkCount, overLimit } from "./list-errors.js";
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

/** Repacks the checked parts without compression, so that the library reads nothing else. */
function withinLimits(bytes: Buffer): Blob {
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
  return new Blob([zipSync(parts, { level: 0 })]);
}

/** What a date alone, or a time of day alone, is padded with. */
const PADDING = /^1899-12-30T|(T00:00:00)?\.000Z$/g;
const textOf = (cell: unknown): string =>
  cell instanceof Date ? String(cell.toJSON()).replace(PADDING, "") : String(cell ?? "");

async function firstSheet(bytes: Buffer): Promise<unknown[][]> {
  try {
    return await readSheet(withinLimits(bytes));
  } catch (thrown) {
    if (thrown instanceof HangmanError) throw thrown;
    throw badList(
      "It is a zip file, but not a readable .xlsx spreadsheet. Unpack it, or save it as CSV.",
    );
  }
}

export async function readWorkbook(bytes: Buffer, collector: Collector): Promise<void> {
  collector.unit = "row";
  const rows = await firstSheet(bytes);
  if (rows.length === 0)
    throw badList("Its first sheet is empty. Move the sheet with the words to the front.");
  const table: RowSource = (onRow) => {
    for (const [at, row] of rows.entries())
      if (row.some(textOf)) onRow({ cells: row.map(textOf), line: at + 1 });
  };
  if (collector.reading.column !== EVERY_COLUMN) return readTable(table, collector);
  table(({ cells, line }) => {
    for (const cell of cells) collector.add(stripDecorations(cell), line);
  });
}
