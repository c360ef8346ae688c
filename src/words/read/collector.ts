import { HangmanError } from "../../system/errors.js";
import { counted } from "../../system/text.js";
import { completeAlphabet } from "../alphabet.js";
import { MAX_WORDS } from "../limits.js";
import { localeNotes } from "../locale-notes.js";
import { matcherOf, type Reading } from "../read-options.js";
import { flawOf, isLetter, normalize } from "../spelling.js";
import { WordTable } from "../word-table.js";
import { WordText } from "../word-text.js";
import { tooManyWords } from "./refusals.js";
import { Remark } from "./remarks.js";

export interface Collected {
  readonly content: WordText;
  /** By a word's place in the list, how it was written, where that differs. */
  readonly spellings: readonly (string | undefined)[];
  readonly notes: string[];
}

const PLAIN = /^[a-z]{1,64}$/;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;
/** Signs that a line was not one entry, or that its text was garbled before it came here. */
const SUSPECT = /[\t\n,;:、，；،|/\\=<>()[\]{}"“”#*]|\s\d|\d\s|\s[-–—]\s|[ÃÂ][\u0080-\u00bf]|â€/;

const SPREADSHEET_ERROR = /^#(N\/A|[A-Z/0]+[!?])$/;
/** What no key types: a ligature, or the loose dot that İ leaves outside a Turkish locale. */
const UNTYPABLE = /[\ufb00-\ufb06]|i\u0307/;

/** Turns entries into a list of words, and keeps account of everything merged, skipped or odd. */
export class Collector {
  /** What an entry's place is counted in. */
  unit: "line" | "item" = "line";
  readonly #reading: Reading;
  readonly #matcher: RegExp | undefined;
  readonly #table = new WordTable();
  readonly #spellings: string[] = [];
  readonly #characters = new Set<string>();
  readonly #letters = new Set<string>();
  readonly #said: string[] = [];
  readonly #skipped = new Map<string, Remark>();
  readonly #merged = new Remark();
  readonly #odd = new Remark();
  readonly #phrases = new Remark();
  readonly #untypable = new Remark();
  #entries = 0;

  constructor(reading: Reading) {
    this.#reading = reading;
    this.#matcher = matcherOf(reading);
  }

  add(entry: string, place: number): void {
    const isPlain = PLAIN.test(entry);
    const written = isPlain ? entry : entry.replace(INVISIBLE, "").trim();
    if (written === "") return;
    if (++this.#entries > MAX_WORDS) throw tooManyWords();
    if (this.#matcher?.test(written) === false) {
      this.skip("no match for --match", place, written);
    } else if (isPlain) {
      this.#keep(written, written, place);
    } else {
      this.#addUnusual(written, place);
    }
  }

  /** `flaw` follows "an entry with". */
  skip(flaw: string, place: number, text: string): void {
    const remark = this.#skipped.get(flaw) ?? new Remark();
    this.#skipped.set(flaw, remark);
    remark.add(place, text);
  }

  /** Points out an entry that is kept although it is unlike the rest. */
  doubt(place: number, text: string): void {
    if (this.#matcher?.test(text) !== false) this.#odd.add(place, text);
  }

  say(note: string): void {
    this.#said.push(note);
  }

  finish(): Collected {
    const { words } = this.#table;
    const notes = this.#notes();
    if (words.length > 0)
      return { content: WordText.ofWords(words), spellings: this.#spellings, notes };
    const remedy = this.#matcher ? "Loosen --match." : "Give a list with a word on each line.";
    throw new HangmanError("NO_WORDS", ["It holds no words.", ...notes, remedy].join(" "));
  }

  #addUnusual(written: string, place: number): void {
    const word = normalize(written, this.#reading);
    const flaw = SPREADSHEET_ERROR.test(written) ? "a spreadsheet's error" : flawOf(word);
    if (flaw) {
      this.skip(flaw, place, written);
    } else if (this.#keep(word, written, place)) {
      if (SUSPECT.test(written)) this.#odd.add(place, written);
      else if (word.includes(" ")) this.#phrases.add(place, written);
      if (UNTYPABLE.test(word)) this.#untypable.add(place, written);
      if (!PLAIN.test(word)) this.#learnLetters(word);
    }
  }

  #keep(word: string, written: string, place: number): boolean {
    const next = this.#table.words.length;
    const isNew = this.#table.add(word) === next;
    if (!isNew) this.#merged.add(place, written);
    else if (written !== word) this.#spellings[next] = written;
    return isNew;
  }

  /** Refuses the list as soon as it has too many letters. */
  #learnLetters(word: string): void {
    for (const character of word) {
      if (this.#characters.has(character)) continue;
      this.#characters.add(character);
      if (isLetter(character)) completeAlphabet(this.#letters.add(character));
    }
  }

  #notes(): string[] {
    const { unit } = this;
    const notes = [...this.#said];
    if (this.#merged.count > 0)
      notes.push(`Merged ${counted(this.#merged.count, "duplicate")} ${this.#merged.where(unit)}.`);
    for (const [flaw, remark] of this.#skipped)
      notes.push(`Skipped ${remark.entries} with ${flaw} ${remark.where(unit)}.`);
    const phrases = this.#phrases;
    if (phrases.count > 0 && 3 * phrases.count <= this.#table.words.length) {
      notes.push(
        `Kept ${counted(phrases.count, "phrase")} among single words ${phrases.where(unit)}.`,
      );
    }
    if (this.#odd.count > 0)
      notes.push(
        `Kept ${this.#odd.entries} that may not be meant as a word ${this.#odd.where(unit)}.`,
      );
    if (this.#untypable.count > 0)
      notes.push(
        `Kept ${this.#untypable.entries} with a letter that is hard to type ${this.#untypable.where(unit)}: spell ligatures out, and for İ use --locale tr.`,
      );
    return [...notes, ...localeNotes(this.#letters, this.#spellings, this.#reading)];
  }
}
