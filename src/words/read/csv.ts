import { parse } from "csv-parse/sync";
import { MAX_ROW_BYTES } from "../limits.js";
import { isWordHeading } from "./columns.js";
import { badList, checkLines } from "./list-errors.js";
import type { RowSource } from "./table.js";
import { contentLines, holdsForMost, type Line, SAMPLE_SIZE } from "./text-lines.js";

const SAMPLE_CHARACTERS = 2 ** 16;
const DELIMITERS = ["\t", ";", "|", ","];
const QUOTED_CELL = /(?<=^|[\n\t;|,]) *"[^"]*(?:""[^"]*)*"(?= *(?:[\n\t;|,]|$))/g;
const WIDE_GAP = /(?<=\S) {2,}(?=\S)/g;

/** The separator that most rows have outside their quotes, if there is one. */
export function findDelimiter(text: string): string | undefined {
  const declared = /^"?sep=(\W)"?\n/i.exec(text)?.[1];
  if (declared) return declared;
  const lines = [...contentLines(text.slice(0, SAMPLE_CHARACTERS).replace(QUOTED_CELL, "_"))];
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

/** Rewrites "word: clue", "word - clue" or columns lined up with spaces as tab-separated text. */
export function asTabSeparated(text: string, sample: readonly Line[]): string | undefined {
  const gap = [WIDE_GAP, /(?<=[^\s\d]) [-–—=] /g, /(?<=\p{L}) ?[:=] ?(?=\S)/gu].find((form) =>
    holdsForMost(sample, (line) => line.text.replace(/^\d+[.)]\s+/, "").search(form) >= 0),
  );
  return gap && sample.length > 1 ? text.replace(gap, "\t") : undefined;
}

/** The line of the first quote that would swallow the rows after it, or 0. */
function strayQuoteLine(text: string, delimiter: string): number {
  const edge = `[\n\\${delimiter}]`;
  const opened = `(?<=^|${edge})[^\\S\t\n]*"([^"]*(?:""[^"]*){0,9999})(" *${edge})?`;
  for (const { 1: inside, 2: closer, index } of `${text}\n`.matchAll(RegExp(opened, "g"))) {
    if (inside.includes("\n") && (!closer || (delimiter === "\t" && inside.includes("\t"))))
      return text.slice(0, index).split("\n").length;
  }
  return 0;
}

export function tableOf(text: string, delimiter: string): RowSource {
  checkLines(text, MAX_ROW_BYTES, "in one row");
  const stray = strayQuoteLine(text, delimiter);
  // Many programs write TSV with no quoting at all, but CSV cannot do without it.
  if (stray && delimiter !== "\t")
    throw badList(`It is not valid CSV from line ${stray} on: check the quotes there.`);
  return (onRow, isSample) => {
    const end = isSample ? text.indexOf("\n", SAMPLE_CHARACTERS) + 1 : 0;
    parse(end > 0 ? text.slice(0, end) : text, {
      delimiter,
      quote: stray ? false : '"',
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
