import { printable } from "../../system/text.js";
import { type Colors, columns, SCREEN_WIDTH, widthOf, wrap } from "../terminal.js";

/** A row of headings, then rows of cells. */
type Grid = readonly (readonly string[])[];

/** Wraps users' text. A word too long for any line, such as a path, is broken. */
export function paragraph(text: string, first = "", hanging = "  "): string[] {
  const unbroken = new RegExp(`\\S{${SCREEN_WIDTH - hanging.length}}(?=\\S)`, "gu");
  return wrap(printable(text).replace(unbroken, "$& "), first, hanging);
}

/** The width that is left for names, which are in column `at`. */
function roomForNames(grid: Grid, at: number): number {
  const widths = grid[0].map((_, column) =>
    column === at ? 0 : 2 + Math.max(...grid.map((row) => widthOf(row[column]))),
  );
  return widths.reduce((room, width) => room - width, SCREEN_WIDTH);
}

/** The lines of each row. Names are in the first column aligned left; a long one gets its own line. */
function namedRows(grid: Grid, alignment: string): string[][] {
  if (grid.length === 0) return [];
  const at = Math.max(0, alignment.indexOf("l"));
  const room = roomForNames(grid, at);
  const fits = (row: readonly string[]): boolean => widthOf(row[at]) <= room;
  const lines = columns(
    grid.map((row) => (fits(row) ? row : row.with(at, ""))),
    alignment,
  );
  const margin = grid[0].slice(0, at).reduce((width, heading) => width + heading.length + 2, 0);
  return grid.map((row, place) => {
    const line = lines[place];
    if (fits(row)) return [line];
    return [line.slice(0, margin) + row[at], " ".repeat(margin) + line.slice(margin)];
  });
}

/** The heading is bold, and the rows that `areGreen` marks are green. */
export function gridLines(
  grid: Grid,
  alignment: string,
  colors: Colors,
  areGreen: readonly boolean[] = [],
): string[] {
  const [heading = [], ...rows] = namedRows(grid, alignment);
  const body = rows.flatMap((lines, at) => (areGreen[at] ? lines.map(colors.green) : lines));
  return [...heading.map(colors.bold), ...body];
}

export const joinBlocks = (blocks: readonly string[][], gap = "\n"): string =>
  blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join("\n")}\n`)
    .join(gap);
