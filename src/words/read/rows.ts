// Sorts rows of text, as people lay them out, into titles, headings, sections, data and a total.
import { EVERY_COLUMN, type Reading } from "../read-options.js";
import { headingKey, isCategoryHeading, isClueHeading, isWordHeading, kindOf } from "./headings.js";
import { type Notes, SECTION, TITLE } from "./notes.js";
import {
  type Cells,
  columnsWith,
  hasCapital,
  holdsForMost,
  isSentence,
  isText,
  medianOf,
  peek,
  type Row,
  SAMPLE_SIZE,
  type Section,
  type Table,
  textOf,
} from "./table.js";
import { COMMENT, sectionName, stripDecorations, stripNumbering } from "./text-lines.js";

export type TextRow = Row<string>;

const TOTAL = /^((grand|sub)[ -]?)?(totals?|totale|totaal|sum|summe|gesamt|итого)( words)?:?$/i;
/** How far down a heading is looked for. */
const TOP_ROWS = 12;

const filledCells = ({ cells }: TextRow): number =>
  cells.reduce((count, cell) => (cell ? count + 1 : count), 0);
const joined = (row?: TextRow): string => row?.cells.map(textOf).join("") ?? "";
const startsLikeComment = ({ cells }: TextRow): boolean => COMMENT.test(cells[0]);
const sectionIn = (row: TextRow): string | undefined =>
  filledCells(row) === 1 ? sectionName(row.cells.find(Boolean) ?? "") : undefined;

/** Whether a cell is the heading that a flag names. */
function isNamedBy(flags: readonly (string | undefined)[], cell: string): boolean {
  return isText(cell) && flags.some((name) => name && headingKey(name) === headingKey(cell));
}

/** `data` are the rows that are no comments. */
function findHeading(
  rows: readonly TextRow[],
  data: readonly TextRow[],
  reading: Reading,
): TextRow | undefined {
  const { header, column, categoryColumn, details } = reading;
  if (header === "no") return undefined;
  const usualWidth = medianOf(data.map(filledCells));
  const hasTitle =
    usualWidth === 1 && /^\S+ .*,W(ords?|ORDS?)$/.test(`${data.slice(0, 2).map(joined)}`);
  const firstFull = data.slice(hasTitle ? 1 : 0).find((row) => filledCells(row) >= usualWidth);
  const isFull = (row: TextRow): boolean => filledCells(row) >= Math.min(2, usualWidth);
  const top = rows.slice(0, TOP_ROWS).filter(isFull);
  const numeric = columnsWith("numbers", data.map((row) => row.cells).slice(1));
  const namesNumbers = ({ cells }: TextRow): boolean => numeric.some((at) => isText(cells[at]));
  const hasNumbers = ({ cells }: TextRow): boolean => numeric.some((at) => /\d/.test(cells[at]));
  const namesDetails = (cell: string): boolean =>
    isClueHeading(cell) ||
    isCategoryHeading(cell) ||
    isNamedBy([details?.clue, categoryColumn], cell);
  const hasKnownName = (row: TextRow): boolean =>
    row.cells.some(isWordHeading) ||
    (row === firstFull &&
      usualWidth > 1 &&
      row.cells.some(namesDetails) &&
      !row.cells.some(isSentence));
  // Further down, a row that holds "word" is data, unless it has text where others have numbers.
  const isPlacedAsHeading = (row: TextRow): boolean =>
    namesNumbers(row) ||
    (!hasNumbers(row) && (row.place <= (firstFull?.place ?? 0) || row.cells[0] === "#"));
  const found =
    top.find((row) => row.cells.some((cell) => isNamedBy([column], cell))) ??
    top.find((row) => hasKnownName(row) && isPlacedAsHeading(row));
  if (header === "yes") return found ?? data.find(isFull);
  return found ?? (firstFull && data.length > 1 && namesNumbers(firstFull) ? firstFull : undefined);
}

/** The last line of a title: top rows of one cell that hold a phrase or have a gap below. */
function endOfTitle(rows: readonly TextRow[]): number {
  if (rows.length > 1 && rows.findLast(startsLikeComment) === rows[0]) return rows[0].place;
  const first = rows.findIndex((row) => filledCells(row) > 1);
  const isWide = first > 0 && holdsForMost(rows.slice(first), (row) => filledCells(row) > 1);
  const isTitle = (row: TextRow, at: number): boolean =>
    /[\s=]/.test(joined(row)) || rows[at + 1].place > row.place + 1;
  return rows.slice(0, isWide ? first : 0).findLast(isTitle)?.place ?? 0;
}

/** "total" may be a real word, so the row must also add up a column or look different. */
function isTotal(last: Cells, above: readonly Cells[]): boolean {
  const column = last.findIndex((cell) => isText(textOf(cell)));
  if (above.length < 2 || !TOTAL.test(last[column])) return false;
  const amount = (cell = ""): number => Number.parseFloat(cell.replace(/[,\s]/g, "")) || 0;
  const sumOf = (at: number): number => above.reduce((sum, row) => sum + amount(row[at]), 0);
  // Of a long table, only the sum of a sample is known.
  const most = above.length > SAMPLE_SIZE - TOP_ROWS ? Infinity : 1.01;
  const shares = last.map((cell, at) => amount(cell) / (sumOf(at) || NaN));
  const isOnlyCapital = hasCapital(last[column]) && !above.some((row) => hasCapital(row[column]));
  return (
    shares.some((share) => share >= 0.99 && share <= most) || (isOnlyCapital && last.some(amount))
  );
}

function sectionOf(name: string, row: TextRow, notes: Notes): Section {
  notes.addEntry(SECTION, row.place, joined(row).trim());
  return { name: isWordHeading(name) ? undefined : name };
}

/** A table of one column, from rows whose every cell is an entry. */
export function listOf(rows: Iterable<TextRow>, { header, column }: Reading, notes: Notes): Table {
  function* entries(): Generator<TextRow> {
    let section: Section | undefined;
    let isHeader = header === "yes";
    for (const row of rows) {
      const name = sectionIn(row);
      if (name !== undefined) section = sectionOf(name, row, notes);
      else if (!isHeader)
        for (const cell of row.cells)
          if (cell) yield { cells: [stripDecorations(cell)], place: row.place, section };
      isHeader = false;
    }
  }
  return { rows: entries(), wordColumn: 0, mayHaveHeader: !header && column !== EVERY_COLUMN };
}

export function tableOf(rows: Iterable<TextRow>, reading: Reading, notes: Notes): Table {
  if (reading.column === EVERY_COLUMN) return listOf(rows, reading, notes);
  const [first, all] = peek(rows);
  const sample = first.map(({ cells, place }) => ({
    cells: cells.map(textOf).map(stripNumbering),
    place,
  }));
  const plain = sample.filter((row) => !startsLikeComment(row));
  const widths = new Set((plain.length > 0 ? plain : sample).map(({ cells }) => cells.length));
  const fits = (row: TextRow): boolean => filledCells(row) > 1 && widths.has(row.cells.length);
  // Prose may hold a comma too, but it starts "# ", where a cell starts "#a1".
  const isComment = (row: TextRow): boolean =>
    startsLikeComment(row) && !(fits(row) && /^#(?![#\s]+\p{L})/u.test(row.cells[0]));
  const data = sample.filter((row) => !isComment(row));
  const heading = findHeading(sample, data, reading);
  const top = heading?.place ?? endOfTitle(data);
  const isTitle = (row: TextRow): boolean =>
    row.place <= top ||
    (row.cells[0] === heading?.cells[0] && filledCells(row) > 1 && joined(row) === joined(heading));
  const body = data.filter((row) => !isTitle(row) && sectionIn(row) === undefined);
  if (heading && body.length === 0)
    notes.add("Its only row was taken for a header. To read it as words, use --column all.");
  const isSure = (cell: string): boolean =>
    kindOf(cell) !== undefined || isNamedBy([reading.column], cell);
  if (heading && !reading.header && !heading.cells.some(isSure))
    notes.addEntry(TITLE, heading.place, heading.cells.join(" "));

  function* dataRows(): Generator<TextRow> {
    let section: Section | undefined;
    let last: TextRow | undefined;
    for (const row of all) {
      const { cells, place } = row;
      const isPlainComment = isComment(row) && !(fits(row) && last);
      if (isPlainComment || place === heading?.place) continue;
      const name = sectionIn(row);
      if (name !== undefined) section = sectionOf(name, row, notes);
      else if (isTitle(row) || isComment(row)) notes.addEntry(TITLE, place, cells.join(" ").trim());
      else {
        if (last) yield last;
        last = { cells, place, section };
      }
    }
    const above = body.slice(0, -1).map((row) => row.cells);
    if (last && isTotal(last.cells, above))
      notes.skip(
        "the look of a total",
        last.place,
        last.cells.find((cell) => TOTAL.test(cell)),
      );
    else if (last) yield last;
  }
  return { rows: dataRows(), headings: heading?.cells, mayHaveHeader: !heading && !reading.header };
}
