import { quote } from "../../system/text.js";
import type { Collector } from "./collector.js";
import { isWordHeading } from "./columns.js";
import { LETTERING, LONGEST_LINE, stripDecorations } from "./decorations.js";
import type { RowSource } from "./table.js";
import { contentLines, holdsForMost, type Line, medianOf, sampleLines } from "./text-lines.js";

const NUMBER = /^[([]?[-+]?[.,]?\d[\d.,'’]*(?:e[-+]?\d+)?%?[)\]]?$/i;

export function readEachLine(text: string, collector: Collector): void {
  const sample = sampleLines(text);
  const labels = new Set(sample.flatMap((line) => LETTERING.exec(line.text) ?? []));
  const isLettered = labels.size > 1 && holdsForMost(sample, (line) => LETTERING.test(line.text));
  for (const { text: line, number } of contentLines(text, collector))
    collector.add(stripDecorations(isLettered ? line.replace(LETTERING, "") : line), number);
}

/** A heading above single words looks like one of them, so it is kept, with a note. */
export function warnIfHeading([first, ...rest]: readonly Line[], collector: Collector): void {
  if (rest.length < 2) return;
  const isCapital = ({ text }: Line): boolean => /^\p{Lu}/u.test(text);
  const standsApart = rest[0].number > first.number + 1 && rest[1].number === rest[0].number + 1;
  const isHeading =
    isWordHeading(first.text) || standsApart || (isCapital(first) && !rest.some(isCapital));
  if (isHeading && /^\p{L}+$/u.test(first.text)) collector.noteOddEntry(first.number, first.text);
}

/** A line's tokens, and how many of them at each end are numbers. */
type NumberedLine = { tokens: string[]; before: number; after: number };

function findNumbers(line: string): NumberedLine {
  const tokens = stripDecorations(line.slice(0, LONGEST_LINE)).split(/\s+/);
  const isWord = (token: string): boolean => !NUMBER.test(token);
  const before = tokens.findIndex(isWord);
  if (before < 0) return { tokens, before: 0, after: 0 };
  return { tokens, before, after: tokens.length - 1 - tokens.findLastIndex(isWord) };
}

/** Whether most lines are a word with a count or a rank beside it, and only spaces between. */
export function hasCounts(sample: readonly Line[]): boolean {
  return holdsForMost(sample, ({ text }) => {
    const { tokens, before, after } = findNumbers(text);
    const word = tokens.slice(before, tokens.length - after).join(" ");
    return (
      before + after > 0 && !/[,;|]|:$/.test(word) && !/\t|\s[-–—=]\s/.test(stripDecorations(text))
    );
  });
}

/** Reads lines that have counts as a table, with the word first and its numbers after. */
export function countedTable(
  text: string,
  sample: readonly Line[],
  collector: Collector,
): RowSource {
  const countedLines = sample.map((line) => findNumbers(line.text));
  const hasBefore = holdsForMost(countedLines, ({ before }) => before > 0);
  const hasAfter = holdsForMost(countedLines, ({ after }) => after > 0);
  // Take off only as many numbers as lines usually have, so that "catch 22 540" keeps its 22.
  const usualAfter = medianOf(countedLines.map(({ after }) => after));
  const cellsOf = ({ tokens, before, after }: NumberedLine): string[] => {
    const isGrouped = tokens.slice(tokens.length - after + 1).every((it) => /^\d{3}$/.test(it));
    const end = tokens.length - (hasAfter && isGrouped ? after : Math.min(after, usualAfter));
    const start = hasBefore ? before : 0;
    const isRegular = (!hasBefore || before > 0) && (!hasAfter || after > 0);
    const numbers = isRegular ? [tokens.slice(0, start), tokens.slice(end)] : [];
    return [tokens.slice(start, end), ...numbers].map((part) => part.join(" ")).filter(Boolean);
  };
  const shown = countedLines.find((line) => cellsOf(line).length > 1) ?? countedLines[0];
  collector.addNote(
    `Read ${quote(shown.tokens.join(" "))} as ${quote(cellsOf(shown)[0])}, and the other lines in the same way. To keep the numbers, use --list-format lines.`,
  );
  return (onRow, isSample) => {
    for (const line of isSample ? sample : contentLines(text))
      onRow({ cells: cellsOf(findNumbers(line.text)), line: line.number });
  };
}

const PART_OF_SPEECH = /^([anv]|adj|adv|noun|verb|prep|pron|conj|det)\.?$/i;

/** Whether most lines have a tag such as "n" or "adj" after their word, which is no part of it. */
export function hasTags(sample: readonly Line[]): boolean {
  return holdsForMost(sample, ({ text }) => {
    const { tokens, before, after } = findNumbers(text);
    const words = tokens.slice(before, tokens.length - after);
    return words.length > 1 && PART_OF_SPEECH.test(words[words.length - 1]);
  });
}

/**
 * As `countedTable`, but where the counts are wanted. Each number has a cell, in the order of the
 * line, and a line that lacks one is kept, so that it can be refused.
 */
export function tableWithCounts(
  text: string,
  sample: readonly Line[],
  isAsked: boolean,
): RowSource {
  const lines = sample.map((line) => findNumbers(line.text));
  const counted = lines.filter(({ before, after }) => before + after > 0);
  const usualBefore = medianOf(counted.map(({ before }) => before));
  const afters = counted.map(({ after }) => after);
  const isGrouped = ({ tokens, after }: NumberedLine): boolean =>
    /^\d{1,3}( \d{3})+$/.test(tokens.slice(tokens.length - after).join(" "));
  // In "the 2 314 000" the spaces group digits, which shows where other lines have fewer groups.
  const hasGroups =
    new Set(afters).size > 1 && counted.every((it) => it.after < 2 || isGrouped(it));
  const usualAfter = hasGroups ? 1 : medianOf(afters);
  const hasTwoTexts = ({ tokens, before, after }: NumberedLine): boolean =>
    tokens.length - before - after === 2;
  const hasTagColumn = (isAsked || hasTags(sample)) && holdsForMost(counted, hasTwoTexts);
  const width = usualBefore + (hasTagColumn ? 2 : 1) + usualAfter;
  const cellsOf = (line: NumberedLine): string[] => {
    const { tokens, before, after } = line;
    const groups = after > 1 && usualAfter === 1 && isGrouped(line) ? after : 1;
    if (tokens.length <= width && groups === 1) return tokens;
    const start = Math.min(before, usualBefore);
    const end = tokens.length - Math.min(after, usualAfter * groups);
    const middle = tokens.slice(start, end);
    const tag = hasTagColumn && middle.length > 1 ? middle.splice(-1) : [];
    const numbers = groups > 1 ? [tokens.slice(end).join(" ")] : tokens.slice(end);
    return [...tokens.slice(0, start), middle.join(" "), ...tag, ...numbers];
  };
  return (onRow, isSample) => {
    for (const line of isSample ? sample : contentLines(text))
      onRow({ cells: cellsOf(findNumbers(line.text)), line: line.number });
  };
}

/** Reads lines as a table in which any space parts two columns. */
export function spacedTable(
  text: string,
  sample: readonly Line[],
  collector: Collector,
): RowSource {
  const width = medianOf(sample.map((line) => findNumbers(line.text).tokens.length));
  const cellsOf = (line: string): string[] => {
    const { tokens, before, after } = findNumbers(line);
    if (tokens.length <= width) return tokens;
    // A line with too many parts may have a phrase between its numbers.
    const end = tokens.length - after;
    const joined = tokens.toSpliced(before, end - before, tokens.slice(before, end).join(" "));
    return before + after > 0 && joined.length === width ? joined : tokens;
  };
  return (onRow, isSample) => {
    for (const { text: line, number } of isSample ? sample : contentLines(text)) {
      const cells = cellsOf(line);
      if (cells.length === width) onRow({ cells, line: number });
      else if (!isSample) collector.skip("another number of columns", number, line.trim());
    }
  };
}
