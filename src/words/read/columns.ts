// Chooses the columns of a table that hold its words, counts, clues and categories.
import type { HangmanError } from "../../system/errors.js";
import { pluralize, quote, truncate } from "../../system/text.js";
import { EVERY_COLUMN, type Reading } from "../read-options.js";
import { headingKey, isClueHeading, isGroupHeading, type Kind, kindOf } from "./headings.js";
import { badList } from "./list-errors.js";
import {
  areDistinct,
  type Cells,
  columnsOf,
  columnsWith,
  filledIn,
  hasCapital,
  holdsForMost,
  isNumber,
  isSentence,
  type Row,
  type Table,
} from "./table.js";
import { entryIn } from "./text-lines.js";

const FEWEST_RANKS = 3;
/** This many numbers in a row are ranks wherever they start, as in the second part of a list. */
const SURE_RANKS = 10;

/** 1 to n in any order. In order they may skip or repeat, where words were removed or tie. */
export function areRanks(numbers: readonly number[]): boolean {
  const sorted = Float64Array.from(numbers).sort();
  const [least] = sorted;
  if (numbers.length < (least <= 1 ? FEWEST_RANKS : SURE_RANKS)) return false;
  if (sorted.every((number, at) => number === least + at))
    return least <= 1 || numbers[0] === least;
  const steps = numbers.slice(1).map((number, at) => number - numbers[at]);
  return steps.every((step) => step >= 0) && holdsForMost(steps, (step) => step === 1);
}

export const onlyRanks = (column: number): HangmanError =>
  badList(
    `It has no counts, since its numbers are ranks, such as 1, 2, 3. Give a list with counts. If they really are counts, use --weight-column ${column + 1}.`,
  );

const only = (columns: readonly number[]): number | undefined =>
  columns.length === 1 ? columns[0] : undefined;

/** A table's columns, each by its index, as its headings and first rows show them. */
export class Columns {
  readonly headings: Cells;
  /** The text of the first rows. */
  readonly rows: readonly Cells[];
  /** How many cells a row is meant to have. */
  readonly width: number;
  readonly word: number;
  readonly category: number | undefined;
  /** For each row, the clue is in the first of these that is filled. */
  readonly clues: readonly number[];
  readonly #all: readonly number[];
  readonly #withText: readonly number[];

  constructor(table: Omit<Table, "rows">, sample: readonly Pick<Row, "cells">[], reading: Reading) {
    const { headings, reserved = [] } = table;
    const { categoryColumn, details: { clue } = {} } = reading;
    this.headings = headings ?? [];
    this.rows = sample.map(({ cells }) => cells.map(entryIn));
    this.#all = columnsOf([this.headings, ...this.rows]).filter((at) => !reserved.includes(at));
    const category = this.named(categoryColumn);
    const widths = this.rows.map((row) => row.length).filter((width) => width > 1);
    this.width = headings?.length ?? Math.max(Math.min(...widths), (category ?? 0) + 1);
    const sentences = this.#all.filter(
      (at) =>
        !this.headings[at] &&
        at !== category &&
        holdsForMost(this.rows, (row) => isSentence(row[at])),
    );
    const found = [...this.#headed("clue"), ...this.#headed("definition"), only(sentences)];
    const clues = (clue === undefined ? found : [this.named(clue)]).filter(
      (at) => at !== undefined,
    );
    // A clue in the last column takes the rest of its row.
    const end = clues.includes(this.width - 1) ? this.width : Infinity;
    this.#withText = columnsWith("text", this.rows).filter(
      (at) => at < end && !reserved.includes(at),
    );
    this.category = categoryColumn === undefined ? this.#headed("category").at(-1) : category;
    const asked = table.usedColumnFlag ? undefined : reading.column;
    const taken = [this.category, this.named(clue)];
    this.word =
      table.wordColumn ?? this.#askedWord(asked) ?? this.#likelyWord(taken, only(sentences));
    this.clues = clues.filter((at) => at !== this.word);
  }

  /** The column with this heading, or this number from 1. */
  named(name: string | undefined): number | undefined {
    if (name === undefined) return undefined;
    const at = this.headings.findIndex((it) => it !== "" && headingKey(it) === headingKey(name));
    return this.#all.find((column) => column === (at < 0 ? Number(name) - 1 : at));
  }

  /** The columns of text that give neither words, clues nor categories. */
  get unused(): number[] {
    const used = [this.word, this.category, this.clues[0]];
    return this.#withText.filter((at) => !used.includes(at));
  }

  /** `1 "word", 2 "clue"`, by their headings or else their first cells. */
  describe(columns: readonly number[]): string {
    const nameOf = (at: number): string => this.headings[at] || (filledIn(this.rows, at)[0] ?? "");
    return columns
      .slice(0, 8)
      .map((at) => `${at + 1} ${quote(truncate(nameOf(at), 20))}`)
      .join(", ");
  }

  /** The column of counts: as asked, else the only one whose numbers have no other meaning. */
  count(asked: string | undefined): number {
    const others = this.#all.filter((at) => at !== this.word);
    // A few rows may have a stray cell, which makes no column.
    const numeric = others
      .filter((at) => this.headings[at] || holdsForMost(this.rows, (row) => at < row.length))
      .filter((at) => holdsForMost(filledIn(this.rows, at), isNumber));
    const chosen = others.find((at) => at === this.named(asked));
    if (
      chosen !== undefined &&
      (numeric.length === 0 || filledIn(this.rows, chosen).some(isNumber))
    )
      return chosen;
    if (numeric.length === 0)
      throw badList(
        'It has no counts. Give --weights a list with a number beside each word, such as "the 2314".',
      );
    const ask = (problem: string, choices: readonly number[]): HangmanError =>
      badList(
        `${problem} Choose with --weight-column, by name or number: ${this.describe(choices)}.`,
      );
    if (asked !== undefined)
      throw ask(`It has no column ${quote(asked)} with counts beside its words.`, numeric);
    const numbersIn = (at: number): number[] =>
      filledIn(this.rows, at).map((cell) => Number(cell.replace(/^#|[.)]$/g, "")));
    const unranked = numeric.filter((at) => !areRanks(numbersIn(at)));
    if (unranked.length === 0) throw onlyRanks(numeric[0]);
    const counts = unranked.filter(
      (at) => !this.headings[at] || kindOf(this.headings[at]) === "count",
    );
    if (counts.length === 1) return counts[0];
    if (counts.length > 1) throw ask("More than one column could hold the counts.", counts);
    throw ask(
      'It has no counts under a heading such as "count" or "frequency". Ranks, years and logarithms are not counts.',
      unranked,
    );
  }

  #headed(kind: Kind): number[] {
    return this.#all.filter((at) => kindOf(this.headings[at]) === kind);
  }

  #askForWords(problem: string): HangmanError {
    return badList(
      `${problem} Choose with --column, by name or number: ${this.describe(this.#all)}. ` +
        `If every cell is a word, use --column ${EVERY_COLUMN}. If each line is one word or phrase, use --list-format lines.`,
    );
  }

  #askedWord(asked: string | undefined): number | undefined {
    const column = this.named(asked);
    if (asked === undefined || column !== undefined) return column;
    throw this.#askForWords(`It has no column ${quote(asked)} that could hold words.`);
  }

  /** By its heading, else as the only text, else as the only text that is no clue. */
  #likelyWord(taken: readonly (number | undefined)[], sentences: number | undefined): number {
    const free = this.#withText.filter((at) => !taken.includes(at));
    const texts = free.length > 0 ? free : this.#withText;
    // A column headed "Spelling words" is as likely to be the one as "Term" or "Words".
    const hasRival = texts.some((at) => / words?$/.test(headingKey(this.headings[at] ?? "")));
    for (const headed of [this.#headed("word"), this.#headed("term")]) {
      const named = headed.filter((at) => texts.includes(at));
      if (named.length === 1 && !hasRival) return named[0];
      if (named.length > 0) break;
      const empty = headed.find((at) => filledIn(this.rows, at).length === 0);
      if (empty !== undefined && texts.length > 0)
        throw this.#askForWords(
          `The column ${quote(this.headings[empty])} is empty in the first ${pluralize(this.rows.length, "row")}.`,
        );
    }
    if (this.#withText.length <= 1) return texts[0] ?? 0;
    const clues = texts.length > 1 ? sentences : undefined;
    const column = only(texts.filter((at) => at !== clues && !isClueHeading(this.headings[at])));
    if (column !== undefined && this.#holdsWords(column, clues)) return column;
    throw this.#askForWords("More than one column could hold the words.");
  }

  #holdsWords(column: number, sentences: number | undefined): boolean {
    if (sentences === undefined) return !isGroupHeading(this.headings[column]);
    const [first, ...rest] = filledIn(this.rows, column);
    // A first row that is unlike the rest may be a header.
    const startsAlike =
      isSentence(this.rows[0][sentences]) &&
      (!hasCapital(first) || rest.length === 0 || rest.some(hasCapital));
    const words = [first, ...rest];
    return startsAlike && areDistinct(words) && holdsForMost(words, (word) => !/\s/.test(word));
  }
}
