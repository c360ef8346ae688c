// Plain text as rows: an entry on each line, several on a line, or cells parted by spaces or a sign.
import { holdsForMost, isNumber, isSentence, medianOf, textOf } from "./cells.js";
import { isWordHeading, kindOf } from "./headings.js";
import type { Notes } from "./notes.js";
import type { Cells, TextRow } from "./table.js";
import { contentLines, LETTERING, sectionName, stripDecorations } from "./text-lines.js";

type Rows = Iterable<TextRow>;

/** A section heading is never split, and a line that gets no cells is left out. */
function* rowsOf(
  text: string,
  split: (line: string, place: number) => Cells,
  restOf?: (line: string, column: number) => string,
): Rows {
  for (const { text: line, place } of contentLines(text)) {
    const cells = sectionName(line) === undefined ? split(line, place) : [line];
    const textFrom = restOf && ((column: number): string => restOf(line, column));
    if (cells.length > 0) yield { cells, place, textFrom };
  }
}

/** U+0085 and U+2028 end a line of a plain list, but not a row of a table or a string of JSON. */
export const withLineFeeds = (text: string): string => text.replace(/[\x85\u2028\u2029]/g, "\n");

export function wholeLines(text: string, sample: Cells): Rows {
  const labels = new Set(sample.flatMap((line) => LETTERING.exec(line) ?? []));
  const isLettered = labels.size > 1 && holdsForMost(sample, (line) => LETTERING.test(line));
  return rowsOf(withLineFeeds(text), (line) => [isLettered ? line.replace(LETTERING, "") : line]);
}

const SEPARATORS = ",;|\t、，；،";
export const SEPARATOR = new RegExp(`[${SEPARATORS}]`);
const BETWEEN_SEPARATORS = new RegExp(`\\s*"[^"]*"|[^${SEPARATORS}]+`, "g");

/** Any number of words on each line. It splits at spaces only if there is no separator. */
export function everyWord(text: string, sample: Cells): Rows {
  const hasGaps = sample.length > 1 && sample.some((line) => / {2}/.test(line));
  const spaced = hasGaps ? /\S+(?:\s\S+)*/g : /\S+/g;
  const cell = sample.some((line) => SEPARATOR.test(line)) ? BETWEEN_SEPARATORS : spaced;
  return rowsOf(text, (line) => line.match(cell)?.map((word) => word.trim()) ?? []);
}

/** Whether a list's only line holds its words, rather than a phrase, headings or one row. */
export function holdsWords(line: string, isTableFile: boolean): boolean {
  const cells = line.split(SEPARATOR).map(stripDecorations);
  if (hasCounts([line]) || findGap([line], true)) return false;
  if (cells.length === 1) return /\p{L}\s+\S+\s+\p{L}/u.test(line);
  if (
    cells.length === 2 &&
    (isNumber(cells[1]) || (isSentence(cells[1]) && /[\t|]|\.$/.test(line)))
  )
    return false;
  if (isTableFile && cells.length <= 8 && cells.some((it) => kindOf(it) === "word")) return false;
  const others = cells.filter((cell) => !isWordHeading(cell));
  return others.length === cells.length || !holdsForMost(others, (cell) => !!kindOf(cell));
}

const WIDE_GAP = /(?<=\S) {2,}(?=[^\s,;])/;
/** A hyphen or an en dash with no space after it is part of a word. */
const DASH = /(?<=[^\s\d])(?:\p{Zs}=\p{Zs}|\p{Zs}?(?:--?|–)\p{Zs}|\p{Zs}?—\p{Zs}?)/u;
const COLON = /(?<=\p{L})\p{Zs}?[:=]\p{Zs}?(?=\S)/u;

/** Quizlet can export all its cards on one line, with a semicolon after each. */
export function oneCardALine(text: string, sample: Cells): string {
  const cards = sample.length === 1 ? sample[0].split(";") : [];
  const gap = [/\t/, /\|/, /,(?! )/, DASH, COLON, /,/].find(
    (gap) => cards.filter((card) => gap.test(card)).length > 1 && gap.test(cards[0]),
  );
  // A semicolon within a clue has no word and gap between it and the next semicolon.
  return gap ? text.trimEnd().replace(RegExp(`;(?=[^;]*?${gap.source}|$)`, "gu"), "\n") : text;
}

export const widthsOf = (sample: Cells, gap: RegExp): number[] =>
  sample.map((line) => line.replace(/^\d+[.)]\s+/, "").split(gap).length);

/**
 * What parts "word: clue", "word - clue" or columns that are lined up with spaces. If something
 * else could part the lines, the gap must come between a single word and a clue.
 */
export function findGap(sample: Cells, hasRival: boolean): RegExp | undefined {
  const partsClue = (line: string, gap: RegExp): boolean => {
    const [word, clue = ""] = stripDecorations(line).split(gap);
    return /^[^\s,;]+\s*$/.test(word) && /^\s*[^\s,;]+[,;]?\s/.test(clue);
  };
  if (!hasRival)
    return [WIDE_GAP, DASH, COLON].find((gap) =>
      holdsForMost(widthsOf(sample, gap), (width) => width > 1),
    );
  const gaps = sample.length > 1 ? [/\|/, DASH, COLON] : [DASH];
  return gaps.find((gap) => holdsForMost(sample, (line) => partsClue(line, gap)));
}

/** In a list of two columns, a second dash is part of the clue. */
export function gapRows(text: string, sample: Cells, gap: RegExp): Rows {
  const isPairs = gap !== WIDE_GAP && medianOf(widthsOf(sample, gap)) <= 2;
  const gaps = RegExp(gap.source, isPairs ? "u" : "gu");
  const split = (line: string): Cells =>
    textOf(line)
      .replace(gaps, "\t")
      .split("\t")
      .map((cell) => cell.trim().replace(/^"(.*)"$/, "$1"));
  const restOf = (line: string, column: number): string =>
    textOf(line)
      .replace(RegExp(`^(?:.*?(?:\t|${gap.source})){${column}}`, "u"), "")
      .trim();
  return rowsOf(text, split, gap === WIDE_GAP ? undefined : restOf);
}

/** A line's tokens: the numbers at each end, and the text between them. */
function tokensOf(line: string): [before: Cells, middle: Cells, after: Cells] {
  const tokens = stripDecorations(textOf(line)).split(/\s+/);
  const start = Math.max(
    0,
    tokens.findIndex((token) => !isNumber(token)),
  );
  const end = tokens.findLastIndex((token) => !isNumber(token)) + 1 || 1;
  return [tokens.slice(0, start), tokens.slice(start, end), tokens.slice(end)];
}

const hasNumbers = (line: string): boolean =>
  tokensOf(line).flat().length > tokensOf(line)[1].length;

/** Whether most lines are a word with a count or a rank beside it, and only spaces between. */
export function hasCounts(sample: Cells): boolean {
  const isSpaced = (line: string): boolean =>
    !/\t|\s[-–—=]\s/.test(stripDecorations(line)) && !/[,;|]|:$/.test(tokensOf(line)[1].join(" "));
  return holdsForMost(sample, (line) => hasNumbers(line) && isSpaced(line));
}

const ENDS_WITH_TAG = / ([anv]|adj|adv|noun|verb|prep|pron|conj|det)\.?$/i;
const isGrouped = (numbers: Cells): boolean => /^\d{1,3}( \d{3})+$/.test(numbers.join(" "));

/** Columns parted by single spaces. The text between a line's numbers is one cell, unless `isAsked`. */
export function spacedRows(text: string, sample: Cells, isAsked: boolean, notes: Notes): Rows {
  let isAboveNumbers = hasCounts(sample);
  const lines = (isAboveNumbers ? sample.filter(hasNumbers) : sample).map(tokensOf);
  const usual = [0, 1, 2].map((part) => medianOf(lines.map((line) => line[part].length)));
  // In "the 2 314 000" the spaces group digits, which shows where other lines have fewer groups.
  const hasGroups =
    lines.some(([, , after]) => after.length !== usual[2]) &&
    lines.every(([, , after]) => after.length < 2 || isGrouped(after));
  const splitsText =
    isAsked || holdsForMost(lines, (line) => ENDS_WITH_TAG.test(line[1].join(" ")));
  const [starts, texts, ends] = [
    usual[0],
    splitsText ? usual[1] : 1,
    hasGroups ? Math.min(1, usual[2]) : usual[2],
  ];
  const last = starts + texts + ends - 1;
  return rowsOf(text, (line, place) => {
    isAboveNumbers &&= !hasNumbers(line);
    // The fast path, for the commonest list of counts.
    if (last === 1 && ends === 1 && /^[a-z]+ \d+$/.test(line)) return line.split(" ");
    const [before, middle, after] = tokensOf(line);
    if (isAboveNumbers)
      return middle.length > last
        ? [...middle.slice(0, last), middle.slice(last).join(" ")]
        : [line.trim()];
    // Only as many numbers come off as lines usually have, so that "catch 22 54" keeps its 22.
    const numbers = ends === 1 && isGrouped(after) ? [after.join(" ")] : [...after];
    const words = [...before.slice(starts), ...middle, ...numbers.splice(0, numbers.length - ends)];
    const start = Array.from({ length: starts }, (_, at) => before[at] ?? "");
    if (texts === 1) return [...start, words.join(" "), ...numbers];
    if (words.length === texts) return [...start, ...words, ...numbers];
    notes.skip("another number of columns", place, line.trim());
    return [];
  });
}
