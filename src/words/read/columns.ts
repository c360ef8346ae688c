import type { HangmanError } from "../../system/errors.js";
import { pluralize, quote, truncate } from "../../system/text.js";
import type { DetailRequest } from "../details.js";
import { MAX_ENTRY_LENGTH } from "../limits.js";
import { trimAndLower } from "../spelling.js";
import { badList } from "./list-errors.js";
import { type Cells, holdsForMost } from "./text-lines.js";

/** Headings that can only mean "the words are here", the surest first. */
const WORD_HEADINGS = [
  /^(words?|word ?list|wort|wörter|mots?|palabras?|parola|palavra|woord|слово)$/,
  /^(headword|lemma|term|entry|phrase|secret|answer|vocabulary|spelling)s?$/,
];

const CLUE_HEADING = /^(clue|hint|definition|meaning|description)s?$/;
const CATEGORY_HEADING =
  /^(category|theme|topic|group|level|difficulty|section|week|unit)( name)?$/;

/** `--column all` reads every cell. */
export const EVERY_COLUMN = "all";

export function headingKey(text: string): string {
  const name = trimAndLower(text.slice(0, MAX_ENTRY_LENGTH), undefined).replace(/^# ?|:$/g, "");
  return name.replace(/[ _-]+/g, " ").normalize("NFC");
}

export function isWordHeading(text: string): boolean {
  return WORD_HEADINGS.some((heading) => heading.test(headingKey(text)));
}

export const isClueHeading = (text: string): boolean => CLUE_HEADING.test(headingKey(text));
export const isCategoryHeading = (text: string): boolean => CATEGORY_HEADING.test(headingKey(text));

/** The kinds of category that tell a player something about a word, as a level or a week does not. */
export const isThemeHeading = (text: string): boolean =>
  /^(categor(y|ies)|theme|topic)( name)?$/.test(headingKey(text));

const NOT_TEXT = /^(true|false|null|#?n\/a|\P{L}*|[^\p{L}\d]*\d.*|[a-z]{3,9}\.? \d+,? \d{4})$/iu;

/** Whether a cell could be a word, rather than a number, a date or a flag. */
export function isText(cell: string): boolean {
  return !NOT_TEXT.test(cell.trim());
}

const columnsOf = (rows: readonly Cells[]): number[] => [
  ...Array(Math.max(0, ...rows.map((row) => row.length))).keys(),
];

const cellsIn = (rows: readonly Cells[], column: number): Cells =>
  rows.map((row) => row[column]?.trim() ?? "");

/** The columns whose filled cells are mostly text, or those where they are mostly not. */
export function columnsWith(kind: "text" | "numbers", rows: readonly Cells[]): number[] {
  return columnsOf(rows).filter((column) => {
    const cells = cellsIn(rows, column).filter(Boolean);
    return cells.length > 0 && holdsForMost(cells, (cell) => !isText(cell)) === (kind !== "text");
  });
}

/** Whether a row's word is the only one with a capital. */
export const isOnlyCapital = (
  row: Cells | undefined,
  others: readonly Cells[],
  column: number,
): boolean =>
  [row, ...others].findLastIndex((cells) => /^\p{Lu}/u.test(cells?.[column] ?? "")) === 0;

/** Three words, or two and a full stop. Two alone may be a phrase to guess, or a heading. */
export const isSentence = (cell: string): boolean => /\S\s+\S+(\s+\S|[.!?]$)/.test(cell);

/** Words to guess differ from each other, while categories and tags come again and again. */
export const areDistinct = (cells: Cells): boolean => new Set(cells).size >= 0.9 * cells.length;

/** The only column that holds sentences, if there is one. */
export function sentenceColumn(rows: readonly Cells[]): number | undefined {
  const found = columnsOf(rows).filter((column) => holdsForMost(cellsIn(rows, column), isSentence));
  return found.length === 1 ? found[0] : undefined;
}

/** The column of words, if the only other text is their clues. */
function columnBesideClues(
  headings: Cells | undefined,
  rows: readonly Cells[],
  withText: readonly number[],
): number | undefined {
  if (headings) {
    const others = withText.filter((column) => !isClueHeading(headings[column] ?? ""));
    return others.length === 1 && !isCategoryHeading(headings[others[0]] ?? "")
      ? others[0]
      : undefined;
  }
  const clues = sentenceColumn(rows);
  const others = withText.filter((column) => column !== clues);
  if (clues === undefined || others.length !== 1) return undefined;
  const words = cellsIn(rows, others[0]).filter(Boolean);
  const areWords = areDistinct(words) && holdsForMost(words, (word) => !/\s/.test(word));
  // A first row that is unlike the rest may be a header, which must not be played.
  const startsAlike =
    isSentence(rows[0][clues] ?? "") &&
    (rows.length === 1 || !isOnlyCapital(rows[0], rows.slice(1), others[0]));
  return areWords && startsAlike ? others[0] : undefined;
}

function askForColumn(problem: string, names: Cells): HangmanError {
  const choices = names.slice(0, 8).map((name, at) => `${at + 1} ${quote(truncate(name, 20))}`);
  return badList(
    `${problem} Choose with --column, by name or number: ${choices.join(", ")}. ` +
      `If every cell is a word, use --column ${EVERY_COLUMN}. If each line is one word or phrase, use --list-format lines.`,
  );
}

/** A column's index, by its heading or by its number from 1. */
function columnNamed(name: string, keys: Cells): number {
  const named = keys.indexOf(headingKey(name));
  return named < 0 ? Number(name) - 1 : named;
}

/** The column that holds the words: as asked, else by its heading, else by what it holds. */
export function chooseColumn(
  headings: Cells | undefined,
  rows: readonly Cells[],
  asked: string | undefined,
  details?: DetailRequest,
): number {
  const keys = (headings ?? []).map(headingKey);
  const columns = columnsOf([keys, ...rows]);
  const names = headings ?? rows.find((row) => row.length === columns.length) ?? [];
  if (asked !== undefined) {
    const column = columnNamed(asked, keys);
    if (columns.includes(column)) return column;
    throw askForColumn(`It has no column ${quote(asked)}.`, names);
  }
  const isDetail = (column: number): boolean =>
    details !== undefined &&
    (isThemeHeading(keys[column] ?? "") ||
      (details.clue !== undefined && column === columnNamed(details.clue, keys)));
  const allText = columnsWith("text", rows);
  const withText = allText.every(isDetail)
    ? allText
    : allText.filter((column) => !isDetail(column));
  // A column headed "Spelling words" is as likely to be the one as "Term" or "Words".
  const isAlsoWords = (column: number): boolean => / words?$/.test(keys[column] ?? "");
  for (const heading of WORD_HEADINGS) {
    const named = withText.filter((column) => heading.test(keys[column] ?? ""));
    if (named.length === 1 && !withText.some(isAlsoWords)) return named[0];
    if (named.length > 0) break;
    const empty = keys.findIndex(
      (key, at) => heading.test(key) && !cellsIn(rows, at).some(Boolean),
    );
    if (empty >= 0 && withText.length > 0)
      throw askForColumn(
        `The column ${quote(names[empty])} is empty in the first ${pluralize(rows.length, "row")}.`,
        names,
      );
  }
  if (withText.length <= 1) return withText[0] ?? 0;
  const besideClues = columnBesideClues(headings, rows, withText);
  if (besideClues !== undefined) return besideClues;
  throw askForColumn("More than one column could hold the words.", names);
}
