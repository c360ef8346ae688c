import type { Reading } from "../read-options.js";
import type { Collector, OtherColumns } from "./collector.js";
import {
  chooseColumn,
  columnsWith,
  EVERY_COLUMN,
  headingKey,
  isClueHeading,
  isOnlyCapital,
  isSentence,
  isText,
  isThemeHeading,
  isWordHeading,
  sentenceColumn,
} from "./columns.js";
import { isSection, LONGEST_LINE, stripDecorations, stripNumbering } from "./decorations.js";
import { type Cells, COMMENT, holdsForMost, medianOf, SAMPLE_SIZE } from "./text-lines.js";

interface Row {
  readonly cells: Cells;
  readonly line: number;
}

/** Calls `onRow` for each row that is not empty. For a sample it may stop early. */
export type RowSource = (onRow: (row: Row) => void, isSample?: boolean) => void;

export const TOTAL =
  /^((grand|sub)[ -]?)?(totals?|totale|totaal|sum|summe|gesamt|итого)( words)?:?$/i;
/** How far down a heading is looked for. */
const TOP_ROWS = 12;

/** A workbook can repeat one huge text in every row, so only the start of a cell is examined. */
const shortened = (cells: Cells): Cells => cells.map((cell) => cell.slice(0, LONGEST_LINE + 1));

const filledCells = ({ cells }: Row): number => cells.filter(Boolean).length;
const textOf = (row?: Row): string => row?.cells.join("") ?? "";
const startsLikeComment = ({ cells }: Row): boolean => COMMENT.test(cells[0]);

function findHeading(
  rows: readonly Row[],
  data: readonly Row[],
  { column: asked = "", details }: Reading,
): Row | undefined {
  const usualWidth = medianOf(data.map(filledCells));
  const top = rows.slice(0, TOP_ROWS);
  const hasTitle =
    usualWidth === 1 && /^\S+ .*,W(ords?|ORDS?)$/.test(`${data.slice(0, 2).map(textOf)}`);
  const firstFull = data.slice(hasTitle ? 1 : 0).find((row) => filledCells(row) >= usualWidth);
  const isFull = (row: Row): boolean => filledCells(row) >= Math.min(2, usualWidth);
  const numeric = columnsWith("numbers", data.map((row) => row.cells).slice(1));
  const namesNumbers = (row: Row): boolean =>
    numeric.some((column) => isText(row.cells[column] ?? ""));
  // Further down, a row that holds "word" is data, unless it has text where others have numbers.
  const mayBeHeading = (row: Row): boolean =>
    isFull(row) &&
    (row.line <= (firstFull?.line ?? 0) || row.cells[0] === "#" || namesNumbers(row));
  const isDetailHeading = (cell: string): boolean =>
    isClueHeading(cell) ||
    (details !== undefined &&
      (isThemeHeading(cell) ||
        (isText(cell) && headingKey(cell) === headingKey(details.clue ?? ""))));
  const hasHeadingWord = (row: Row): boolean =>
    row.cells.some(isWordHeading) ||
    (row === firstFull &&
      usualWidth > 1 &&
      row.cells.some(isDetailHeading) &&
      !row.cells.some(isSentence));
  const isAsked = (cell: string): boolean => headingKey(cell) === headingKey(asked) && isText(cell);
  return (
    top.find((row) => isFull(row) && row.cells.some(isAsked)) ??
    top.find(
      (row) =>
        mayBeHeading(row) &&
        hasHeadingWord(row) &&
        (namesNumbers(row) || !numeric.some((column) => /\d/.test(row.cells[column] ?? ""))),
    ) ??
    (firstFull && data.length > 1 && namesNumbers(firstFull) ? firstFull : undefined)
  );
}

/** The last line of a title: top rows of one cell that hold a phrase or have a gap below. */
function lastTitleLine(rows: readonly Row[]): number {
  if (rows.length > 1 && rows.findLast(startsLikeComment) === rows[0]) return rows[0].line;
  const first = rows.findIndex((row) => filledCells(row) > 1);
  const isWide = first > 0 && holdsForMost(rows.slice(first), (row) => filledCells(row) > 1);
  const isTitle = (row: Row, at: number): boolean =>
    /[\s=]/.test(textOf(row)) || rows[at + 1].line > row.line + 1;
  return rows.slice(0, isWide ? first : 0).findLast(isTitle)?.line ?? 0;
}

/** "total" may be a real word, so the row must also add up a column or look different. */
function isTotal(last: Cells, column: number, above: readonly Cells[]): boolean {
  const amount = (cell = ""): number => Number.parseFloat(cell.replace(/[,\s]/g, "")) || 0;
  const sumOf = (at: number): number => above.reduce((sum, row) => sum + amount(row[at]), 0);
  // Of a long table, only the sum of a sample is known.
  const most = above.length > SAMPLE_SIZE - TOP_ROWS ? Infinity : 1.01;
  const shares = last.map((cell, at) => amount(cell) / (sumOf(at) || NaN));
  const addsUp = shares.some((share) => share >= 0.99 && share <= most);
  const standsApart = last.some(amount) && isOnlyCapital(last, above, column);
  return TOTAL.test(last[column]) && above.length > 1 && (addsUp || standsApart);
}

export function readTable(table: RowSource, collector: Collector): void {
  const { column: asked, details } = collector.reading;
  if (asked === EVERY_COLUMN) {
    table(({ cells, line }) => {
      for (const cell of cells) collector.add(stripDecorations(cell), line);
    });
    return;
  }
  const sample: Row[] = [];
  table(({ cells, line }) => {
    if (sample.length < SAMPLE_SIZE)
      sample.push({ cells: shortened(cells).map(stripNumbering), line });
  }, true);
  const plain = sample.filter((row) => !startsLikeComment(row));
  const widths = new Set((plain.length > 0 ? plain : sample).map(({ cells }) => cells.length));
  const fits = (row: Row): boolean => filledCells(row) > 1 && widths.has(row.cells.length);
  // Prose may hold a comma too, but it starts "# ", where a cell starts "#a1".
  const isComment = (row: Row): boolean =>
    startsLikeComment(row) && !(fits(row) && /^#(?![#\s]+\p{L})/u.test(row.cells[0]));
  const data = sample.filter((row) => !isComment(row));
  const heading = findHeading(sample, data, collector.reading);
  const top = heading?.line ?? lastTitleLine(data);
  const isTitle = (row: Row): boolean =>
    row.line <= top ||
    (filledCells(row) > 1 ? textOf(row) === textOf(heading) : isSection(textOf(row)));
  const body = data.filter((row) => !isTitle(row)).map((row) => row.cells);
  if (heading && body.length === 0)
    collector.addNote(
      "Its only row was taken for a header. To read it as words, use --column all.",
    );
  const column = chooseColumn(heading?.cells, body, asked, details);
  const numeric = columnsWith("numbers", body);
  const clues = heading ? undefined : sentenceColumn(body);
  const startsWithClue = clues !== undefined && isSentence(body[0][clues] ?? "");
  const firstRowMayBeHeading =
    !heading &&
    ((body[0]?.length > 1 && !startsWithClue) || isOnlyCapital(body[0], body.slice(1), column));
  const headingOf = (at: number): string => heading?.cells[at] ?? (at === clues ? "clue" : "");
  const isOdd = (cells: Cells): boolean =>
    (firstRowMayBeHeading &&
      cells[column] === body[0][column] &&
      !numeric.some((other) => cells[other])) ||
    (column > 0 && cells.findLastIndex(Boolean) >= (heading?.cells.length ?? Infinity)) ||
    numeric.some((other) => /^\p{L}{3,}/u.test(cells[other] ?? "") && isText(cells[other])) ||
    /^(Grand )?T(otal|OTAL):?$/.test(cells[column]);
  // In a list that was typed by hand, a clue in the last column may have commas and no quotes.
  const end = (heading?.cells.length ?? 0) - 1;
  const endsWithClue = isClueHeading(headingOf(end));
  const withWholeClue = (cells: Cells): Cells =>
    endsWithClue && cells.length > end + 1
      ? [...cells.slice(0, end), cells.slice(end).filter(Boolean).join(", ")]
      : cells;
  const readRow = ({ cells: whole, line }: Row): void => {
    const cells = shortened(whole);
    const row = { cells, line };
    const entry = stripNumbering(cells[column] ?? "");
    const others = (): OtherColumns =>
      withWholeClue(whole)
        .map((cell, at) => [headingOf(at), cell] as const)
        .toSpliced(column, 1);
    if (filledCells(row) === 1 && isSection(textOf(row))) collector.startSection(line, textOf(row));
    else if (isTitle(row) || isComment(row)) collector.skipHeading(line, cells.join(" "));
    else if (entry === "") collector.skip("an empty cell", line, "");
    else {
      if (isOdd(cells)) collector.noteOddEntry(line, entry);
      collector.add(entry, line, others, column);
    }
  };
  let last: Row | undefined;
  table((row) => {
    const isSkipped = isComment(row) && !(fits(row) && last);
    if (isSkipped || row.line === heading?.line || /^sep=/i.test(row.cells[0])) return;
    if (last) readRow(last);
    last = row;
  });
  if (last && isTotal(last.cells, column, body.slice(0, -1)))
    collector.skip("the look of a total", last.line, last.cells[column]);
  else if (last) readRow(last);
}
