import picocolors from "picocolors";
import type stringWidth from "string-width";
import { loadNow } from "../system/package.js";

export const SCREEN_WIDTH = 80;

export type Colors = ReturnType<typeof picocolors.createColors>;

export function colorsIf(enabled: boolean | undefined): Colors {
  return picocolors.createColors(enabled === true);
}

/** The width of text in a terminal. The library is slow to load, so plain text skips it. */
export function widthOf(text: string): number {
  if (/^[ -~µ\u00c0-\u02af–−…▁-▏]*$/.test(text)) return text.length;
  return (loadNow("string-width").default as typeof stringWidth)(text);
}

export const padEnd = (text: string, width: number): string =>
  text + " ".repeat(Math.max(0, width - widthOf(text)));
export const padStart = (text: string, width: number): string =>
  " ".repeat(Math.max(0, width - widthOf(text))) + text;

/** Lines up cells. `alignment` has an `l` or an `r` for each column; those past its end are `r`. */
export function columns(rows: readonly (readonly string[])[], alignment: string): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[column])), 0),
  );
  const fit = (cell: string, column: number): string =>
    (alignment[column] === "l" ? padEnd : padStart)(cell, widths[column]);
  return rows.map((row) => row.map(fit).join("  ").trimEnd());
}

/** Breaks text at spaces to fit the screen. Lines after the first begin with `hanging`. */
export function wrap(text: string, first = "", hanging = " ".repeat(widthOf(first))): string[] {
  const [opening, ...words] = text.split(" ");
  const lines = [first + opening];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (widthOf(longer) <= SCREEN_WIDTH) lines[lines.length - 1] = longer;
    else lines.push(hanging + word);
  }
  return lines;
}

const EIGHTHS = " ▏▎▍▌▋▊▉";

export function bar(share: number, width: number): string {
  const eighths = share > 0 ? Math.max(1, Math.round(8 * width * share)) : 0;
  return ("█".repeat(eighths >> 3) + EIGHTHS[eighths & 7].trim()).padEnd(width);
}
