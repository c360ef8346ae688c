import type { Position } from "../game/position.js";

/** A body part is one or more characters at a row and column of the picture. */
type Part = readonly (readonly [row: number, column: number, character: string])[];
export type Figure = readonly Part[];

const GALLOWS = ["______", "|    |", "|", "|", "|", "|", "|________"];

const HEAD: Part = [[2, 5, "O"]];
const CHEST: Part = [[3, 5, "|"]];
const BELLY: Part = [[4, 5, "|"]];
const LIMBS: Figure = [[[3, 4, "/"]], [[3, 6, "\\"]], [[5, 4, "/"]], [[5, 6, "\\"]]];

export const SEVEN_PARTS: Figure = [HEAD, CHEST, BELLY, ...LIMBS];
export const SIX_PARTS: Figure = [HEAD, [...CHEST, ...BELLY], ...LIMBS];

/** The first miss always shows, and only the last life completes the figure. */
export function drawGallows(
  figure: Figure,
  { misses, livesLeft }: Pick<Position, "misses" | "livesLeft">,
): string[] {
  const lives = misses + livesLeft;
  const parts =
    livesLeft === 0
      ? figure.length
      : Math.min(Math.ceil((misses * figure.length) / lives), figure.length - 1);
  const rows = GALLOWS.map((row) => Array.from(row.padEnd(7)));
  for (const [row, column, character] of figure.slice(0, parts).flat())
    rows[row][column] = character;
  return rows.map((row) => row.join("").trimEnd());
}
