// Lists with several words on a line.
import type { Collector } from "./collector.js";
import { headingKey, isWordHeading } from "./columns.js";
import { stripDecorations } from "./decorations.js";
import { contentLines, holdsForMost, type Line } from "./text-lines.js";

const MOST_HEADINGS = 8;
const OTHER_HEADING = /^(id|no|rank|count|freq(uency)?|category|hint|clue|definition|meaning)$/;
const SEPARATORS = ",;|\t、，；،";
const SEPARATOR = new RegExp(`[${SEPARATORS}]`);
const BETWEEN_SEPARATORS = new RegExp(`\\s*"[^"]*"|[^${SEPARATORS}]+`, "g");

/** Whether a list's only line holds its words, rather than one phrase or a table's headings. */
export function holdsWords({ text }: Line, isTableFile: boolean): boolean {
  const cells = text.split(/[,;|\t]/).map((cell) => headingKey(stripDecorations(cell)));
  if (cells.length === 1) return SEPARATOR.test(text) || /\p{L}\s+\S+\s+\p{L}/u.test(text);
  if (isTableFile && cells.length <= MOST_HEADINGS && cells.includes("word")) return false;
  const others = cells.filter((cell) => !isWordHeading(cell));
  return others.length === cells.length || !holdsForMost(others, (it) => OTHER_HEADING.test(it));
}

/** Reads any number of words on each line. It splits at spaces only if there is no separator. */
export function readEveryCell(text: string, sample: readonly Line[], collector: Collector): void {
  const hasGaps = sample.length > 1 && sample.some((line) => / {2}/.test(line.text));
  const spaced = hasGaps ? /\S+(?:\s\S+)*/g : /\S+/g;
  const cell = sample.some((line) => SEPARATOR.test(line.text)) ? BETWEEN_SEPARATORS : spaced;
  for (const line of contentLines(text, collector))
    for (const [entry] of line.text.matchAll(cell))
      collector.add(stripDecorations(entry), line.number);
}

export function readOneLine(text: string, line: Line, collector: Collector): void {
  const cells = line.text.split(SEPARATOR).map(stripDecorations);
  if (cells.length === 1)
    collector.addNote(
      "Split its one line at the spaces. To read it as one phrase, use --list-format lines.",
    );
  else if (cells.length <= MOST_HEADINGS && cells.some(isWordHeading))
    collector.addNote("Its only line may be a table's headings, but was read as words.");
  readEveryCell(text, [line], collector);
}

/** Phrases differ in length, so lines that all hold as many words are more likely a grid. */
export function warnIfGrid(sample: readonly Line[], collector: Collector): void {
  const widths = sample.slice(0, -1).map((line) => stripDecorations(line.text).split(/\s+/).length);
  if (widths.length >= 2 && widths.every((width) => width === widths[0] && width >= 4))
    collector.addNote(
      "Read each line as one phrase. To read the words separately, use --column all.",
    );
}
