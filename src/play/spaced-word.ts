import { type Colors, padEnd, widthOf } from "../report/terminal.js";
import { printable } from "../system/text.js";
import { BLANK } from "../words/spelling.js";

/** Puts as many items in each row as fit. */
function rowsOf<Item>(
  items: readonly Item[],
  sizeOf: (item: Item) => number,
  gap: number,
  width: number,
): Item[][] {
  const rows: Item[][] = [];
  let room = 0;
  for (const item of items) {
    if (rows.length === 0 || sizeOf(item) > room) {
      rows.push([]);
      room = width;
    }
    rows[rows.length - 1].push(item);
    room -= sizeOf(item) + gap;
  }
  return rows;
}

/** Joins items into lines, and never breaks one. */
export function flow(items: readonly string[], gap: string, width: number): string[] {
  return rowsOf(items, widthOf, gap.length, width).map((row) => row.join(gap));
}

/** One character of a pattern, and what is shown under it. */
interface Cell {
  readonly text: string;
  readonly label: string;
}

const cellWidth = ({ text, label }: Cell): number => Math.max(widthOf(text), label.length);

/** The cells of each word of a phrase. Places count every character, as answers in `--reverse` do. */
function wordsOf(pattern: string, showsPlaces: boolean): Cell[][] {
  const words: Cell[][] = [[]];
  let place = 1;
  for (const [text] of pattern.matchAll(/\P{M}\p{M}*/gu)) {
    const label = showsPlaces && text === BLANK ? String(place) : "";
    if (text === " ") words.push([]);
    else words[words.length - 1].push({ text: printable(text), label });
    place += Array.from(text.replace("◌", "")).length;
  }
  return words;
}

/** A pattern with a space between its characters and three between its words, in lines that fit. */
export function spacedWord(
  pattern: string,
  width: number,
  colors: Colors,
  showsPlaces = false,
): string[] {
  const pieces = wordsOf(pattern, showsPlaces).flatMap((word) => rowsOf(word, cellWidth, 1, width));
  const line = (cells: readonly Cell[], part: keyof Cell): string =>
    cells.map((cell) => padEnd(cell[part], cellWidth(cell))).join(" ");
  return rowsOf(pieces, (piece) => widthOf(line(piece, "text")), 3, width).flatMap((row) => {
    const join = (part: keyof Cell): string =>
      row
        .map((piece) => line(piece, part))
        .join("   ")
        .trimEnd();
    return [colors.bold(join("text")), ...(showsPlaces ? [colors.dim(join("label"))] : [])];
  });
}
