import { counted, quoted, shortened } from "../../system/text.js";

const PLACES_SHOWN = 3;

/** Entries of one kind that a note should mention: how many, where the first few are, an example. */
export class Remark {
  count = 0;
  readonly #places: number[] = [];
  #example = "";

  add(place: number, text: string): void {
    if (this.count++ === 0) this.#example = text;
    if (this.#places.length <= PLACES_SHOWN && this.#places.at(-1) !== place)
      this.#places.push(place);
  }

  get entries(): string {
    return counted(this.count, "entry", "entries");
  }

  /** `(lines 2, 5, 9, …: "1984")` */
  where(unit: string): string {
    const places = this.#places.map((place, at) => (at < PLACES_SHOWN ? place : "…")).join(", ");
    const example = this.#example && `: ${quoted(shortened(this.#example, 30))}`;
    return `(${unit}${this.#places.length > 1 ? "s" : ""} ${places}${example})`;
  }
}
