import type * as Csv from "csv-parse/sync";
import { loadNow } from "../../system/package.js";
import { MAX_ROW_BYTES } from "../limits.js";
import { isWordHeading } from "./headings.js";
import { badList, checkLines } from "./list-errors.js";
import type { TextRow } from "./rows.js";
import { type Cells, holdsForMost, isText, medianOf, SAMPLE_SIZE, textOf } from "./table.js";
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

/** Makes a test of whether the lines that a quoted cell spans would be rows without the quotes. */
function rowsTest(text: string, delimiter: string): (before: string, rest: string) => boolean {
  const sample = sampleLines(withoutQuotedCells(text.slice(0, PART_LENGTH)));
  const width = medianOf(sample.map((line) => line.split(delimiter).length));
  const isSpaced = holdsForMost(sample, (line) => line.includes(`${delimiter} `));
  return (before, rest) => {
    // In prose a space follows a comma. Between cells it does so only if the table has that style.
    const mark = isSpaced || before.endsWith(" ") ? delimiter : RegExp(`\\${delimiter}(?! )`);
    const isRow = (line: string): boolean => line.split(mark).length >= width;
    const [first, ...others] = `${before}_${rest}`.split("\n").filter((line) => line.trim());
    return isRow(first) && holdsForMost(others, isRow);
  };
}

/** Whether quotes mark cells. It refuses a table in which a quote would swallow rows. */
function usesQuotes(text: string, delimiter: string, trustsQuotes: boolean): boolean {
  const edge = `[\n\\${delimiter}]`;
  const quoted = `(?<=^|${edge})([^\\S\t\n]*)"([^"]*(?:""[^"]*){0,9999})(" *(?=${edge}))?`;
  const ended = `${text}\n`;
  let looksLikeRows: ReturnType<typeof rowsTest> | undefined;
  for (const match of ended.matchAll(RegExp(quoted, "g"))) {
    const { 0: cell, 1: padding, 2: inside, 3: closer, index } = match;
    if (!inside.includes("\n")) continue;
    // Many programs write TSV with no quoting at all, but CSV cannot do without it.
    if (delimiter === "\t" && (!closer || inside.includes("\t"))) return false;
    if (!closer)
      throw badList(
        `It is not valid CSV from line ${lineAt(text, index)} on: check the quotes there.`,
      );
    if (trustsQuotes) continue;
    const end = index + cell.length;
    const before = withoutQuotedCells(text.slice(text.lastIndexOf("\n", index) + 1, index));
    const after = withoutQuotedCells(text.slice(end, ended.indexOf("\n", end)));
    looksLikeRows ??= rowsTest(text, delimiter);
    if (looksLikeRows(before + padding, inside + after))
      throw badList(
        `The quotes on line ${lineAt(text, index)} and line ${lineAt(text, end)} make one cell of lines that look like rows. Correct the quotes, or use --list-format csv if it really is one cell.`,
      );
  }
  return true;
}

/** The cells of some whole lines, or nothing if they end inside quotes. */
function parsePart(part: string, delimiter: string): string[][] | undefined {
  const { parse }: typeof Csv = loadNow("csv-parse/sync");
  const edge = `[\n\\${delimiter}]`;
  // The parser takes a quote that has padding beside it for text.
  const padded = RegExp(`(?<=^|${edge}) *("[^"]*(?:""[^"]*){0,9999}") *(?=${edge}|$)`, "g");
  const options = {
    delimiter,
    record_delimiter: "\n",
    relax_column_count: true,
    relax_quotes: true,
  };
  try {
    return parse(part.replace(padded, "$1"), options);
  } catch {
    return undefined;
  }
}

/** Every row, with the padding of its cells. */
function* parseRows(text: string, delimiter: string, hasQuotes: boolean): Generator<TextRow> {
  for (let start = 0, place = 1, length = PART_LENGTH; start < text.length; ) {
    const end = text.indexOf("\n", start + length) + 1 || text.length;
    const part = text.slice(start, end);
    const rows = hasQuotes
      ? parsePart(part, delimiter)
      : part
          .replace(/\n$/, "")
          .split("\n")
          .map((line) => line.split(delimiter));
    if (!rows && end === text.length)
      throw badList(`It is not valid CSV from line ${place} on: check the quotes there.`);
    for (const cells of rows ?? []) {
      yield { cells, place };
      place += hasQuotes ? cells.join("").split("\n").length : 1;
    }
    [start, length] = rows ? [end, PART_LENGTH] : [start, 2 * length];
  }
}

/**
 * In a list that was typed by hand, a clue may have commas and no quotes. In a row that is too
 * wide, those show by the space after them.
 */
function rejoinProse(cells: Cells, width: number, delimiter: string): Cells {
  let extra = cells.length - width;
  const joined = cells.slice(0, 2);
  for (const cell of cells.slice(2)) {
    const isProse = extra > 0 && cell[0] === " " && isText(textOf(joined.at(-1)));
    joined.push(isProse && extra-- ? joined.pop() + delimiter + cell : cell);
  }
  return joined;
}

/** With `trustsQuotes`, a quoted cell is one cell even if its lines look like rows. */
export function* csvRows(
  text: string,
  delimiter: string,
  trustsQuotes = false,
): Generator<TextRow> {
  checkLines(text, MAX_ROW_BYTES, "in one row");
  const hasQuotes = text.includes('"') && usesQuotes(text, delimiter, trustsQuotes);
  const sample = sampleLines(withoutQuotedCells(text.slice(0, PART_LENGTH)));
  const width = medianOf(sample.map((line) => line.split(RegExp(`\\${delimiter}(?! )`)).length));
  const mayHaveProse = width > 1 && ",;".includes(delimiter);
  for (const row of parseRows(text.replace(DECLARED, ""), delimiter, hasQuotes)) {
    const isWide = mayHaveProse && row.cells.length > width;
    const cells = (isWide ? rejoinProse(row.cells, width, delimiter) : row.cells).map((cell) =>
      cell.trim(),
    );
    if (cells.some(Boolean)) yield { cells, place: row.place };
  }
}
