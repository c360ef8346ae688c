// Which of the cells beside a word holds its count.
import type { HangmanError } from "../../system/errors.js";
import { quote, truncate } from "../../system/text.js";
import type { OtherColumns } from "./collector.js";
import { headingKey } from "./columns.js";
import { looksLikeCount } from "./count-values.js";
import { badList } from "./list-errors.js";
import { holdsForMost, SAMPLE_SIZE } from "./text-lines.js";

export interface CountColumn {
  /** Its place among the cells beside the word. */
  readonly at: number;
  /** Its place in the file, from 1. */
  readonly number: number;
  readonly heading: string;
}

const RANK_HEADING = /^(rank|ranking|rang|id|index|#|no\.?|nr\.?|position)$/;
const FEWEST_RANKS = 3;
/** This many numbers in a row are ranks wherever they start, as in the second part of a list. */
const SURE_RANKS = 10;

/** Records may have their fields in any order, so a heading counts for more than a place. */
export function cellIn(row: OtherColumns, { at, heading }: CountColumn): unknown {
  if (row[at]?.[0] === heading || heading === "") return row[at]?.[1];
  return row.find(([other]) => headingKey(other) === headingKey(heading))?.[1];
}

function columnsOf(rows: readonly OtherColumns[], wordColumn: number): CountColumn[] {
  const widest = rows.reduce((most, row) => (row.length > most.length ? row : most), []);
  const headings = widest.slice(0, SAMPLE_SIZE).map(([heading]) => heading);
  return headings.map((heading, at) => ({ at, number: at + (at < wordColumn ? 1 : 2), heading }));
}

/** Ranks may skip or repeat here and there, where words were removed or tie. */
function runsInOrder(cells: readonly unknown[]): boolean {
  const numbers = cells.map((cell) => Number(String(cell).replace(/^#|[.)]$/g, "")));
  const steps = numbers.slice(1).map((number, at) => number - numbers[at]);
  return (
    numbers.length >= (numbers[0] <= 1 ? FEWEST_RANKS : SURE_RANKS) &&
    steps.every((step) => step >= 0) &&
    holdsForMost(steps, (step) => step === 1)
  );
}

export function noCounts(): HangmanError {
  return badList(
    'It has no counts. Give --weights a list with a number beside each word, such as "the 2314".',
  );
}

/** The column that holds the counts: as asked, else the only one with numbers that are not ranks. */
export function chooseCountColumn(
  rows: readonly OtherColumns[],
  wordColumn: number,
  asked: string | undefined,
): CountColumn {
  const columns = columnsOf(rows, wordColumn);
  const cellsOf = (column: CountColumn): unknown[] =>
    rows.map((row) => cellIn(row, column)).filter((cell) => (cell ?? "") !== "");
  const describe = (choices: readonly CountColumn[]): string =>
    choices
      .slice(0, 8)
      .map((it) => `${it.number} ${quote(truncate(it.heading || String(cellsOf(it)[0]), 20))}`)
      .join(", ");
  // A few rows may have a stray cell, which makes no column.
  const numeric = columns
    .filter(({ at, heading }) => heading !== "" || holdsForMost(rows, (row) => at < row.length))
    .filter((column) => holdsForMost(cellsOf(column), looksLikeCount));
  const isAsked = ({ heading }: CountColumn): boolean =>
    heading !== "" && headingKey(heading) === headingKey(asked ?? "");
  const chosen = columns.find(isAsked) ?? columns.find(({ number }) => number === Number(asked));
  if (chosen && (numeric.length === 0 || cellsOf(chosen).some(looksLikeCount))) return chosen;
  if (numeric.length === 0) throw noCounts();
  if (asked !== undefined) {
    throw badList(
      `It has no column ${quote(asked)} with counts beside its words. Choose with --weight-column, by name or number: ${describe(numeric)}.`,
    );
  }
  const counts = numeric.filter(
    (column) => !RANK_HEADING.test(headingKey(column.heading)) && !runsInOrder(cellsOf(column)),
  );
  if (counts.length === 1) return counts[0];
  throw badList(
    counts.length === 0
      ? `It has no counts, since its numbers are ranks, such as 1, 2, 3. Give a list with counts. If they really are counts, use --weight-column ${numeric[0].number}.`
      : `More than one column could hold the counts. Choose with --weight-column, by name or number: ${describe(counts)}.`,
  );
}
