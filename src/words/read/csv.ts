import type * as Csv from "csv-parse/sync";
import { loadNow } from "../../system/package.js";
import { MAX_ROW_BYTES } from "../limits.js";
import { holdsForMost, isText, medianOf, textOf } from "./cells.js";
import { isWordHeading } from "./headings.js";
import { badList, checkLines } from "./list-errors.js";
import { type Cells, SAMPLE_SIZE, type TextRow } from "./table.js";
import { contentLines, sampleLines } from "./text-lines.js";

/** A table is sampled, and then parsed, in parts of about this length. */
const PART_LENGTH = 2 ** 16;
const DELIMITERS = ["\t", ";", "|", ","];
const DECLARED = /^"?sep=(\W)"?\W*?(?=\n)/i;
const QUOTED_CELL = /(?<=^|[\n\t;|,]) *"[^"]*(?:""[^"]*)*"(?= *(?:[\n\t;|,]|$))/g;

const withoutQuotedCells = (text: string): string => text.replace(QUOTED_CELL, "_");

/** The separator that most rows have outside their quotes, if there is one. */
export function findDelimiter(text: string): string | undefined {
  const declared = DECLARED.exec(text)?.[1];
  if (declared) return declared;
  const lines = [...contentLines(withoutQuotedCells(text.slice(0, PART_LENGTH)))];
  const isUsed = (mark: string): boolean => lines.some(({ text }) => text.trim().includes(mark));
  const scored = DELIMITERS.filter(isUsed).map((delimiter) => {
    const rows = lines.map(({ text }) => text.split(delimiter)).filter((row) => row.some(Boolean));
    const first = rows.findIndex((row) => row.length > 1);
    // Lines above the first separator may be a title, unless they are most of the lines.
    const body = rows.slice(Math.max(0, Math.min(first, 3, rows.length - 2)), SAMPLE_SIZE);
    const share = body.filter((row) => row.length > 1).length / body.length;
    return { delimiter, share, heads: Number(rows[first]?.some(isWordHeading)) };
  });
  const best = scored.filter(({ share }) => share > 0.5);
  return best.sort((a, b) => b.share - a.share || b.heads - a.heads)[0]?.delimiter;
}

const lineAt = (text: string, index: number): number => text.slice(0, index).split("\n").length;

/** Whether quotes mark cells. Many programs write TSV with no quoting, but CSV cannot do without it. */
function usesQuotes(text: string, delimiter: string): boolean {
  const edge = `[\n\\${delimiter}]`;
  const quoted = RegExp(`(?<=^|${edge}) *"([^"]*(?:""[^"]*){0,9999})(" *(?=${edge}))?`, "g");
  for (const { 1: inside, 2: closer, index } of `${text}\n`.matchAll(quoted)) {
    if (!inside.includes("\n")) continue;
    if (delimiter === "\t" && (!closer || inside.includes("\t"))) return false;
    if (!closer) throw notCsv(lineAt(text, index));
  }
  return text.includes('"');
}

const notCsv = (line: number): Error =>
  badList(`It is not valid CSV from line ${line} on: check the quotes there.`);

/** The cells of some whole lines, with their padding, or nothing if they end inside quotes. */
function parsePart(part: string, delimiter: string, hasQuotes: boolean): string[][] | undefined {
  if (!hasQuotes) return part.match(/[^\n]*\n|[^\n]+/g)?.map((line) => line.split(delimiter));
  const { parse }: typeof Csv = loadNow("csv-parse/sync");
  const edge = `[\n\\${delimiter}]`;
  // The parser takes a quote that has padding beside it for text.
  const padded = RegExp(`(?<=^|${edge}) *("[^"]*(?:""[^"]*){0,9999}") *(?=${edge}|$)`, "g");
  const relaxed = { relax_column_count: true, relax_quotes: true, record_delimiter: "\n" };
  try {
    return parse(part.replace(padded, "$1"), { delimiter, ...relaxed });
  } catch {
    return undefined;
  }
}

const isPunctuation = (delimiter: string): boolean => ",;".includes(delimiter);

/** A clue that was typed by hand may have commas and no quotes. They show by the space after them. */
function rejoinProse(cells: Cells, width: number, delimiter: string): Cells {
  let extra = width > 1 && isPunctuation(delimiter) ? cells.length - width : 0;
  if (extra <= 0) return cells;
  const joined = cells.slice(0, 2);
  for (const cell of cells.slice(2)) {
    const isProse = cell[0] === " " && isText(textOf(joined.at(-1))) && extra-- > 0;
    joined.push(isProse ? joined.pop() + delimiter + cell : cell);
  }
  return joined;
}

/** With `trustsQuotes`, a quoted cell is one cell even if its lines look like rows. */
export function* csvRows(
  whole: string,
  delimiter: string,
  trustsQuotes = false,
): Iterable<TextRow> {
  checkLines(whole, MAX_ROW_BYTES, "in one row");
  const text = whole.replace(DECLARED, "");
  const hasQuotes = usesQuotes(text, delimiter);
  const sample = sampleLines(withoutQuotedCells(text.slice(0, PART_LENGTH)));
  const widthBy = (mark: string | RegExp): number =>
    medianOf(sample.map((line) => line.split(mark).length));
  // In prose a space follows a comma. Between cells it does so only if the table has that style.
  const tight = RegExp(`\\${delimiter}(?! )`);
  const [mark, width] = [widthBy(tight) > 1 ? tight : delimiter, widthBy(tight)];
  const rowWidth = widthBy(mark);
  const isRow = (line: string): boolean => line.split(mark).length >= rowWidth;
  for (let start = 0, place = 1, length = PART_LENGTH; start < text.length; ) {
    const end = text.indexOf("\n", start + length) + 1 || text.length;
    const rows = parsePart(text.slice(start, end), delimiter, hasQuotes);
    if (!rows && end === text.length) throw notCsv(place);
    for (const row of rows ?? []) {
      const [first, ...more] = hasQuotes
        ? row
            .map((cell) => (cell.includes("\n") ? cell : "_"))
            .join(delimiter)
            .split("\n")
        : [];
      if (
        more.length > 0 &&
        !trustsQuotes &&
        isRow(first) &&
        holdsForMost(more.filter(Boolean), isRow)
      )
        throw badList(
          `The quotes on line ${place} and line ${place + more.length} make one cell of lines that look like rows. Correct the quotes, or use --list-format csv if it really is one cell.`,
        );
      const padded = rejoinProse(row, width, delimiter);
      const cells = padded.map((cell) => cell.trim());
      const filled = cells.findLastIndex(Boolean) + 1;
      const textFrom = (column: number): string =>
        padded.slice(column, filled).join(delimiter).trim();
      if (filled > 0)
        yield { cells, place, textFrom: isPunctuation(delimiter) ? textFrom : undefined };
      place += 1 + more.length;
    }
    [start, length] = rows ? [end, PART_LENGTH] : [start, 2 * length];
  }
}
