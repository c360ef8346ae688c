import { parse } from "csv-parse/sync";
import { MAX_ROW_BYTES } from "../limits.js";
import { isWordHeading } from "./columns.js";
import { badList, checkLines } from "./list-errors.js";
import type { RowSource } from "./table.js";
import { contentLines, holdsForMost, medianOf, SAMPLE_SIZE, sampleLines } from "./text-lines.js";

const SAMPLE_CHARACTERS = 2 ** 16;
const DELIMITERS = ["\t", ";", "|", ","];
const QUOTED_CELL = /(?<=^|[\n\t;|,]) *"[^"]*(?:""[^"]*)*"(?= *(?:[\n\t;|,]|$))/g;

const withoutQuotedCells = (text: string): string => text.replace(QUOTED_CELL, "_");

/** The separator that most rows have outside their quotes, if there is one. */
export function findDelimiter(text: string): string | undefined {
  const declared = /^"?sep=(\W)"?\n/i.exec(text)?.[1];
  if (declared) return declared;
  const lines = [...contentLines(withoutQuotedCells(text.slice(0, SAMPLE_CHARACTERS)))];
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
  const sample = sampleLines(withoutQuotedCells(text.slice(0, SAMPLE_CHARACTERS)));
  const width = medianOf(sample.map((line) => line.text.split(delimiter).length));
  const isSpaced = holdsForMost(sample, (line) => line.text.includes(`${delimiter} `));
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

/** With `trustsQuotes`, a quoted cell is one cell even if its lines look like rows. */
export function tableOf(text: string, delimiter: string, { trustsQuotes = false } = {}): RowSource {
  checkLines(text, MAX_ROW_BYTES, "in one row");
  const quote = usesQuotes(text, delimiter, trustsQuotes) && '"';
  return (onRow, isSample) => {
    const end = isSample ? text.indexOf("\n", SAMPLE_CHARACTERS) + 1 : 0;
    parse(end > 0 ? text.slice(0, end) : text, {
      delimiter,
      quote,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      // The sample may end inside quotes.
      skip_records_with_error: isSample,
      ltrim: true,
      on_record: (record: string[], { lines }) => {
        // Padding after a closing quote leaves the quotes in the cell.
        const cells = record.map((cell) => cell.trim().replace(/^"(.*)"$/s, "$1"));
        if (cells.some(Boolean)) onRow({ cells, line: lines });
        return null;
      },
    });
  };
}
