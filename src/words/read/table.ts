// What every format of list yields. Which cells are words, counts, clues or categories is decided later.
import type { HangmanError } from "../../system/errors.js";

export type Cells = readonly string[];
export type NamedCells = readonly (readonly [heading: string, value: unknown])[];

/** A heading above some rows, or the key or record above a list. */
export interface Section {
  readonly name?: string;
  /** What a record says about all the rows of its list. */
  readonly fields?: NamedCells;
}

export interface Row<Cell = unknown> {
  /** Text, except in JSON and YAML. */
  readonly cells: readonly Cell[];
  /** Its line, row or item, counted from 1. */
  readonly place: number;
  readonly section?: Section;
}

export interface Table {
  /** They can be read only once. */
  readonly rows: Iterable<Row>;
  /** A column that has no heading has "". */
  readonly headings?: Cells;
  /** The column of words, if the format says which it is. */
  readonly wordColumn?: number;
  /** Whether `--column` chose the rows, and so does not also choose among their cells. */
  readonly usedColumnFlag?: boolean;
  /** Columns that the format keeps for itself, such as Anki's tags. */
  readonly reserved?: readonly number[];
  /** Whether nothing has settled that the first row holds no headings. */
  readonly mayHaveHeader?: boolean;
  /** A question for the user, if the sections may be different lists and not parts of one. */
  readonly whichSection?: HangmanError;
  /** A note, if the numbers were parted from the text only by their look. */
  readonly numbersNote?: string;
}

/** Enough lines or rows to tell a list's layout from. */
export const SAMPLE_SIZE = 400;
/** Longer than any entry with its numbers and padding. No pattern is tried on more of a cell. */
export const LONGEST_CELL = 1000;

/** The first items, and then all of them, from a single pass. */
export function peek<Item>(items: Iterable<Item>): [sample: Item[], all: Iterable<Item>] {
  const rest = items[Symbol.iterator]();
  const sample: Item[] = [];
  while (sample.length < SAMPLE_SIZE) {
    const { done, value } = rest.next();
    if (done) break;
    sample.push(value);
  }
  let at = 0;
  const next = (): IteratorResult<Item> =>
    at < sample.length ? { done: false, value: sample[at++] } : rest.next();
  return [sample, { [Symbol.iterator]: () => ({ next }) }];
}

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
