import { FORFEIT_REASONS } from "../game/ending.js";
import type { GameRecord } from "../results/game.js";
import type { Report } from "../results/report.js";
import { csvRow } from "../system/csv.js";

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
