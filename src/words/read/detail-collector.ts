import { oneLine, truncate } from "../../system/text.js";
import type { WordDetails } from "../details.js";
import { MAX_ENTRY_LENGTH } from "../limits.js";
import { normalize } from "../spelling.js";
import { type Collected, Collector, INVISIBLE, type OtherColumns } from "./collector.js";
import { headingKey, isClueHeading, isThemeHeading, isWordHeading } from "./columns.js";
import { LONGEST_LINE, stripDecorations } from "./decorations.js";

const SUREST_CLUE_HEADING = /^(clue|hint)s?$/;
const SECTION_MARKS = /^[\s[=*-]+|[\s\]=*:：-]+$/g;

/** A cell's text, or the first of a list of texts. */
function textOf(value: unknown): string | undefined {
  const first = Array.isArray(value) ? value[0] : value;
  if (typeof first !== "string" && typeof first !== "number") return undefined;
  return oneLine(truncate(String(first), LONGEST_LINE)).trim() || undefined;
}

/** Collects each word's category and clue along with the word. */
export class DetailCollector extends Collector {
  readonly #details = new Map<string, WordDetails[]>();
  #section: string | undefined;

  override startSection(_place: number, text: string): void {
    const name = stripDecorations(text.slice(0, LONGEST_LINE)).replace(SECTION_MARKS, "");
    this.#section = isWordHeading(name) ? undefined : textOf(name);
  }

  override add(entry: string, place: number, columns?: () => OtherColumns, wordColumn = 0): void {
    super.add(entry, place, columns, wordColumn);
    const filled = (columns?.() ?? []).map(([heading, value]) => ({
      heading,
      text: textOf(value),
    }));
    const category =
      filled.findLast(({ heading, text }) => text && isThemeHeading(heading))?.text ??
      this.#section;
    const clue = this.#clueIn(filled, wordColumn);
    if (entry.length > MAX_ENTRY_LENGTH || !(category ?? clue)) return;
    const word = normalize(entry.replace(INVISIBLE, ""), this.reading);
    const listed = this.#details.get(word) ?? [];
    if (listed.length === 0) this.#details.set(word, listed);
    listed.push({ category, clue });
  }

  override finish(): Collected {
    return { ...super.finish(), details: this.#details };
  }

  #clueIn(
    cells: readonly { heading: string; text?: string }[],
    wordColumn: number,
  ): string | undefined {
    const under = (test: (heading: string) => boolean): string | undefined =>
      cells.find(({ heading, text }) => text && test(headingKey(heading)))?.text;
    const asked = this.reading.details?.clue;
    if (asked === undefined)
      return under((heading) => SUREST_CLUE_HEADING.test(heading)) ?? under(isClueHeading);
    const isNumber = /^\d+$/.test(asked) && this.unit !== "item";
    if (!isNumber) return under((heading) => heading === headingKey(asked));
    // The cells are those beside the word, so the word's own column is missing among them.
    const column = Number(asked) - 1;
    return column === wordColumn
      ? undefined
      : cells[column > wordColumn ? column - 1 : column]?.text;
  }
}
