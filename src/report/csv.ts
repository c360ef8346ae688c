import { FORFEIT_REASONS } from "../game/ending.js";
import type { GameRecord } from "../results/game.js";
import type { Report } from "../results/report.js";
import { printable } from "../text.js";

type Cell = string | number | null | undefined;

function cell(value: Cell): string {
  if (typeof value !== "string") return String(value ?? "");
  // A spreadsheet would run such text as a formula; after an apostrophe it stays text.
  const text = printable(value).replace(/^(?=\s*[=+\-@])/, "'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csvRow(cells: readonly Cell[]): string {
  return `${cells.map(cell).join(",")}\n`;
}

const GAME_COLUMNS = [
  "strategy",
  "word",
  "trial",
  "outcome",
  "guesses",
  "misses",
  "reason",
  "error",
] as const;

export const GAME_HEADING = csvRow(GAME_COLUMNS);

export function gameRow(record: GameRecord): string {
  return csvRow(GAME_COLUMNS.map((column) => record[column]));
}

const COUNTS = ["strategy", "rank", "games", "wins", "losses", "forfeits", "winRate"] as const;
const MEANS = ["meanGuessesToWin", "meanMisses"] as const;

export function render({ results }: Report): string {
  const rows = results.map((result) => [
    ...COUNTS.map((column) => result[column]),
    ...result.winRateInterval,
    ...MEANS.map((column) => result[column]),
    ...FORFEIT_REASONS.map((reason) => result.forfeitsByReason[reason] ?? 0),
  ]);
  return [[...COUNTS, "winRateLow", "winRateHigh", ...MEANS, ...FORFEIT_REASONS], ...rows]
    .map(csvRow)
    .join("");
}
