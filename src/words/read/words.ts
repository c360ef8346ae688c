// Makes a list of words from a table, with what the table says about each.
import { HangmanError } from "../../system/errors.js";
import { formatNumber, oneLine, quote, truncate } from "../../system/text.js";
import { completeAlphabet } from "../alphabet.js";
import type { WordDetails } from "../details.js";
import { MAX_ENTRY_LENGTH, MAX_WORDS } from "../limits.js";
import { localeNotes } from "../locale-notes.js";
import { matcherOf, type Reading } from "../read-options.js";
import { isLetter, normalize, PLAIN, TOO_LONG, whyUnplayable } from "../spelling.js";
import { WordTable } from "../word-table.js";
import { WordText } from "../word-text.js";
import { Columns } from "./columns.js";
import { headingKey, isWordHeading } from "./headings.js";
import { overLimit } from "./list-errors.js";
import { MERGED, type Notes, ODD, PHRASES, SECTION } from "./notes.js";
import {
  columnsWith,
  hasCapital,
  isSentence,
  isText,
  type NamedCells,
  peek,
  type Row,
  type Table,
  textOf,
} from "./table.js";
import { entryIn, withoutInvisible } from "./text-lines.js";

export interface ReadWords {
  readonly content: WordText;
  /** By a word's place in the list, how it was written, where that differs. */
  readonly spellings: readonly (string | undefined)[];
  /** By a word's place in the list, the rest of its row. It is empty unless `keepsColumns` is set. */
  readonly columns: readonly (NamedCells | undefined)[];
  /** By the word as it is played, once for each row that has it. It is empty unless it is asked for. */
  readonly details?: ReadonlyMap<string, readonly WordDetails[]>;
  /** For a game: which columns of text give neither words, clues nor categories. */
  readonly unusedColumnsNote?: string;
  readonly notes: string[];
}

/** Signs that a line was not one entry, or that its text was garbled before it came here. */
const SUSPECT = /[\t\n,;:、，；،|/\\=<>()[\]{}"“”#*]|\s\d|\d\s|\s[-–—]\s|[ÃÂ][\u0080-\u00bf]|â€/;
const SPREADSHEET_ERROR = /^#(N\/A|[A-Z/0]+[!?])$/;
const TOTAL_LINE = /^total( words)? ?[:=] ?\d/i;

/** Turns entries into different words, and notes those that are merged, skipped or odd. */
class Entries {
  readonly #table = new WordTable();
  readonly #spellings: string[] = [];
  readonly #letters = new Set<string>();
  readonly #matcher: RegExp | undefined;
  #count = 0;

  constructor(
    private readonly reading: Reading,
    private readonly notes: Notes,
  ) {
    this.#matcher = matcherOf(reading);
  }

  get words(): readonly string[] {
    return this.#table.words;
  }

  /** The word's place in the list, unless the entry is skipped. */
  add(entry: string, place: number, isOdd = false): number | undefined {
    const isPlain = PLAIN.test(entry);
    const written = isPlain ? entry : withoutInvisible(entry).trim();
    if (written === "") return undefined;
    if (++this.#count > MAX_WORDS) throw overLimit(`${formatNumber(MAX_WORDS)} words`);
    // Normalizing takes quadratic time on a run of marks.
    if (written.length > MAX_ENTRY_LENGTH) return this.#skip(TOO_LONG, place, written);
    if (this.#matcher?.test(written) === false)
      return this.#skip("no match for --match", place, written);
    const word = isPlain ? written : normalize(written, this.reading);
    const flaw = isPlain ? undefined : flawOf(word, written);
    if (flaw) return this.#skip(flaw, place, written);
    const next = this.words.length;
    const at = this.#table.add(word);
    if (at < next) this.notes.addEntry(MERGED, place, written);
    else if (isOdd || (!isPlain && SUSPECT.test(written))) this.notes.addEntry(ODD, place, written);
    if (at === next && !isPlain) this.#learn(word, written, place);
    return at;
  }

  finish(): ReadWords {
    const { words, notes, reading } = this;
    if (3 * notes.countOf(PHRASES) > words.length) notes.drop(PHRASES);
    if (words.length === 0) {
      const remedy = this.#matcher
        ? "Use a less strict --match."
        : "Give a list with a word on each line.";
      throw new HangmanError("NO_WORDS", `It holds no words. ${remedy}`);
    }
    const onLetters = localeNotes(this.#letters.size > 0 ? words : [], this.#spellings, reading);
    return {
      content: WordText.ofWords(words),
      spellings: this.#spellings,
      columns: [],
      notes: [...notes.all(), ...onLetters],
    };
  }

  #skip(flaw: string, place: number, written: string): undefined {
    this.notes.skip(flaw, place, written);
  }

  #learn(word: string, written: string, place: number): void {
    if (written !== word) this.#spellings[this.words.length - 1] = written;
    if (word.includes(" ") && !SUSPECT.test(written)) this.notes.addEntry(PHRASES, place, written);
    // Refuses the list as soon as it has too many letters.
    for (const character of PLAIN.test(word) ? "" : word)
      if (!this.#letters.has(character) && isLetter(character))
        completeAlphabet(this.#letters.add(character));
  }
}

function flawOf(word: string, written: string): string | undefined {
  if (SPREADSHEET_ERROR.test(written)) return "a spreadsheet's error";
  return whyUnplayable(word) ?? (TOTAL_LINE.test(written) ? "the look of a total" : undefined);
}

export function wordsOfArray(items: readonly unknown[], reading: Reading, notes: Notes): ReadWords {
  notes.unit = "item";
  const entries = new Entries(reading, notes);
  items.forEach((item, at) => {
    if (typeof item === "string") entries.add(item, at + 1);
    else notes.skip("no text", at + 1);
  });
  return entries.finish();
}

/** Whether a first row has nothing that makes it data, or else is unlike the rows below it. */
function mayBeHeader(sample: readonly Row[], { rows, word, clues }: Columns): boolean {
  if (rows.length < 2 || sample[0].section) return false;
  const [first, ...rest] = rows.map((row) => row[word] ?? "");
  if (columnsWith("numbers", rows).some((at) => rows[0][at] && !isText(rows[0][at]))) return false;
  if (rows[0].length > 1 && !isSentence(rows[0][clues[0]])) return true;
  const [one, two, three] = sample.map(({ place }) => place);
  const standsApart = two > one + 1 && three === two + 1;
  const isOnly = (test: (cell: string) => boolean): boolean => test(first) && !rest.some(test);
  const isTitle = isOnly(hasCapital) || (hasCapital(first) && isOnly((cell) => cell.includes(" ")));
  return isWordHeading(first) || standsApart || (isTitle && rows.length > 2);
}

/** Makes a test for a row whose cells seem to have slipped, or that sums up the others. */
function oddRowTest({ rows, word, headings }: Columns): (row: Row, entry: string) => boolean {
  const numeric = columnsWith("numbers", rows);
  const isName = (cell: string): boolean => /^\p{L}{3,}/u.test(cell) && isText(cell);
  return ({ cells }, entry) =>
    (word > 0 && headings.length > 0 && cells.findLastIndex(Boolean) >= headings.length) ||
    numeric.some((at) => isName(textOf(cells[at]))) ||
    /^(Grand )?T(otal|OTAL):?$/.test(entry);
}

/** A row's cells, of which a clue in the last column takes all that are left. */
function cellsOf({ cells }: Row, { clues, width }: Columns): readonly unknown[] {
  if (cells.length <= width || !clues.includes(width - 1)) return cells;
  return [
    ...cells.slice(0, width - 1),
    cells
      .slice(width - 1)
      .filter(Boolean)
      .join(", "),
  ];
}

function detailsOf(row: Row, columns: Columns, { categoryColumn }: Reading): WordDetails {
  const shown = (cell: unknown): string | undefined =>
    oneLine(textOf([cell].flat()[0])).trim() || undefined;
  const cells = cellsOf(row, columns);
  const { name, fields = [] } = row.section ?? {};
  const field = fields.find(
    ([heading]) => headingKey(heading) === headingKey(categoryColumn ?? ""),
  );
  return {
    category: shown(cells[columns.category ?? -1]) ?? shown(categoryColumn ? field?.[1] : name),
    clue: columns.clues.map((at) => shown(cells[at])).find(Boolean),
  };
}

function otherCells(row: Row, columns: Columns): NamedCells {
  const { headings, clues, word } = columns;
  const named = cellsOf(row, columns).map(
    (cell, at) => [headings[at] || (clues.includes(at) ? "clue" : ""), cell] as const,
  );
  const others = named.filter(([, cell], at) => at !== word && cell !== undefined);
  return [...(row.section?.fields ?? []), ...others];
}

function unusedColumnsNote(columns: Columns): string | undefined {
  const { unused } = columns;
  if (unused.length === 0) return undefined;
  return `The game does not use ${unused.length > 1 ? "columns" : "column"} ${columns.describe(unused)}. To show a column, give its name or number to --clue or --category-column.`;
}

export function wordsOfTable(table: Table, reading: Reading, notes: Notes): ReadWords {
  const isForGame = reading.details !== undefined;
  if (table.whichSection && !isForGame) throw table.whichSection;
  const [sample, rows] = peek(table.rows);
  const columns = new Columns(table, sample, reading);
  if (table.numbersNote) notes.add(table.numbersNote);
  const doubtful = table.mayHaveHeader && mayBeHeader(sample, columns) ? sample[0] : undefined;
  if (doubtful)
    notes.add(
      `The first entry may not be meant as a word (${notes.unit} ${doubtful.place}: ${quote(truncate(columns.rows[0][columns.word] ?? "", 30))})${isForGame ? ", so it is not played" : ""}. ` +
        "Add --header yes if it is a heading, or --header no if it is a word.",
    );
  const isOdd = table.wordColumn === undefined ? oddRowTest(columns) : undefined;
  const entries = new Entries(reading, notes);
  const details = new Map<string, WordDetails[]>();
  const kept: NamedCells[] = [];
  for (const row of rows) {
    if (row === doubtful && isForGame) continue;
    const entry = entryIn(row.cells[columns.word]);
    if (entry === "") notes.skip(notes.unit === "item" ? "no text" : "an empty cell", row.place);
    const at = entries.add(entry, row.place, isOdd?.(row, entry));
    if (at === undefined) continue;
    if (reading.keepsColumns) kept[at] ??= otherCells(row, columns);
    if (!isForGame || (row.cells.length === 1 && !row.section)) continue;
    const found = detailsOf(row, columns, reading);
    if (!(found.category ?? found.clue)) continue;
    const listed = details.get(entries.words[at]) ?? [];
    if (listed.push(found) === 1) details.set(entries.words[at], listed);
  }
  if (isForGame) notes.drop(SECTION);
  return {
    ...entries.finish(),
    columns: kept,
    details,
    unusedColumnsNote: unusedColumnsNote(columns),
  };
}
