// Chooses the columns of a table that hold its words, counts, clues and categories.
import type { HangmanError } from "../../system/errors.js";
import { pluralize, quote, truncate } from "../../system/text.js";
import { EVERY_COLUMN, type Reading } from "../read-options.js";
import {
  areDistinct,
  columnsOf,
  columnsWith,
  filledIn,
  hasCapital,
  holdsForMost,
  isNumber,
  isSentence,
} from "./cells.js";
import { headingKey, isClueHeading, type Kind, kindOf, namesSame } from "./headings.js";
import { badList } from "./list-errors.js";
import type { Cells, Row, Table } from "./table.js";
import { entryIn } from "./text-lines.js";

type Indexes = readonly number[];

/** 1 to n in any order, with ties as in 1, 2, 2, 4. In order they may skip or start later, as in a part of a list. */
export function areRanks(numbers: readonly number[]): boolean {
  const sorted = Float64Array.from(numbers).sort();
  if (numbers.length < (sorted[0] <= 1 ? 3 : 10)) return false;
  const isItsPlace = (number: number, at: number): boolean => number === sorted[0] + at;
  const isTied = (number: number, at: number): boolean => number === sorted[at - 1];
  const areAllPlaces = sorted.every((number, at) => isItsPlace(number, at) || isTied(number, at));
  if (sorted[0] <= 1 && areAllPlaces && 2 * sorted.filter(isTied).length < sorted.length)
    return true;
  const steps = numbers.slice(1).map((number, at) => number - numbers[at]);
  return steps.every((step) => step >= 0) && holdsForMost(steps, (step) => step === 1);
}

export const onlyRanks = (column: number): HangmanError =>
  badList(
    `It has no counts, since its numbers are ranks, such as 1, 2, 3. Give a list with counts. If they really are counts, use --weight-column ${column + 1}.`,
  );

const only = (columns: Indexes): number | undefined =>
  columns.length > 1 ? undefined : columns[0];

/** A table's columns, each by its index, as its headings and first rows show them. */
export class Columns {
  readonly headings: Cells;
  /** The text of the first rows. */
  readonly rows: readonly Cells[];
  readonly word: number;
  readonly category: number | undefined;
  /** For each row, the clue is in the first of these that is filled. */
  readonly clues: Indexes;
  readonly numeric: Indexes;
  /** The columns of text that give neither words, clues nor categories. */
  readonly unused: Indexes;
  readonly #all: Indexes;
  /** The last column, if that is a clue which its own punctuation may have cut. */
  readonly #last: number;

  constructor(table: Table, sample: readonly Row[], { column, categoryColumn, details }: Reading) {
    const { headings = [], reserved = [] } = table;
    const rows = sample.map(({ cells }) => cells.map(entryIn));
    [this.headings, this.rows, this.numeric] = [headings, rows, columnsWith("numbers", rows)];
    this.#all = columnsOf([headings, ...rows]).filter((at) => !reserved.includes(at));
    this.category = categoryColumn ? this.#named(categoryColumn) : this.#headed("category").at(-1);
    const unnamed = this.#all.filter((at) => !headings[at] && at !== this.category);
    const prose = only(unnamed.filter((at) => holdsForMost(rows, (row) => isSentence(row[at]))));
    const asked = this.#named(details?.clue);
    // Under a header, a column with no heading is as likely to hold private notes as clues.
    const hasHeader = table.wordColumn === undefined && headings.some(Boolean);
    const found = [
      ...this.#headed("clue"),
      ...this.#headed("definition"),
      ...(hasHeader ? [] : [prose]),
    ];
    const clues = (details?.clue ? [asked] : found).filter((at) => at !== undefined);
    const narrowest = Math.min(...rows.map((row) => row.length).filter((width) => width > 1));
    const last = Math.max((headings.length || narrowest) - 1, this.category ?? 0);
    this.#last = clues.includes(last) && sample.some((row) => row.textFrom) ? last : Infinity;
    const texts = columnsWith("text", rows).filter(
      (at) => at <= this.#last && !reserved.includes(at),
    );
    const free = texts.filter((at) => at !== this.category && at !== asked);
    const name = table.usedColumnFlag ? undefined : column;
    this.word =
      table.wordColumn ??
      this.#askedWord(name) ??
      this.#headedWord(free) ??
      (texts.length > 1 ? this.#besideClues(free, prose) : (texts[0] ?? 0));
    this.clues = clues.filter((at) => at !== this.word);
    this.unused = free.filter((at) => at !== this.word && !this.clues.includes(at));
  }

  cellsOf({ cells, textFrom }: Row): readonly unknown[] {
    const isCut = textFrom && cells.length > this.#last + 1;
    return isCut ? [...cells.slice(0, this.#last), textFrom(this.#last)] : cells;
  }

  /** `1 "word", 2 "clue"`, by their headings or else their first cells. */
  describe(columns: Indexes): string {
    const nameOf = (at: number): string => this.headings[at] || (filledIn(this.rows, at)[0] ?? "");
    const shown = columns.slice(0, 8).map((at) => `${at + 1} ${quote(truncate(nameOf(at), 20))}`);
    return shown.join(", ");
  }

  /** The column of counts: as asked, else the only one whose numbers have no other meaning. */
  count(asked: string | undefined): number {
    const { rows, headings } = this;
    // A few rows may have a stray cell, which makes no column.
    const numeric = this.#all
      .filter((at) => at !== this.word && holdsForMost(filledIn(rows, at), isNumber))
      .filter((at) => headings[at] || holdsForMost(rows, (row) => at < row.length));
    const chosen = this.#named(asked) ?? this.word;
    if (chosen !== this.word && filledIn(rows, chosen).some(isNumber)) return chosen;
    if (numeric.length === 0)
      throw badList('It has no counts. Give --weights a list with lines such as "the 2314".');
    const ask = (problem: string, among: Indexes): HangmanError =>
      badList(
        `${problem} Choose with --weight-column, by name or number: ${this.describe(among)}.`,
      );
    if (asked) throw ask(`It has no column ${quote(asked)} with counts beside its words.`, numeric);
    const numberIn = (cell: string): number => Number(cell.replace(/^#|[.)]$/g, ""));
    const unranked = numeric.filter((at) => !areRanks(filledIn(rows, at).map(numberIn)));
    if (unranked.length === 0) throw onlyRanks(numeric[0]);
    const counts = unranked.filter((at) => !headings[at] || kindOf(headings[at]) === "count");
    if (counts.length === 1) return counts[0];
    if (counts.length > 1) throw ask("More than one column could hold the counts.", counts);
    const problem = 'It has no counts under a heading such as "count" or "frequency".';
    throw ask(`${problem} Ranks, years and logarithms are not counts.`, unranked);
  }

  /** The column with this heading, or this number from 1. */
  #named(name: string | undefined): number | undefined {
    const at = this.headings.findIndex((it) => it !== "" && namesSame(it, name));
    return this.#all.find((column) => column === (at < 0 ? Number(name) - 1 : at));
  }

  #headed(kind: Kind): number[] {
    return this.#all.filter((at) => kindOf(this.headings[at]) === kind);
  }

  #askForWords(problem: string): HangmanError {
    return badList(
      `${problem} Choose with --column, by name or number: ${this.describe(this.#all)}. If every cell is a word, use --column ${EVERY_COLUMN}. If each line is one word or phrase, use --list-format lines.`,
    );
  }

  #askedWord(asked: string | undefined): number | undefined {
    if (asked === undefined || this.#named(asked) !== undefined) return this.#named(asked);
    throw this.#askForWords(`It has no column ${quote(asked)} that could hold words.`);
  }

  #headedWord(texts: Indexes): number | undefined {
    const { headings, rows } = this;
    // A column headed "Spelling words" is as likely to be the one as "Term" or "Words".
    const hasRival = texts.some((at) => / words?$/.test(headingKey(headings[at] ?? "")));
    for (const headed of [this.#headed("word"), this.#headed("term")]) {
      const named = headed.filter((at) => texts.includes(at));
      if (named.length > 0) return hasRival ? undefined : only(named);
      const empty = headed.find((at) => filledIn(rows, at).length === 0);
      const where = `in the first ${pluralize(rows.length, "row")}`;
      if (empty !== undefined && rows.length > 0)
        throw this.#askForWords(`The column ${quote(headings[empty])} is empty ${where}.`);
    }
    return undefined;
  }

  /** The only text that is no clue. Beside `prose`, which has no heading, it must look like words. */
  #besideClues(texts: Indexes, prose: number | undefined): number {
    const hasProse = prose !== undefined && texts.length > 1;
    const at = only(
      texts.filter((it) => !(hasProse && it === prose) && !isClueHeading(this.headings[it])),
    );
    const words = filledIn(this.rows, at ?? -1);
    const isWords = hasProse
      ? areDistinct(words) &&
        holdsForMost(words, (word) => !/\s/.test(word)) &&
        // A first row that is unlike the rest may be a header.
        isSentence(this.rows[0][prose]) &&
        (words.length === 1 || words.findLastIndex(hasCapital) !== 0)
      : kindOf(this.headings[at ?? -1]) !== "level";
    if (at !== undefined && isWords) return at;
    throw this.#askForWords("More than one column could hold the words.");
  }
}
