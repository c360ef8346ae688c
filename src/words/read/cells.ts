// What a cell, or a column of cells, looks like.
import { type Cells, SAMPLE_SIZE } from "./table.js";

/** Longer than any entry with its numbers and padding. No pattern is tried on more of a cell. */
export const LONGEST_CELL = 1000;

/** A list or a record in a cell has no text. */
export function textOf(cell: unknown): string {
  if (typeof cell === "string") return cell.slice(0, LONGEST_CELL);
  return typeof cell === "number" ? String(cell) : "";
}

const NOT_TEXT = /^(true|false|null|#?n\/a|\P{L}*|[^\p{L}\d]*\d.*|[a-z]{3,9}\.? \d+,? \d{4})$/iu;

/** Whether a cell could be a word, rather than a number, a date or a flag. */
export const isText = (cell = ""): boolean => !NOT_TEXT.test(cell.trim());

/** Three words, or two and a full stop. Two alone may be a phrase to guess, or a heading. */
export const isSentence = (cell = ""): boolean => /\S\s+\S+(\s+\S|[.!?]$)/.test(cell);

/** It passes a negative or malformed number too, which is then refused with its line. */
export const isNumber = (cell: string): boolean =>
  /^[(#[]?[-+−]?[.,]?\d[\d.,'’\s]*(e[-+]?\d+)?%?[)\]]?$/i.test(cell);

export const hasCapital = (cell = ""): boolean => /^\p{Lu}/u.test(cell);

/** Words to guess differ from each other, while categories and tags come again and again. */
export const areDistinct = (cells: Cells): boolean => new Set(cells).size >= 0.9 * cells.length;

export const columnsOf = (rows: readonly Cells[]): number[] => [
  ...Array(Math.min(SAMPLE_SIZE, Math.max(0, ...rows.map((row) => row.length)))).keys(),
];

export const filledIn = (rows: readonly Cells[], column: number): Cells =>
  rows.map((row) => row[column]?.trim()).filter(Boolean);

/** The columns whose filled cells are mostly text, or those where they are mostly not. */
export function columnsWith(kind: "text" | "numbers", rows: readonly Cells[]): number[] {
  return columnsOf(rows).filter((column) => {
    const cells = filledIn(rows, column);
    return cells.length > 0 && holdsForMost(cells, (cell) => !isText(cell)) === (kind !== "text");
  });
}

export function medianOf(numbers: readonly number[]): number {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
}

export function holdsForMost<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return 2 * items.filter(test).length > items.length;
}
