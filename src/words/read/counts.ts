// Makes weights from a table of words and counts. Most are never played, so any letters will do.
import { quote, truncate } from "../../system/text.js";
import { MAX_WEIGHT, MAX_WORDS } from "../limits.js";
import type { Reading } from "../read-options.js";
import { PLAIN, whyUnplayable } from "../spelling.js";
import { addWeight, isWeight, type Weights } from "../word-weights.js";
import { isNumber, medianOf, textOf } from "./cells.js";
import { areRanks, Columns, onlyRanks } from "./columns.js";
import { isWordHeading } from "./headings.js";
import { badList, tooManyWords } from "./list-errors.js";
import { type Notes, NUMBERS } from "./notes.js";
import { peek, type Table } from "./table.js";
import { entryIn } from "./text-lines.js";
import { playedAs } from "./words.js";

type DecimalMark = "." | ",";

/** A count that is more than digits. What "1.200" means depends on the others, so it must wait. */
interface WrittenCount {
  /** Its index among the counts. */
  readonly at: number;
  readonly entry: string;
  readonly place: number;
  readonly text: string;
}

const LONGEST_COUNT = 100;

/** Groups of three, or as in India, of two before the last three. */
function numberPattern(mark: DecimalMark): RegExp {
  const separator = `[${mark === "." ? "," : "."}'’\\s]`;
  const grouped = `[1-9]\\d{0,2}(?:${separator}\\d{3})+|[1-9]\\d?(?:${separator}\\d\\d)+${separator}\\d{3}`;
  return RegExp(
    `^[([]?\\+?(?=[${mark}]?\\d)(${grouped}|\\d*)(?:[${mark}](\\d*))?(e[-+]?\\d+)?(\\s?%)?[)\\]]?$`,
    "i",
  );
}

const NUMBER = { ".": numberPattern("."), ",": numberPattern(",") };

/** It is `NaN` unless the text is a number of 0 or more that is written with this decimal mark. */
function parseCount(text: string, mark: DecimalMark): number {
  const parts = text.length > LONGEST_COUNT ? null : NUMBER[mark].exec(text);
  if (parts === null) return Number.NaN;
  const [, whole, fraction = "", exponent = "", percent] = parts;
  return Number(`0${whole.replace(/\D/g, "")}.${fraction}${exponent}`) / (percent ? 100 : 1);
}

const describe = ({ entry, place }: Pick<WrittenCount, "entry" | "place">, notes: Notes): string =>
  `${quote(truncate(entry, 30))} (${notes.unit} ${place})`;

/** The decimal mark under which more of the counts can be read. */
function decimalMark(written: readonly WrittenCount[], total: number, notes: Notes): DecimalMark {
  const readable = (mark: DecimalMark): number =>
    written.filter(({ text }) => parseCount(text, mark) >= 0).length;
  const lead = readable(".") - readable(",");
  if (lead !== 0) return lead > 0 ? "." : ",";
  const doubtful = written.filter(
    ({ text }) => Math.abs(parseCount(text, ".") - parseCount(text, ",")) > 0,
  );
  const withPoint = doubtful.filter(({ text }) => text.includes("."));
  // A workbook's numbers reach here with a decimal point, and so do those of YAML.
  if (doubtful.length === 0 || notes.unit !== "line") return ".";
  if (withPoint.length === 0)
    notes.add(`Read the comma in ${quote(doubtful[0].text)} as a thousands separator.`);
  // If every count has the point, either reading gives the same shares.
  if (withPoint.length === 0 || withPoint.length === total) return ".";
  const [first] = withPoint;
  throw badList(
    `The count of ${describe(first, notes)} is ${quote(first.text)}, and its point may mark either thousands or decimals. Remove the thousands separators from the counts, or write this one as ${first.text}0 if it is a decimal.`,
  );
}

function badCount(written: WrittenCount, count: number, notes: Notes): Error {
  const [entry, { text }] = [describe(written, notes), written];
  const remedy = `Give it a number of 0 or more, or remove the ${notes.unit}.`;
  if (text === "") return badList(`There is no count for ${entry}. ${remedy}`);
  const start = `The count of ${entry} is ${quote(truncate(text, 30))}, which`;
  if (count > MAX_WEIGHT)
    return badList(`${start} is above the limit of ${MAX_WEIGHT}. Scale the counts down.`);
  if (!/^[-−][.,]?\d/.test(text)) return badList(`${start} cannot be read as a number. ${remedy}`);
  return badList(
    `${start} is negative. The numbers may be logarithms: turn them into counts, or choose another column with --weight-column.`,
  );
}

/** `asked` is the value of `--weight-column`. */
export function weightsOf(table: Table, reading: Reading, notes: Notes, asked?: string): Weights {
  if (table.whichSection) throw table.whichSection;
  const [sample, rows] = peek(table.rows);
  const columns = new Columns(table, sample, reading);
  const { headings, word } = columns;
  const column = columns.count(asked);
  if (reading.header && isNumber(headings[column] ?? "") && !isWordHeading(headings[word]))
    throw badList("Its first row holds a count, and no headings. Leave out --header yes.");
  const width = headings.length || medianOf(sample.map(({ cells }) => cells.length));
  const words: string[] = [];
  const counts: number[] = [];
  const written: WrittenCount[] = [];
  for (const { cells, place } of rows) {
    const isPlain = PLAIN.test(textOf(cells[word]));
    const entry = isPlain ? textOf(cells[word]) : entryIn(cells[word]);
    const played = isPlain ? entry : playedAs(entry, reading);
    const at = words.push(isPlain || !whyUnplayable(played) ? played : "") - 1;
    if (at === MAX_WORDS) throw tooManyWords();
    const cell = cells[column] ?? "";
    const text = typeof cell === "string" ? cell : JSON.stringify(cell);
    counts.push(isWeight(cell) || /^\d{1,30}$/.test(text) ? Number(cell) : Number.NaN);
    if (words[at] === "") continue;
    if (Number.isNaN(counts[at])) written.push({ at, entry, place, text: text.trim() });
    if (cells.length > width && !headings[column + 1] && /^\d{3}$/.test(textOf(cells[column + 1])))
      throw badList(
        `The count of ${describe({ entry, place }, notes)} seems to be split over several cells. Write it without thousands separators.`,
      );
  }
  const mark = decimalMark(written, counts.length, notes);
  for (const each of written) {
    counts[each.at] = parseCount(each.text, mark);
    if (!isWeight(counts[each.at])) throw badCount(each, counts[each.at], notes);
  }
  // In a list that is sorted by its words, ranks show only once all of them are read.
  if (!asked && counts[0] <= counts.length && areRanks(counts)) throw onlyRanks(column);
  notes.drop(NUMBERS);
  const weights = new Map<string, number>();
  for (let at = 0; at < words.length; at++)
    if (words[at]) addWeight(weights, words[at], counts[at]);
  return weights;
}
