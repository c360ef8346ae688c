// Sorts rows of text, as people lay them out, into titles, headings, sections, data and a total.
import { EVERY_COLUMN, type Reading } from "../read-options.js";
import { columnsWith, hasCapital, isSentence, isText, medianOf, textOf } from "./cells.js";
import { isWordHeading, kindOf, namesSame } from "./headings.js";
import { type Notes, SECTION, TITLE } from "./notes.js";
import { type Cells, peek, SAMPLE_SIZE, type Section, type Table, type TextRow } from "./table.js";
import { COMMENT, entryIn, sectionName, stripDecorations } from "./text-lines.js";

const TOTAL = /^((grand|sub)[ -]?)?(totals?|totale|totaal|sum|summe|gesamt|итого)( words)?:?$/i;
/** How far down a heading is looked for. */
const TOP_ROWS = 12;

const filledCells = ({ cells }: TextRow): number => cells.filter(Boolean).length;
const joined = ({ cells }: TextRow): string => cells.map(textOf).join(" ").trim();

/** Takes out the section headings, and gives each other row the one above it. */
function* inSections(rows: Iterable<TextRow>, notes: Notes): Generator<TextRow> {
  let section: Section | undefined;
  for (const row of rows) {
    const name = row.cells.some((cell, at) => at > 0 && cell)
      ? undefined
      : sectionName(row.cells[0]);
    if (name === undefined) yield section ? { ...row, section } : row;
    else {
      notes.addEntry(SECTION, row.place, joined(row));
      section = isWordHeading(name) ? undefined : { name };
    }
  }
}

/** A table of one column, from rows whose every cell is an entry. */
export function listOf(rows: Iterable<TextRow>, { header, column }: Reading, notes: Notes): Table {
  function* entries(): Generator<TextRow> {
    let isHeader = header === "yes";
    for (const { cells, place, section } of inSections(rows, notes)) {
      // A first row such as "Words:" is already gone.
      if (!isHeader || notes.countOf(SECTION) > 0)
        for (const cell of cells)
          if (cell) yield { cells: [stripDecorations(cell)], place, section };
      isHeader = false;
    }
  }
  return { rows: entries(), wordColumn: 0, mayHaveHeader: !header && column !== EVERY_COLUMN };
}

/** Prose may hold a comma too, but it starts "# ", where a cell starts "#a1". */
const isComment = (row: TextRow): boolean =>
  COMMENT.test(row.cells[0]) && (filledCells(row) < 2 || !/^#(?![#\s]+\p{L})/u.test(row.cells[0]));

/** The row of headings, and the line below which the data begin. A title may come before either. */
function findTop(rows: readonly TextRow[], reading: Reading): { heading?: TextRow; top: number } {
  const { header, column, categoryColumn, details } = reading;
  const data = rows.filter((row) => !isComment(row));
  const width = medianOf(data.map(filledCells));
  const isFull = (row: TextRow): boolean => filledCells(row) >= Math.min(2, width || 2);
  const first = data.find((row) => filledCells(row) >= width);
  const numeric = columnsWith("numbers", data.map((row) => row.cells).slice(1));
  const namesNumbers = ({ cells }: TextRow): boolean => numeric.some((at) => isText(cells[at]));
  const isAsked = (cell: string): boolean =>
    isText(cell) && [column, details?.clue, categoryColumn].some((name) => namesSame(cell, name));
  const isKnown = (cell: string): boolean => /clue|definition|category/.test(kindOf(cell) ?? "");
  // Further down, a row that holds "word" is data, unless it has text where others have numbers.
  const mayBeHeading = (row: TextRow): boolean =>
    namesNumbers(row) ||
    (!numeric.some((at) => /\d/.test(row.cells[at])) &&
      (row.place <= (first?.place ?? 0) ||
        (width === 1 && row === data[1] && /^\p{Lu}\S* /u.test(data[0].cells[0]))));
  const isHeading = (row: TextRow): boolean =>
    row.cells.some(isAsked) ||
    (mayBeHeading(row) && row.cells.some(isWordHeading)) ||
    (row === first &&
      width > 1 &&
      mayBeHeading(row) &&
      row.cells.some(isKnown) &&
      !row.cells.some(isSentence));
  const isOnlyHash = rows.findLast((row) => COMMENT.test(row.cells[0])) === first;
  const standsOut = first && data.length > 1 && (namesNumbers(first) || isOnlyHash);
  const usual = header === "yes" ? data.find(isFull) : standsOut && first;
  const found = rows.slice(0, TOP_ROWS).filter(isFull).find(isHeading) ?? usual;
  if (found && header !== "no") return { heading: found, top: found.place };
  // A title is a row of one cell that holds a phrase or has a gap below.
  const isTitle = (row: TextRow, at: number): boolean =>
    /[\s=]/.test(joined(row)) || data[at + 1].place > row.place + 1;
  return { top: data.slice(0, Math.max(0, data.findIndex(isFull))).findLast(isTitle)?.place ?? 0 };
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
  if (shares.some((share) => share >= 0.99 && share <= most)) return true;
  return (
    last.some(amount) && hasCapital(last[column]) && !above.some((row) => hasCapital(row[column]))
  );
}

export function tableOf(rows: Iterable<TextRow>, reading: Reading, notes: Notes): Table {
  if (reading.column === EVERY_COLUMN) return listOf(rows, reading, notes);
  const [first, all] = peek(inSections(rows, notes));
  const sample = first.map(({ cells, place }) => ({ cells: cells.map(entryIn), place }));
  const { heading, top } = findTop(sample, reading);
  const headings = heading?.cells;
  const isTitle = (row: TextRow): boolean =>
    row.place <= top ||
    isComment(row) ||
    (row.cells.length > 1 && !!headings?.every((name, at) => name === row.cells[at]));
  const body = sample.filter((row) => !isTitle(row)).map((row) => row.cells);
  if (heading && body.length === 0)
    notes.add("Its only row was taken for a header. To read it as words, use --column all.");
  const isSure =
    reading.header || headings?.some((it) => kindOf(it) || namesSame(it, reading.column));
  function* dataRows(): Generator<TextRow> {
    let last: TextRow | undefined;
    for (const row of all) {
      const isRemark = isComment(row) && (!last || filledCells(row) < 2);
      if (row.place === heading?.place ? isSure : isRemark) continue;
      if (isTitle(row)) notes.addEntry(TITLE, row.place, joined(row));
      else {
        if (last) yield last;
        last = row;
      }
    }
    const total = last?.cells.find((cell) => TOTAL.test(cell));
    if (last && isTotal(last.cells, body.slice(0, -1)))
      notes.skip("the look of a total", last.place, total);
    else if (last) yield last;
  }
  return { rows: dataRows(), headings, mayHaveHeader: !heading && !reading.header };
}
