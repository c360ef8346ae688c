// Makes a list of words from a table, with what the table says about each.
import { HangmanError } from "../../system/errors.js";
import { oneLine, quote, truncate } from "../../system/text.js";
import { completeAlphabet } from "../alphabet.js";
import type { WordDetails } from "../details.js";
import { MAX_ENTRY_LENGTH, MAX_WORDS } from "../limits.js";
import type { ReadWords } from "../load.js";
import { localeNotes } from "../locale-notes.js";
import { matcherOf, type Reading } from "../read-options.js";
import { isLetter, normalize, PLAIN, TOO_LONG, whyUnplayable } from "../spelling.js";
import { WordTable } from "../word-table.js";
import { WordText } from "../word-text.js";
import { hasCapital, isSentence, isText, textOf } from "./cells.js";
import { Columns } from "./columns.js";
import { readTable } from "./formats.js";
import { isWordHeading, namesSame } from "./headings.js";
import { tooManyWords } from "./list-errors.js";
import { MERGED, Notes, ODD, PHRASES, SECTION } from "./notes.js";
import { type NamedCells, peek, type Row, type Table } from "./table.js";
import { entryIn, withoutInvisible } from "./text-lines.js";

/** Signs that a line was not one entry, or that its text was garbled before it came here. */
const SUSPECT = /[\t\n,;:、，；،|/\\=<>()[\]{}"“”#*]|\s\d|\d\s|\s[-–—]\s|[ÃÂ][\u0080-\u00bf]|â€/;

function flawOf(written: string, word: string): string | undefined {
  if (written.length > MAX_ENTRY_LENGTH) return TOO_LONG;
  if (/^#(N\/A|[A-Z/0]+[!?])$/.test(written)) return "a spreadsheet's error";
  return /^total( words)? ?[:=] ?\d/i.test(written) ? "the look of a total" : whyUnplayable(word);
}

/** The word that an entry is played as, or "". Normalizing takes quadratic time on a run of marks. */
export const playedAs = (entry: string, reading: Reading): string =>
  entry.length > MAX_ENTRY_LENGTH ? "" : normalize(withoutInvisible(entry), reading);

/** Whether a first row has nothing that makes it data, or else is unlike the rows below it. */
function mayBeHeader(sample: readonly Row[], { rows, word, clues, numeric }: Columns): boolean {
  const [first, ...rest] = rows.map((row) => row[word] ?? "");
  if (rest.length === 0 || numeric.some((at) => rows[0][at] && !isText(rows[0][at]))) return false;
  if (rows[0].length > 1 && !isSentence(rows[0][clues[0]])) return true;
  const [one, two, three] = sample.map(({ place }) => place);
  const standsApart = two > one + 1 && three === two + 1;
  const isOnlyPhrase = first.includes(" ") && !rest.some((cell) => cell.includes(" "));
  const isTitle = hasCapital(first) && (isOnlyPhrase || !rest.some(hasCapital)) && rest.length > 1;
  return !sample[0].section && (isWordHeading(first) || standsApart || isTitle);
}

/** Whether a row's cells seem to have slipped, or it seems to sum up the others. */
function isOdd({ cells }: Row, { word, headings, numeric }: Columns): boolean {
  return (
    (word > 0 && headings.length > 0 && cells.findLastIndex(Boolean) >= headings.length) ||
    numeric.some((at) => /^\p{L}{3}/u.test(textOf(cells[at])) && isText(textOf(cells[at]))) ||
    (cells.length > 1 && /^(Grand )?T(otal|OTAL):?$/.test(textOf(cells[word])))
  );
}

function detailsOf(row: Row, columns: Columns, { categoryColumn }: Reading): WordDetails {
  const shown = (cell: unknown): string | undefined =>
    oneLine(textOf([cell].flat()[0])).trim() || undefined;
  const cells = columns.cellsOf(row);
  const field = row.section?.fields?.find(([heading]) => namesSame(heading, categoryColumn));
  const outer = categoryColumn ? field?.[1] : row.section?.name;
  const clue = columns.clues.map((at) => shown(cells[at])).find(Boolean);
  return { category: shown(cells[columns.category ?? -1]) ?? shown(outer), clue };
}

function otherCells(row: Row, columns: Columns): NamedCells {
  const { headings, clues, word } = columns;
  const own = columns
    .cellsOf(row)
    .flatMap(
      (cell, at): NamedCells =>
        at === word || cell === undefined
          ? []
          : [[headings[at] || (clues.includes(at) ? "clue" : ""), cell]],
    );
  return [...(row.section?.fields ?? []), ...own];
}

function wordsOf(table: Table, reading: Reading, notes: Notes): ReadWords {
  const isForGame = reading.details !== undefined;
  if (table.whichSection && !isForGame) throw table.whichSection;
  const [sample, rows] = peek(table.rows);
  const columns = new Columns(table, sample, reading);
  const doubtful = table.mayHaveHeader && mayBeHeader(sample, columns) ? sample[0] : undefined;
  if (doubtful)
    notes.add(
      `The first entry may not be meant as a word (${notes.unit} ${doubtful.place}: ${quote(truncate(columns.rows[0][columns.word] ?? "", 30))})${isForGame ? ", so it is not played" : ""}. Add --header yes if it is a heading, or --header no if it is a word.`,
    );
  const matcher = matcherOf(reading);
  const [found, letters] = [new WordTable(), new Set<string>()];
  const { words } = found;
  const spellings: string[] = [];
  const kept: NamedCells[] = [];
  const details = new Map<string, WordDetails[]>();

  function keep(word: string, written: string, row: Row): void {
    const at = words.length;
    if (found.add(word) < at) notes.addEntry(MERGED, row.place, written);
    else if (SUSPECT.test(written) || isOdd(row, columns)) notes.addEntry(ODD, row.place, written);
    else if (word.includes(" ")) notes.addEntry(PHRASES, row.place, written);
    if (words.length > at && written !== word) spellings[at] = written;
    if (words.length > at && reading.keepsColumns) kept[at] = otherCells(row, columns);
    // Refuses the list as soon as it has too many letters.
    for (const character of PLAIN.test(word) ? "" : word)
      if (!letters.has(character) && isLetter(character)) completeAlphabet(letters.add(character));
    const more =
      isForGame && (row.cells.length > 1 || row.section) && detailsOf(row, columns, reading);
    if (!more || !(more.category ?? more.clue)) return;
    if (!details.get(word)?.push(more)) details.set(word, [more]);
  }

  let count = 0;
  for (const row of rows) {
    if (++count > MAX_WORDS) throw tooManyWords();
    if (row === doubtful && isForGame) continue;
    const cell = row.cells[columns.word];
    const isPlain = typeof cell === "string" && PLAIN.test(cell);
    const written = isPlain
      ? cell
      : withoutInvisible(table.wordColumn === 0 ? textOf(cell) : entryIn(cell)).trim();
    const word = isPlain ? cell : playedAs(written, reading);
    const flaw = isPlain ? undefined : flawOf(written, word);
    if (written === "") {
      if (table.wordColumn === undefined || typeof cell !== "string")
        notes.skip(notes.unit === "item" ? "no text" : "an empty cell", row.place);
    } else if (flaw !== TOO_LONG && matcher?.test(written) === false)
      notes.skip("no match for --match", row.place, written);
    else if (flaw) notes.skip(flaw, row.place, written);
    else keep(word, written, row);
  }
  const remedy = matcher ? "Use a less strict --match." : "Give a list with a word on each line.";
  if (words.length === 0) throw new HangmanError("NO_WORDS", `It holds no words. ${remedy}`);
  if (3 * notes.countOf(PHRASES) > words.length) notes.drop(PHRASES);
  if (isForGame) {
    notes.drop(SECTION);
    notes.hideKeptEntries();
  }
  const all = [...notes.all(), ...localeNotes(letters.size > 0 ? words : [], spellings, reading)];
  const unusedColumns = columns.describe(columns.unused);
  return {
    content: WordText.ofWords(words),
    spellings,
    columns: kept,
    details,
    unusedColumns,
    notes: all,
  };
}

export const readWords = (path: string, bytes: Buffer, reading: Reading): Promise<ReadWords> =>
  Notes.during(async (notes) =>
    wordsOf(await readTable(path, bytes, reading, notes), reading, notes),
  );

export function readArray(items: readonly unknown[], reading: Reading): Promise<ReadWords> {
  function* rows(): Iterable<Row> {
    for (let at = 0; at < items.length; at++) yield { cells: [items[at]], place: at + 1 };
  }
  return Notes.during(
    async (notes) => wordsOf({ rows: rows(), wordColumn: 0 }, reading, notes),
    "item",
  );
}
