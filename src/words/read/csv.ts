import type * as CsvParse from "csv-parse/sync";
import { HangmanError } from "../../system/errors.js";
import { loadNow } from "../../system/package.js";
import { unnumbered } from "./dressing.js";
import { badList } from "./refusals.js";
import { SAMPLE_SIZE } from "./text-lines.js";

export interface Row {
  readonly cells: string[];
  readonly line: number;
}

export const filledCells = ({ cells }: Row): number => cells.filter(Boolean).length;

function parseRows(text: string, delimiter: string, onRow: (row: Row) => void): void {
  const { parse }: typeof CsvParse = loadNow("csv-parse/sync");
  parse(text, {
    delimiter,
    record_delimiter: "\n",
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
    ltrim: true,
    on_record: (record: string[], { lines }) => {
      // Padding after a closing quote leaves the quotes in the cell.
      const cells = record.map((cell) => unnumbered(cell.trim().replace(/^"(.*)"$/s, "$1")));
      if (cells.some(Boolean)) onRow({ cells, line: lines });
      return null;
    },
  });
}

/** Calls `onRow` for each row that is not empty, and keeps none of them. */
export function eachRow(text: string, delimiter: string, onRow: (row: Row) => void): void {
  let lastLine = 0;
  try {
    parseRows(text, delimiter, (row) => {
      lastLine = row.line;
      onRow(row);
    });
  } catch (thrown) {
    if (thrown instanceof HangmanError) throw thrown;
    throw badList(
      `It is not valid CSV from line ${lastLine + 1} on: check the quotes there, or use --list-format lines.`,
    );
  }
}

const SAMPLE_CHARACTERS = 2 ** 16;

export function sampleRows(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  const end = text.indexOf("\n", SAMPLE_CHARACTERS);
  try {
    parseRows(end < 0 ? text : text.slice(0, end), delimiter, (row) => rows.push(row));
  } catch {
    // The sample may end inside quotes. A real fault shows when the whole is read.
  }
  return rows.slice(0, SAMPLE_SIZE);
}
