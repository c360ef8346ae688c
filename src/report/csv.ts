import { FORFEIT_REASONS } from "../game/ending.js";
import type { GameRecord } from "../game/record.js";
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

export const GAME_HEADING = csvRow([...GAME_COLUMNS, "named"]);

export function gameRow(record: GameRecord): string {
  const named = record.named?.map(({ word }) => word).join("|");
  return csvRow([...GAME_COLUMNS.map((column) => record[column]), named]);
}

const COUNTS = ["strategy", "rank", "games", "wins", "losses", "forfeits", "winRate"] as const;
const MEANS = ["meanGuessesToWin", "meanMisses"] as const;

const TIMES = ["median", "p95", "max"] as const;

/** New columns go at the end. */
const EARLY_REASONS = FORFEIT_REASONS.filter((reason) => reason !== "refused");

const HEADING = [
  ...COUNTS,
  "winRateLow",
  "winRateHigh",
  ...MEANS,
  ...EARLY_REASONS,
  "spec",
  "error",
  "meanScore",
  ...TIMES.map((time) => `${time}GuessMs`),
  "counts",
  "status",
  "secrets",
  "overlap",
  "overlapVerified",
  "refused",
  "weightedWinRate",
  "weightedWinRateLow",
  "weightedWinRateHigh",
  "effectiveWords",
];

export function render({ results, timing }: Report): string {
  const times = new Map(Object.entries(timing.guessMs ?? {}));
  const counts = new Map(Object.entries(timing.counts ?? {}));
  const rows = results.map((result) => [
    ...COUNTS.map((column) => result[column]),
    ...result.winRateInterval,
    ...MEANS.map((column) => result[column]),
    ...EARLY_REASONS.map((reason) => result.forfeitsByReason[reason] ?? 0),
    result.spec,
    result.forfeitExamples[0]?.error,
    result.meanScore,
    ...TIMES.map((time) => times.get(result.strategy)?.[time]),
    Object.entries(counts.get(result.strategy) ?? {})
      .map((count) => count.join("="))
      .join("|"),
    result.status,
    result.secrets,
    result.overlap,
    String(result.overlapVerified),
    result.forfeitsByReason.refused ?? 0,
    result.weightedWinRate,
    ...(result.weightedWinRateInterval ?? [null, null]),
    result.effectiveWords,
  ]);
  return [HEADING, ...rows].map(csvRow).join("");
}
