// Plain text as rows: an entry on each line, several on a line, or cells parted by spaces or a sign.
import { quote } from "../../system/text.js";
import { isWordHeading, kindOf } from "./headings.js";
import type { Notes } from "./notes.js";
import type { TextRow } from "./rows.js";
import { type Cells, holdsForMost, isNumber, isSentence, LONGEST_CELL, medianOf } from "./table.js";
import { contentLines, LETTERING, sectionName, stripDecorations } from "./text-lines.js";

/** A section heading is never split, and a line that gets no cells is left out. */
function* rowsOf(text: string, split: (line: string, place: number) => Cells): Generator<TextRow> {
  for (const { text: line, place } of contentLines(text)) {
    const cells = sectionName(line) === undefined ? split(line, place) : [line];
    if (cells.length > 0) yield { cells, place };
  }
}

/** U+0085 and U+2028 end a line of a plain list, but not a row of a table or a string of JSON. */
export const withLineFeeds = (text: string): string => text.replace(/[\x85\u2028\u2029]/g, "\n");

export function wholeLines(text: string, sample: Cells): Iterable<TextRow> {
  const labels = new Set(sample.flatMap((line) => LETTERING.exec(line) ?? []));
  const isLettered = labels.size > 1 && holdsForMost(sample, (line) => LETTERING.test(line));
  return rowsOf(withLineFeeds(text), (line) => [isLettered ? line.replace(LETTERING, "") : line]);
}

/** Phrases differ in length, so lines that all hold as many words are more likely a grid. */
export function looksLikeGrid(sample: Cells): boolean {
  const widths = sample.slice(0, -1).map((line) => stripDecorations(line).split(/\s+/).length);
  return widths.length >= 2 && widths.every((width) => width === widths[0] && width >= 4);
}

const MOST_HEADINGS = 8;
const SEPARATORS = ",;|\t、，；،";
const SEPARATOR = new RegExp(`[${SEPARATORS}]`);
const BETWEEN_SEPARATORS = new RegExp(`\\s*"[^"]*"|[^${SEPARATORS}]+`, "g");

/** Any number of words on each line. It splits at spaces only if there is no separator. */
export function everyWord(text: string, sample: Cells): Iterable<TextRow> {
  const hasGaps = sample.length > 1 && sample.some((line) => / {2}/.test(line));
  const spaced = hasGaps ? /\S+(?:\s\S+)*/g : /\S+/g;
  const cell = sample.some((line) => SEPARATOR.test(line)) ? BETWEEN_SEPARATORS : spaced;
  return rowsOf(text, (line) => line.match(cell)?.map((word) => word.trim()) ?? []);
}

/** Whether a list's only line holds its words, rather than one phrase or a table's headings. */
export function holdsWords(line: string, isTableFile: boolean): boolean {
  const cells = line.split(/[,;|\t]/).map(stripDecorations);
  if (cells.length === 1) return SEPARATOR.test(line) || /\p{L}\s+\S+\s+\p{L}/u.test(line);
  if (cells.length === 2 && isNumber(cells[1])) return false;
  const hasWord = cells.some((cell) => kindOf(cell) === "word");
  if (isTableFile && cells.length <= MOST_HEADINGS && hasWord) return false;
  const others = cells.filter((cell) => !isWordHeading(cell));
  return others.length === cells.length || !holdsForMost(others, (cell) => !!kindOf(cell));
}

export function noteOnOneLine(line: string, notes: Notes): void {
  const cells = line.split(SEPARATOR).map(stripDecorations);
  if (cells.length === 1)
    notes.add(
      "Split its one line at the spaces. To read it as one phrase, use --list-format lines.",
    );
  else if (cells.length <= MOST_HEADINGS && cells.some(isWordHeading))
    notes.add("Its only line may be a table's headings, but was read as words.");
}

const WIDE_GAP = /(?<=\S) {2,}(?=\S)/;
/** A hyphen or an en dash with no space after it is part of a word. */
const DASH = /(?<=[^\s\d])(?: = | ?(?:--?|–) | ?— ?)/;
const COLON = /(?<=\p{L}) ?[:=] ?(?=\S)/u;
const BAR = /\|/;
const TAB = /\t/;

/** Quizlet can export all its cards on one line, with a semicolon after each. */
export function oneCardALine(text: string, [line, ...others]: Cells): string {
  const cards = others.length === 0 ? (line ?? "").split(";").filter(Boolean) : [];
  const hasCards = (gap: RegExp): boolean =>
    gap.test(cards[0]) && cards.filter((card) => gap.test(card)).length > 1;
  const gap = [TAB, BAR, /,(?! )/, DASH, COLON, /,/].find(hasCards);
  if (!gap) return text;
  // A semicolon within a clue has no word and gap between it and the next semicolon.
  return text.trimEnd().replace(RegExp(`;(?=[^;]*?${gap.source}|$)`, "gu"), "\n");
}

/** The sign that follows a single word on most lines. A comma or semicolon after it is a clue's. */
export function findClueGap(sample: Cells): RegExp | undefined {
  const hasClue = (line: string, gap: RegExp): boolean => {
    const [word, clue = "", more] = stripDecorations(line)
      .split(gap)
      .map((cell) => cell.trim());
    const isClue = sample.length > 1 ? /^[^\s,;]+[,;]? /.test(clue) : isSentence(clue) && !more;
    return isClue && /^[^\s,;]+$/.test(word);
  };
  const gaps = sample.length > 1 ? [BAR, DASH, COLON] : [TAB, BAR, DASH];
  return gaps.find((gap) => holdsForMost(sample, (line) => hasClue(line, gap)));
}

const widthsOf = (sample: Cells, gap: RegExp): number[] =>
  sample.map((line) => line.replace(/^\d+[.)]\s+/, "").split(gap).length);

/** What parts the cells of "word: clue", "word - clue" or columns that are lined up with spaces. */
export function findGap(sample: Cells): RegExp | undefined {
  if (sample.length < 2) return undefined;
  return [WIDE_GAP, DASH, COLON].find((gap) =>
    holdsForMost(widthsOf(sample, gap), (width) => width > 1),
  );
}

/** Whether every line has the same number of cells, and more than one. */
export function isEven(sample: Cells, gap: RegExp): boolean {
  const widths = widthsOf(sample, gap);
  return widths[0] > 1 && widths.every((width) => width === widths[0]);
}

/** The text with a tab for each gap. In a list of two columns, a second dash is part of the clue. */
export function withTabs(text: string, sample: Cells, gap: RegExp): string {
  if (gap === WIDE_GAP || medianOf(widthsOf(sample, gap)) > 2)
    return text.replace(RegExp(gap.source, "gu"), "\t");
  return text.replace(/[^\n]+/g, (line) => line.replace(gap, "\t"));
}

/** A line's tokens: the numbers at each end, and the text between them. */
interface Tokens {
  readonly before: Cells;
  readonly middle: Cells;
  readonly after: Cells;
}

function tokensOf(line: string): Tokens {
  const tokens = stripDecorations(line.slice(0, LONGEST_CELL)).split(/\s+/);
  const start = tokens.findIndex((token) => !isNumber(token));
  const end = tokens.findLastIndex((token) => !isNumber(token)) + 1;
  if (start < 0) return { before: [], middle: tokens.slice(0, 1), after: tokens.slice(1) };
  return {
    before: tokens.slice(0, start),
    middle: tokens.slice(start, end),
    after: tokens.slice(end),
  };
}

const hasNumbers = ({ before, after }: Tokens): boolean => before.length + after.length > 0;

/** Whether most lines are a word with a count or a rank beside it, and only spaces between. */
export function hasCounts(sample: Cells): boolean {
  return holdsForMost(sample, (line) => {
    const tokens = tokensOf(line);
    const hasOtherGap = /\t|\s[-–—=]\s/.test(stripDecorations(line));
    return hasNumbers(tokens) && !hasOtherGap && !/[,;|]|:$/.test(tokens.middle.join(" "));
  });
}

const PART_OF_SPEECH = /^([anv]|adj|adv|noun|verb|prep|pron|conj|det)\.?$/i;
const isGrouped = (numbers: Cells): boolean => /^\d{1,3}( \d{3})+$/.test(numbers.join(" "));

/** How many cells of each kind the lines usually have. */
function usualShape(lines: readonly Tokens[], splitsText: boolean): Record<keyof Tokens, number> {
  const usual = (part: keyof Tokens): number => medianOf(lines.map((line) => line[part].length));
  const hasTags = holdsForMost(
    lines,
    ({ middle }) => middle.length > 1 && PART_OF_SPEECH.test(middle[middle.length - 1]),
  );
  // In "the 2 314 000" the spaces group digits, which shows where other lines have fewer groups.
  const hasGroups =
    new Set(lines.map(({ after }) => after.length)).size > 1 &&
    lines.every(({ after }) => after.length < 2 || isGrouped(after));
  return {
    before: usual("before"),
    middle: splitsText || hasTags ? usual("middle") : 1,
    after: hasGroups ? Math.min(1, usual("after")) : usual("after"),
  };
}

/** Columns parted by single spaces. The text between a line's numbers is one cell, unless `splitsText`. */
export function spacedRows(
  text: string,
  sample: Cells,
  splitsText: boolean,
  notes: Notes,
): { rows: Iterable<TextRow>; numbersNote?: string } {
  const shown = hasCounts(sample) ? sample.find((line) => hasNumbers(tokensOf(line))) : undefined;
  const lines = sample.map(tokensOf);
  const usual = usualShape(shown ? lines.filter(hasNumbers) : lines, splitsText);
  const width = usual.before + usual.middle + usual.after;
  let isAboveNumbers = shown !== undefined;
  const split = (line: string, place: number): Cells => {
    const tokens = tokensOf(line);
    const { before, middle, after } = tokens;
    isAboveNumbers &&= !hasNumbers(tokens);
    if (isAboveNumbers && middle.length >= width)
      return [...middle.slice(0, width - 1), middle.slice(width - 1).join(" ")];
    if (isAboveNumbers) return [middle.join(" ")];
    // Only as many numbers come off as lines usually have, so that "catch 22 54" keeps its 22.
    const numbers = usual.after === 1 && isGrouped(after) ? [after.join(" ")] : after;
    const own = Math.max(0, numbers.length - usual.after);
    const texts = [...before.slice(usual.before), ...middle, ...numbers.slice(0, own)];
    const start = Array.from({ length: usual.before }, (_, at) => before[at] ?? "");
    if (usual.middle === 1 || texts.length === usual.middle)
      return [...start, ...(usual.middle === 1 ? [texts.join(" ")] : texts), ...numbers.slice(own)];
    notes.skip("another number of columns", place, line.trim());
    return [];
  };
  // The fast path, for the commonest list of counts.
  const isPair = (line: string): boolean =>
    width === 2 && usual.after === 1 && !isAboveNumbers && /^[a-z]+ \d+$/.test(line);
  return {
    rows: rowsOf(text, (line, place) => (isPair(line) ? line.split(" ") : split(line, place))),
    numbersNote:
      shown && !splitsText
        ? `Read ${quote(shown.replace(/\s+/g, " "))} as ${quote(tokensOf(shown).middle.join(" "))}, and the other lines in the same way. To keep the numbers, use --list-format lines.`
        : undefined,
  };
}
