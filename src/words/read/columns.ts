import type { HangmanError } from "../../system/errors.js";
import { quote, truncate } from "../../system/text.js";
import { trimAndLower } from "../spelling.js";
import { badList } from "./list-errors.js";
import { type Cells, holdsForMost } from "./text-lines.js";

/** Headings that can only mean "the words are here", the surest first. */
const WORD_HEADINGS = [
  /^(words?|word ?list|wort|wörter|mots?|palabras?|parola|palavra|woord|слово)$/,
  /^(headword|lemma|term|entry|phrase|secret|answer|vocabulary|spelling)s?$/,
];

/** `--column all` reads every cell. */
export const EVERY_COLUMN = "all";

export function headingKey(text: string): string {
  const name = trimAndLower(text, undefined).replace(/^# ?|:$/g, "");
  return name.replace(/[ _-]+/g, " ").normalize("NFC");
}

export function isWordHeading(text: string): boolean {
  return WORD_HEADINGS.some((heading) => heading.test(headingKey(text)));
}

const NOT_TEXT = /^(true|false|null|#?n\/a|\P{L}*|[^\p{L}\d]*\d.*|[a-z]{3,9}\.? \d+,? \d{4})$/iu;

/** Whether a cell could be a word, rather than a number, a date or a flag. */
export function isText(cell: string): boolean {
  return !NOT_TEXT.test(cell.trim());
}

const columnsOf = (rows: readonly Cells[]): number[] => [
  ...Array(Math.max(0, ...rows.map((row) => row.length))).keys(),
];

/** The columns whose filled cells are mostly text, or those where they are mostly not. */
export function columnsWith(kind: "text" | "numbers", rows: readonly Cells[]): number[] {
  return columnsOf(rows).filter((column) => {
    const cells = rows.map((row) => row[column] ?? "").filter((cell) => cell.trim() !== "");
    return cells.length > 0 && holdsForMost(cells, (cell) => !isText(cell)) === (kind !== "text");
  });
}

function askForColumn(problem: string, names: Cells): HangmanError {
  const choices = names.slice(0, 8).map((name, at) => `${at + 1} ${quote(truncate(name, 20))}`);
  return badList(
    `${problem} Choose with --column, by name or number: ${choices.join(", ")}. ` +
      `If every cell is a word, use --column ${EVERY_COLUMN}. If each line is one word or phrase, use --list-format lines.`,
  );
}

/** The column that holds the words: as asked, else by its heading, else the only one with text. */
export function chooseColumn(
  headings: Cells | undefined,
  rows: readonly Cells[],
  asked: string | undefined,
): number {
  const keys = (headings ?? []).map(headingKey);
  const columns = columnsOf([keys, ...rows]);
  const names = headings ?? rows.find((row) => row.length === columns.length) ?? [];
  if (asked !== undefined) {
    const named = keys.indexOf(headingKey(asked));
    const column = named < 0 ? Number(asked) - 1 : named;
    if (columns.includes(column)) return column;
    throw askForColumn(`It has no column ${quote(asked)}.`, names);
  }
  const withText = columnsWith("text", rows);
  // A column headed "Spelling words" is as likely to be the one as "Term" or "Words".
  const isAlsoWords = (column: number): boolean => / words?$/.test(keys[column] ?? "");
  for (const heading of WORD_HEADINGS) {
    const named = withText.filter((column) => heading.test(keys[column] ?? ""));
    if (named.length === 1 && !withText.some(isAlsoWords)) return named[0];
    if (named.length > 0) break;
  }
  if (withText.length <= 1) return withText[0] ?? 0;
  throw askForColumn("More than one column could hold the words.", names);
}
