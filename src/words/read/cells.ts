// Lists with several words on a line.
import type { Collector } from "./collector.js";
import { isWordHeading } from "./columns.js";
import { bare } from "./dressing.js";
import { contentLines, type Line } from "./text-lines.js";

const MOST_HEADINGS = 8;
const SEPARATORS = ",;|\t、，；،";
const SEPARATOR = new RegExp(`[${SEPARATORS}]`);
const BETWEEN_SEPARATORS = new RegExp(`\\s*"[^"]*"|[^${SEPARATORS}]+`, "g");
export const WIDE_GAP = /(?<=\S) {2,}(?=\S)/g;

export function isOneLineOfWords(sample: readonly Line[]): boolean {
  const [{ text }] = sample;
  return sample.length === 1 && (SEPARATOR.test(text) || /\p{L}\s+\S+\s+\p{L}/u.test(text));
}

/** Any number of words on each line. Spaces part them only where nothing else does. */
export function readEveryCell(text: string, sample: readonly Line[], collector: Collector): void {
  const isSeparated = sample.some((line) => SEPARATOR.test(line.text));
  const hasGaps =
    !isSeparated && sample.length > 1 && sample.some((line) => line.text.search(WIDE_GAP) >= 0);
  for (const { text: line, number } of contentLines(
    hasGaps ? text.replace(WIDE_GAP, "\t") : text,
  )) {
    for (const [entry] of line.matchAll(isSeparated || hasGaps ? BETWEEN_SEPARATORS : /\S+/g))
      collector.add(bare(entry), number);
  }
}

export function readOneLine(text: string, line: Line, collector: Collector): void {
  const cells = line.text.split(SEPARATOR, MOST_HEADINGS + 1).map(bare);
  if (cells.length === 1)
    collector.say("Split its one line at the spaces; --list-format lines reads it as a phrase.");
  // A table that has lost its rows looks just the same.
  else if (cells.length <= MOST_HEADINGS && cells.some(isWordHeading))
    collector.say("Its only line may be a table's headings, but was read as words.");
  readEveryCell(text, [line], collector);
}

/** Phrases differ in length, so lines that all hold as many words are more likely a grid. */
export function doubtGrid(sample: readonly Line[], collector: Collector): void {
  const widths = sample.slice(0, -1).map((line) => bare(line.text).split(/\s+/).length);
  if (widths.length >= 2 && widths.every((width) => width === widths[0] && width >= 4))
    collector.say("Read each line as one phrase; --column all reads its words one by one.");
}
