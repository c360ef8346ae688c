import { HangmanError } from "../../system/errors.js";
import { pluralize, quote, truncate } from "../../system/text.js";

// Wordings for notes about entries. The noun in braces gets the count in front of it.
export const MERGED = "Merged {duplicate}";
export const PHRASES = "Kept {phrase} among single words";
export const ODD = "Kept {entry} that may not be meant as a word";
export const SECTION = "Skipped {entry} with the look of a section heading";
export const TITLE = "Skipped {entry} with the look of a title or heading";
export const NUMBERS =
  "Left out the numbers beside the words. To keep them, use --list-format lines.";
const PLACES_SHOWN = 3;

type Unit = "line" | "row" | "item";

/** What the user is told about how a list was read. */
export class Notes {
  /** What a note calls an entry's place. */
  unit: Unit = "line";
  readonly #general = new Set<string>();
  readonly #onEntries = new Map<string, { count: number; places: number[]; example: string }>();

  /** The notes so far may show the real cause of a refusal, such as that this is the wrong sheet. */
  static async during<T>(read: (notes: Notes) => Promise<T>, unit: Unit = "line"): Promise<T> {
    const notes = Object.assign(new Notes(), { unit });
    return read(notes).catch((thrown) => {
      if (thrown instanceof HangmanError && (thrown.code === "NO_WORDS" || notes.unit === "row"))
        throw new HangmanError(thrown.code, [thrown.message, ...notes.all()].join(" "));
      throw thrown;
    });
  }

  add(note: string): void {
    this.#general.add(note);
  }

  addEntry(wording: string, place: number, example: string): void {
    const note = this.#onEntries.get(wording) ?? { count: 0, places: [], example };
    if (note.count++ === 0) this.#onEntries.set(wording, note);
    const { places } = note;
    if (places.length <= PLACES_SHOWN && places.at(-1) !== place) places.push(place);
  }

  /** `flaw` completes "Skipped 1 entry with …". */
  skip(flaw: string, place: number, text = ""): void {
    this.addEntry(`Skipped {entry} with ${flaw}`, place, text);
  }

  countOf(wording: string): number {
    return this.#onEntries.get(wording)?.count ?? 0;
  }

  drop(wording: string): void {
    this.#general.delete(wording);
    this.#onEntries.delete(wording);
  }

  /** An entry that was kept may be the next secret, so a game's notes give only its place. */
  hideKeptEntries(): void {
    for (const wording of [MERGED, PHRASES, ODD]) {
      const note = this.#onEntries.get(wording);
      if (note) note.example = "";
    }
  }

  /** Entries are summed up, as in `Skipped 7 entries with no letter (lines 2, 5, 9, …: "1984").` */
  all(): string[] {
    const inOrder = [...this.#onEntries].sort(([, a], [, b]) => a.places[0] - b.places[0]);
    const onEntries = inOrder.map(([wording, { count, places, example }]) => {
      const what = wording.replace(/\{(\w+)\}/, (_, noun) =>
        pluralize(count, noun, `${noun.replace(/y$/, "ie")}s`),
      );
      const where = places.map((place, at) => (at < PLACES_SHOWN ? place : "…")).join(", ");
      const shown = example && `: ${quote(truncate(example, 30))}`;
      return `${what} (${this.unit}${places.length > 1 ? "s" : ""} ${where}${shown}).`;
    });
    return [...this.#general, ...onEntries];
  }
}
