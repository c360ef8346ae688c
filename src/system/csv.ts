import { stringify } from "csv-stringify/sync";
import { printable } from "./text.js";

type Cell = string | number | null | undefined;

function csvOf(rows: readonly (readonly Cell[])[], string: (text: string) => string): string {
  // Some spreadsheets split cells at semicolons, so a formula could start after one.
  return stringify(rows as Cell[][], { quoted_match: /;/, cast: { string } });
}

/** A spreadsheet would run such text as a formula. The library's own guard misses " =1". */
const escapeFormula = (text: string): string => text.replace(/^(?=\s*[=+\-@])/, "'");

const isPlain = (cell: Cell): boolean => typeof cell !== "string" || /^\w*$/.test(cell);

/** One line, whatever the cells hold. */
export function csvRow(cells: readonly Cell[]): string {
  // Nearly every game's row needs no escaping, and the library would take longer than the game.
  if (cells.every(isPlain)) return `${cells.join(",")}\n`;
  return csvOf([cells], (text) => escapeFormula(printable(text)));
}

/** Cells that came from a user's sheet, which keep their line breaks and negative numbers. */
export function csvSheet(rows: readonly (readonly Cell[])[]): string {
  return csvOf(rows, (text) =>
    /^-\d+([.,]\d+)?$/.test(text)
      ? text
      : escapeFormula(text.replace(/.+/g, printable).replace(/[\r\u2028\u2029]/g, "\n")),
  );
}
