// Tables whose columns are parted by spaces, or by a sign between a word and its clue.
import { tableOf } from "./csv.js";
import { stripDecorations } from "./decorations.js";
import type { RowSource } from "./table.js";
import { holdsForMost, type Line, medianOf } from "./text-lines.js";

const WIDE_GAP = /(?<=\S) {2,}(?=\S)/g;
/** A hyphen or an en dash with no space after it is part of a word. */
const DASH = /(?<=[^\s\d])(?: = | ?(?:--?|–) | ?— ?)/g;
const COLON = /(?<=\p{L}) ?[:=] ?(?=\S)/gu;
const BAR = /\|/g;

const withoutNumbering = ({ text }: Line): string => text.replace(/^\d+[.)]\s+/, "");

/** The sign that follows a single word on most lines. A comma or semicolon after it is a clue's. */
export function findClueGap(sample: readonly Line[]): RegExp | undefined {
  if (sample.length < 2) return undefined;
  return [BAR, DASH, COLON].find((gap) =>
    holdsForMost(sample, (line) => {
      const [word, clue = ""] = stripDecorations(line.text)
        .split(gap)
        .map((cell) => cell.trim());
      return /^[^\s,;]+$/.test(word) && /^[^\s,;]+[,;]? /.test(clue);
    }),
  );
}

/** What parts the cells of "word: clue", "word - clue" or columns that are lined up with spaces. */
export function findGap(sample: readonly Line[]): RegExp | undefined {
  if (sample.length < 2) return undefined;
  return [WIDE_GAP, DASH, COLON].find((gap) =>
    holdsForMost(sample, (line) => withoutNumbering(line).search(gap) >= 0),
  );
}

const widthsOf = (sample: readonly Line[], gap: RegExp): number[] =>
  sample.map((line) => withoutNumbering(line).split(gap).length);

/** Whether every line has the same number of cells, and more than one. */
export function isEven(sample: readonly Line[], gap: RegExp): boolean {
  const widths = widthsOf(sample, gap);
  return widths[0] > 1 && widths.every((width) => width === widths[0]);
}

export function gapTable(text: string, sample: readonly Line[], gap: RegExp): RowSource {
  if (gap === WIDE_GAP || medianOf(widthsOf(sample, gap)) > 2)
    return tableOf(text.replace(gap, "\t"), "\t");
  // In a list of two columns, a second dash or colon is part of the clue.
  const first = RegExp(gap.source, "u");
  const tabbed = text.replace(/[^\n]+/g, (line) => line.replace(first, "\t"));
  return tableOf(tabbed, "\t");
}
