import { WIDE_GAP } from "./cells.js";
import type { Collector } from "./collector.js";
import { chooseColumn, columnsOf, headingKey, isText, isWordHeading, kindOf } from "./columns.js";
import { eachRow, filledCells, type Row, sampleRows } from "./csv.js";
import { COMMENT, holdsForMost, type Line } from "./text-lines.js";

const DELIMITERS = ["\t", ";", "|", ","];
/** How far down a heading is looked for. */
const TOP_ROWS = 12;

const isComment = ({ cells }: Row): boolean => COMMENT.test(cells[0]);

/** The separator that cuts most rows, if any does. */
export function findDelimiter(text: string, sample: readonly Line[]): string | undefined {
  const declared = /^"?sep=(.)"?\n/i.exec(text)?.[1];
  if (declared) return declared;
  const scored = DELIMITERS.filter((delimiter) =>
    sample.some((line) => line.text.includes(delimiter)),
  ).map((delimiter) => {
    const rows = sampleRows(text, delimiter).filter((row) => !isComment(row));
    // Lines above the first that is cut may be a title, unless they are the greater part.
    const titles = Math.min(
      rows.findIndex(({ cells }) => cells.length > 1),
      3,
      rows.length - 2,
    );
    const body = rows.slice(Math.max(0, titles));
    return { delimiter, share: body.filter(({ cells }) => cells.length > 1).length / body.length };
  });
  const best = scored.filter(({ share }) => share > 0.5).sort((a, b) => b.share - a.share);
  return best[0]?.delimiter;
}

/** Rewrites "word: clue", "word - clue" or columns lined up with spaces as tab-separated text. */
export function asTabSeparated(text: string, sample: readonly Line[]): string | undefined {
  const gap = [WIDE_GAP, /(?<=[^\s\d]) [-–—=] /g, /(?<=\p{L}) ?[:=] ?(?=\S)/gu].find(
    (form) =>
      sample.length > 1 &&
      holdsForMost(sample, (line) => line.text.replace(/^\d+[.)]\s+/, "").search(form) >= 0),
  );
  return gap && text.replace(gap, "\t");
}

function findHeading(rows: readonly Row[], asked: string | undefined): Row | undefined {
  const data = rows.filter((row) => !isComment(row));
  const widths = data.map(filledCells).sort((a, b) => a - b);
  const usualWidth = widths[widths.length >> 1];
  const top = rows.slice(0, TOP_ROWS);
  const firstFull = data.find((row) => filledCells(row) >= usualWidth);
  const isFull = (row: Row): boolean => filledCells(row) >= Math.min(2, usualWidth);
  const cells = data.map((row) => row.cells);
  const numeric = columnsOf(cells).filter((column) => kindOf(cells.slice(1), column) === "other");
  const namesNumbers = (row: Row): boolean =>
    numeric.some((column) => isText(row.cells[column] ?? ""));
  // Further down, a row that holds "word" is data, unless it has text where others have numbers.
  const mayHead = (row: Row): boolean =>
    isFull(row) && (row.line <= (firstFull?.line ?? 0) || namesNumbers(row));
  const isAsked = (cell: string): boolean =>
    headingKey(cell) === headingKey(asked ?? "") && isText(cell);
  return (
    top.find((row) => isFull(row) && row.cells.some(isAsked)) ??
    top.find(
      (row) =>
        mayHead(row) &&
        row.cells.some(isWordHeading) &&
        (namesNumbers(row) || !numeric.some((column) => /\d/.test(row.cells[column] ?? ""))),
    ) ??
    (firstFull && data.length > 1 && namesNumbers(firstFull) ? firstFull : undefined)
  );
}

/** Rows at the top that hold one phrase, or that a gap sets apart, where the others hold more. */
function lastTitleLine(rows: readonly Row[]): number {
  const first = rows.findIndex((row) => filledCells(row) > 1);
  const above = rows.slice(
    0,
    holdsForMost(rows.slice(first), (row) => filledCells(row) > 1) ? Math.max(first, 0) : 0,
  );
  const isTitle = (row: Row, at: number): boolean =>
    /[\s=]/.test(row.cells.join("")) || rows[at + 1].line > row.line + 1;
  return above.findLast(isTitle)?.line ?? 0;
}

export function readTable(
  text: string,
  delimiter: string,
  asked: string | undefined,
  collector: Collector,
): void {
  const sample = sampleRows(text, delimiter);
  const heading = findHeading(sample, asked);
  const top = heading?.line ?? lastTitleLine(sample.filter((row) => !isComment(row)));
  const body = sample.filter((row) => row.line > top && !isComment(row)).map((row) => row.cells);
  const column = chooseColumn(heading?.cells, body, asked);
  const numeric = columnsOf(body).filter((other) => kindOf(body, other) === "other");
  let isFirst = true;
  eachRow(text, delimiter, (row) => {
    const { cells, line } = row;
    const entry = cells[column] ?? "";
    if (isComment(row) || line === heading?.line || /^sep=/i.test(cells[0])) return;
    if (line <= top || (filledCells(row) > 1 && cells.join() === heading?.cells.join())) {
      collector.skip("the look of a title or heading", line, cells.filter(Boolean).join(" "));
    } else if (entry === "") {
      collector.skip("an empty cell", line, "");
    } else {
      const mayBeHeading = isFirst && !heading && (numeric.length === 0 || filledCells(row) === 1);
      const isShifted =
        column > 0 && heading !== undefined && cells.findLastIndex(Boolean) >= heading.cells.length;
      const isOdd = numeric.some(
        (other) => /^\p{L}{3,}/u.test(cells[other] ?? "") && isText(cells[other]),
      );
      if (mayBeHeading || isShifted || isOdd || /^(Grand )?T(otal|OTAL):?$/.test(entry))
        collector.doubt(line, entry);
      isFirst = false;
      collector.add(entry, line);
    }
  });
}
