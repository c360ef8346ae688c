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
  /** Its text from a cell on, if what parts the cells is a sign that a clue may hold too. */
  readonly textFrom?: (column: number) => string;
}

export type TextRow = Row<string>;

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
}

/** Enough lines or rows to tell a list's layout from. */
export const SAMPLE_SIZE = 400;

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
