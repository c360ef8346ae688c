import { HangmanError } from "../../system/errors.js";
import { formatNumber, pluralize, quote, truncate } from "../../system/text.js";
import { completeAlphabet } from "../alphabet.js";
import type { DetailsByWord } from "../details.js";
import { MAX_ENTRY_LENGTH, MAX_WORDS } from "../limits.js";
import { localeNotes } from "../locale-notes.js";
import { matcherOf, type Reading } from "../read-options.js";
import { isLetter, normalize, PLAIN, TOO_LONG, whyUnplayable } from "../spelling.js";
import { WordTable } from "../word-table.js";
import { WordText } from "../word-text.js";
import { overLimit } from "./list-errors.js";

/**
 * The other cells in a word's row, or the other fields in its record. A sentence that has no
 * heading gets "clue", and the key above one of several lists gets "category".
 */
export type OtherColumns = readonly (readonly [heading: string, value: unknown])[];

export interface Collected {
  readonly content: WordText;
  /** By a word's place in the list, how it was written, where that differs. */
  readonly spellings: readonly (string | undefined)[];
  /** By a word's place in the list. It is empty unless `keepsColumns` is set. */
  readonly columns: readonly (OtherColumns | undefined)[];
  /** It is there only if the reading asks for it. */
  readonly details?: DetailsByWord;
  readonly notes: string[];
}

export const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;
/** Signs that a line was not one entry, or that its text was garbled before it came here. */
const SUSPECT = /[\t\n,;:、，；،|/\\=<>()[\]{}"“”#*]|\s\d|\d\s|\s[-–—]\s|[ÃÂ][\u0080-\u00bf]|â€/;

const SPREADSHEET_ERROR = /^#(N\/A|[A-Z/0]+[!?])$/;
const TOTAL_LINE = /^total( words)? ?[:=] ?\d/i;

// Templates for notes about entries. The noun in braces gets the count in front of it.
const MERGED = "Merged {duplicate}";
const PHRASES = "Kept {phrase} among single words";
const ODD = "Kept {entry} that may not be meant as a word";
const PLACES_SHOWN = 3;

/** Turns entries into a list of words, and notes those that are merged, skipped or odd. */
export class Collector {
  /** What a note calls an entry's place. */
  unit: "line" | "row" | "item" = "line";
  /** Whether the numbers beside the words are wanted, and not merely in the way. */
  readonly readsCounts: boolean = false;
  readonly #matcher: RegExp | undefined;
  readonly #table = new WordTable();
  readonly #spellings: string[] = [];
  readonly #columns: OtherColumns[] = [];
  readonly #letters = new Set<string>();
  readonly #notes: string[] = [];
  readonly #entryNotes = new Map<string, { count: number; places: number[]; example: string }>();
  #entries = 0;

  constructor(readonly reading: Reading) {
    this.#matcher = matcherOf(reading);
  }

  /** `_wordColumn` is the entry's own column, from 0. */
  add(entry: string, place: number, columns?: () => OtherColumns, _wordColumn?: number): void {
    const isPlain = PLAIN.test(entry);
    const trimmed = isPlain ? entry : entry.trim();
    // Normalizing takes quadratic time on a run of marks.
    const isTooLong = trimmed.length > MAX_ENTRY_LENGTH;
    const written = isPlain || isTooLong ? trimmed : trimmed.replace(INVISIBLE, "").trim();
    if (written === "") return;
    if (++this.#entries > MAX_WORDS) throw overLimit(`${formatNumber(MAX_WORDS)} words`);
    const next = this.#table.words.length;
    if (isTooLong) this.skip(TOO_LONG, place, written);
    else if (this.#matcher?.test(written) === false)
      this.skip("no match for --match", place, written);
    else if (isPlain) this.#keep(written, written, place);
    else this.#addUnusual(written, place);
    if (columns && this.reading.keepsColumns && this.#table.words.length > next)
      this.#columns[next] = columns();
  }

  /** `flaw` completes "Skipped 1 entry with …". */
  skip(flaw: string, place: number, text: string): void {
    this.#noteEntry(`Skipped {entry} with ${flaw}`, place, text);
  }

  skipHeading(place: number, text: string): void {
    this.skip("the look of a title or heading", place, text.trim());
  }

  /** Takes a line such as `Woods:`. */
  startSection(place: number, text: string): void {
    this.skipHeading(place, text);
  }

  /** Points out an entry that is kept although it is unlike the rest. */
  noteOddEntry(place: number, text: string): void {
    if (text.length <= MAX_ENTRY_LENGTH && this.#matcher?.test(text) !== false)
      this.#noteEntry(ODD, place, text);
  }

  addNote(note: string): void {
    this.#notes.push(note);
  }

  finish(): Collected {
    const { words } = this.#table;
    const onLetters = localeNotes(
      this.#letters.size > 0 ? words : [],
      this.#spellings,
      this.reading,
    );
    const notes = [...this.notes(), ...onLetters];
    const kept = { spellings: this.#spellings, columns: this.#columns, notes };
    if (words.length > 0) return { content: WordText.ofWords(words), ...kept };
    const remedy = this.#matcher
      ? "Use a less strict --match."
      : "Give a list with a word on each line.";
    throw new HangmanError("NO_WORDS", ["It holds no words.", ...notes, remedy].join(" "));
  }

  protected notes(): string[] {
    return [...this.#notes, ...this.#describeEntries()];
  }

  #addUnusual(written: string, place: number): void {
    const word = normalize(written, this.reading);
    const flaw = SPREADSHEET_ERROR.test(written) ? "a spreadsheet's error" : whyUnplayable(word);
    if (flaw || TOTAL_LINE.test(written)) {
      this.skip(flaw ?? "the look of a total", place, written);
    } else if (this.#keep(word, written, place)) {
      if (SUSPECT.test(written)) this.#noteEntry(ODD, place, written);
      else if (word.includes(" ")) this.#noteEntry(PHRASES, place, written);
      // Refuses the list as soon as it has too many letters.
      for (const character of PLAIN.test(word) ? "" : word)
        if (!this.#letters.has(character) && isLetter(character))
          completeAlphabet(this.#letters.add(character));
    }
  }

  #keep(word: string, written: string, place: number): boolean {
    const next = this.#table.words.length;
    const isNew = this.#table.add(word) === next;
    if (!isNew) this.#noteEntry(MERGED, place, written);
    else if (written !== word) this.#spellings[next] = written;
    return isNew;
  }

  #noteEntry(wording: string, place: number, example: string): void {
    const note = this.#entryNotes.get(wording) ?? { count: 0, places: [], example };
    if (note.count++ === 0) this.#entryNotes.set(wording, note);
    const { places } = note;
    if (places.length <= PLACES_SHOWN && places.at(-1) !== place) places.push(place);
  }

  /** `Skipped 7 entries with no letter (lines 2, 5, 9, …: "1984").` */
  *#describeEntries(): Generator<string> {
    for (const [wording, { count, places, example }] of this.#entryNotes) {
      if (wording === PHRASES && 3 * count > this.#table.words.length) continue;
      const what = wording.replace(/\{(\w+)\}/, (_, noun) =>
        pluralize(count, noun, `${noun.replace(/y$/, "ie")}s`),
      );
      const where = places.map((place, at) => (at < PLACES_SHOWN ? place : "…")).join(", ");
      const shown = example && `: ${quote(truncate(example, 30))}`;
      yield `${what} (${this.unit}${places.length > 1 ? "s" : ""} ${where}${shown}).`;
    }
  }
}
