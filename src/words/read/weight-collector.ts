import { formatNumber, quote, truncate } from "../../system/text.js";
import { MAX_ENTRY_LENGTH, MAX_WEIGHT, MAX_WORDS } from "../limits.js";
import type { Reading } from "../read-options.js";
import { normalize, PLAIN, whyUnplayable } from "../spelling.js";
import { addWeight, isWeight, type Weights } from "../word-weights.js";
import { Collector, INVISIBLE, type OtherColumns } from "./collector.js";
import { type CountColumn, cellIn, chooseCountColumn, noCounts } from "./count-column.js";
import { type DecimalMark, findDecimalMark, parseCount } from "./count-values.js";
import { badList, overLimit } from "./list-errors.js";
import { medianOf, SAMPLE_SIZE } from "./text-lines.js";

interface Row {
  readonly entry: string;
  readonly place: number;
  readonly cells: OtherColumns;
}

/** A count that is more than digits. What "1.200" means depends on the others, so it must wait. */
interface WrittenCount {
  readonly word: string;
  readonly place: number;
  readonly text: string;
}

const LONGEST_COUNT = 100;
const SPLIT_COUNT = /^\d{3}$/;

/**
 * Turns entries and the counts beside them into weights. Most entries are never played, so it
 * notes no odd ones and sets no limit on their letters.
 */
export class WeightCollector extends Collector {
  override readonly readsCounts = true;
  readonly #weights = new Map<string, number>();
  readonly #written: WrittenCount[] = [];
  /** The first rows, which wait here until they show which column holds the counts. */
  readonly #sample: Row[] = [];
  #wordColumn = 0;
  #column: CountColumn | undefined;
  #usualWidth = 0;
  #entries = 0;

  constructor(
    reading: Reading,
    private readonly askedColumn?: string,
  ) {
    super(reading);
  }

  override add(entry: string, place: number, columns?: () => OtherColumns, wordColumn = 0): void {
    if (++this.#entries > MAX_WORDS) throw overLimit(`${formatNumber(MAX_WORDS)} words`);
    const row = { entry, place, cells: columns?.() ?? [] };
    this.#wordColumn = wordColumn;
    if (this.#column) this.#addRow(row, this.#column);
    else if (this.#sample.push(row) === SAMPLE_SIZE) this.#readSample();
  }

  override noteOddEntry(): void {}

  finishWeights(): { byWord: Weights; notes: string[] } {
    if (this.#entries === 0) throw noCounts();
    if (!this.#column) this.#readSample();
    const mark = this.#decimalMark();
    for (const { word, place, text } of this.#written)
      this.#addCount(word, place, parseCount(text, mark), text);
    return { byWord: this.#weights, notes: this.notes() };
  }

  #readSample(): void {
    const rows = this.#sample.map(({ cells }) => cells);
    const column = chooseCountColumn(rows, this.#wordColumn, this.askedColumn);
    this.#column = column;
    this.#usualWidth = medianOf(rows.map((cells) => cells.length));
    for (const row of this.#sample) this.#addRow(row, column);
  }

  #addRow({ entry, place, cells }: Row, column: CountColumn): void {
    if (entry.length > MAX_ENTRY_LENGTH) return;
    const isPlain = PLAIN.test(entry);
    const word = isPlain ? entry : normalize(entry.replace(INVISIBLE, ""), this.reading);
    if (!isPlain && whyUnplayable(word)) return;
    const cell = cellIn(cells, column) ?? "";
    if (isWeight(cell)) {
      addWeight(this.#weights, word, cell);
      return;
    }
    const text = (typeof cell === "object" ? JSON.stringify(cell) : String(cell)).trim();
    const [nextHeading, next] = cells[column.at + 1] ?? [];
    const isWide = cells.length > this.#usualWidth || column.heading !== "";
    if (isWide && nextHeading === "" && SPLIT_COUNT.test(String(next))) {
      throw badList(
        `The count of ${this.#describe(word, place)} seems to be split over several cells. Write it without thousands separators.`,
      );
    }
    if (typeof cell === "number" || /^\d+$/.test(text))
      this.#addCount(word, place, Number(text), text);
    else if (text.length > LONGEST_COUNT || !/^[\d.,+([]/.test(text))
      this.#addCount(word, place, Number.NaN, text);
    else {
      // The words keep the order of the list, however their counts are written.
      addWeight(this.#weights, word, 0);
      this.#written.push({ word, place, text });
    }
  }

  #addCount(word: string, place: number, count: number, text: string): void {
    if (!isWeight(count)) throw this.#badCount(this.#describe(word, place), count, text);
    addWeight(this.#weights, word, count);
  }

  #badCount(entry: string, count: number, text: string): Error {
    const remedy = `Give it a number of 0 or more, or remove the ${this.unit}.`;
    if (text === "") return badList(`There is no count for ${entry}. ${remedy}`);
    const start = `The count of ${entry} is ${quote(truncate(text, 30))}, which`;
    if (count > MAX_WEIGHT)
      return badList(`${start} is above the limit of ${MAX_WEIGHT}. Scale the counts down.`);
    const flaw = /^[-−][.,]?\d/.test(text) ? "is negative" : "cannot be read as a number";
    return badList(`${start} ${flaw}. ${remedy}`);
  }

  #describe(word: string, place: number): string {
    return `${quote(truncate(word, 30))} (${this.unit} ${place})`;
  }

  #decimalMark(): DecimalMark {
    const found = findDecimalMark(this.#written.map(({ text }) => text));
    if (found) return found;
    const doubtful = this.#written.filter(
      ({ text }) => Math.abs(parseCount(text, ".") - parseCount(text, ",")) > 0,
    );
    const withPoint = doubtful.filter(({ text }) => text.includes("."));
    // A workbook's numbers reach here with a decimal point, and so do those of YAML.
    if (doubtful.length === 0 || this.unit !== "line") return ".";
    if (withPoint.length === 0) {
      this.addNote(`Read the comma in ${quote(doubtful[0].text)} as a thousands separator.`);
      return ".";
    }
    // If every count has the point, either reading gives the same shares.
    if (withPoint.length === this.#entries) return ".";
    const [{ word, place, text }] = withPoint;
    throw badList(
      `The count of ${this.#describe(word, place)} is ${quote(text)}, and its point may mark either thousands or decimals. Remove the thousands separators from the counts, or write this one as ${text}0 if it is a decimal.`,
    );
  }
}
