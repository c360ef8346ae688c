import type { Report, StrategyResult } from "../../results/report.js";
import { formatNumber, formatPercent } from "../../system/text.js";
import { type Cell, type Table, table } from "../blocks.js";
import { effectiveSizes, overlapsDiffer } from "./settings.js";

const formatInterval = (ends: readonly number[]): string =>
  `${ends.map((end) => (100 * end).toFixed(1)).join("–")}%`;

const COLUMNS = {
  Rank: ({ rank }) => ({ text: String(rank ?? "–"), tone: rank === 1 ? "good" : undefined }),
  Strategy: ({ strategy }, place) => ({ text: strategy, place }),
  "Win rate": ({ winRate, winRateInterval }) => ({
    text: formatPercent(winRate),
    rate: [winRate, ...winRateInterval],
  }),
  Status: ({ status }) => status,
  Overlap: ({ overlap, secrets }) => formatPercent(overlap / secrets),
  "95% interval": ({ winRateInterval }) => formatInterval(winRateInterval),
  Weighted: ({ weightedWinRate: rate }) => (rate === null ? "–" : formatPercent(rate)),
  "Its interval": ({ weightedWinRateInterval: ends }) => (ends ? formatInterval(ends) : "–"),
  "Effective words": ({ effectiveWords: size }) => (size ? formatNumber(Math.round(size)) : "–"),
  "Mean score": ({ meanScore }) => meanScore.toFixed(3),
  "Guesses/win": ({ meanGuessesToWin }) => meanGuessesToWin?.toFixed(2) ?? "–",
  Misses: ({ meanMisses }) => meanMisses.toFixed(2),
  Forfeits: ({ forfeits }) => formatNumber(forfeits),
} satisfies Record<string, (result: StrategyResult, place: number) => Cell | string>;

type Column = keyof typeof COLUMNS;

/** With `sparklines`, which are a heading and a cell for each result, it is the one for one screen. */
export function leaderboard(report: Report, sparklines?: readonly string[]): Table {
  const { results, settings } = report;
  const isNeeded: Partial<Record<Column, boolean>> = {
    Status: results.some(({ status }) => status === "partial"),
    Overlap: overlapsDiffer(report),
    Weighted: Boolean(settings.weights),
    "Its interval": Boolean(settings.weights),
    "Effective words": effectiveSizes(report).size > 1,
    "Mean score": settings.wordGuesses === true,
    Forfeits: !sparklines && results.some(({ forfeits }) => forfeits > 0),
  };
  const shown = (Object.keys(COLUMNS) as Column[]).filter((column) => isNeeded[column] !== false);
  const rows = [
    shown,
    ...results.map((it, place) => shown.map((column) => COLUMNS[column](it, place))),
  ];
  if (!sparklines) return table(rows, { alignment: "rl", repeats: 2 });
  return table(
    rows.map((row, at) => [...row, sparklines[at]]),
    {
      alignment: `${"rl".padEnd(shown.length, "r")}l`,
      optional: [
        "Misses",
        "Guesses/win",
        ...(settings.weights ? [sparklines[0], "Mean score"] : []),
      ],
    },
  );
}

export function leaderboardCaption({ settings: { wordGuesses, weights } }: Report): string {
  const weighted = weights
    ? " Weighted is the share of the words' weight that was won. Its 95% interval rests on the effective number of words."
    : "";
  const score = wordGuesses
    ? " A game scores 1 for each letter or wrong word guessed, or 25 if it is not won. Lower is better."
    : "";
  return `Sorted by win rate, since guesses/win counts only the games won. Rank is 1 plus the number of strategies that are detectably better.${weighted}${score}`;
}
