// The text that the table, Markdown and HTML reports share. Each escapes and lays it out itself.
import type { ListInfo, Report, ReportedSettings, StrategyResult } from "../results/report.js";
import { formatNumber, formatPercent, pluralize } from "../system/text.js";

/** A row of headings, then rows of cells. With nothing to show, it has no rows at all. */
export type Grid = string[][];

export const withHeadings = (headings: string[], rows: Grid): Grid =>
  rows.length > 0 ? [headings, ...rows] : [];

const describeList = ({ name, size }: ListInfo): string =>
  `${name === "-" ? "standard input" : name}, ${pluralize(size, "word")}`;

function describeChoice(settings: ReportedSettings): string {
  const { secrets, words, holdout, length, games, shard } = settings;
  const choices = [
    holdout !== null &&
      `${formatPercent(holdout)} held out${settings.holdoutBy ? " by family" : ""}`,
    length && `length ${[...new Set(length)].join(" to ")}`,
    games !== null && "a sample",
    shard && `shard ${shard.index}/${shard.count}`,
  ].filter(Boolean);
  if (secrets === words.size) return "";
  return `; ${formatNumber(secrets)} played${choices.length > 0 ? ` (${choices.join(", ")})` : ""}`;
}

/** Whether the strategies knew different words, or a different share of their secrets. */
const overlapsDiffer = ({ results: [first, ...others] }: Report): boolean =>
  others.some(
    ({ known, overlap, secrets }) =>
      known.sha256 !== first.known.sha256 || overlap * first.secrets !== first.overlap * secrets,
  );

function describeOverlap(report: Report): string {
  const { secrets, overlap } = report.settings;
  const share = `${formatNumber(overlap)} of ${formatNumber(secrets)} secrets`;
  const percent = formatPercent(overlap / secrets);
  const unverified = report.results
    .filter((result) => !result.overlapVerified && result.overlap < result.secrets)
    .map(({ strategy }) => strategy);
  const names =
    unverified.length > 3
      ? pluralize(unverified.length, "strategy", "strategies")
      : unverified.join(", ");
  const doubt = names && `. We cannot tell what else ${names} learned from.`;
  if (overlapsDiffer(report))
    return `differs by strategy, so each row gives the share of its secrets that we gave it${doubt}`;
  return doubt
    ? `${share} (${percent}) are among the words that we gave${doubt}`
    : `${share} are known (${percent})`;
}

/** The effective number of words as it is shown, for each strategy that has one. */
const effectiveSizes = (results: readonly StrategyResult[]): Set<number> =>
  new Set(
    results.flatMap(({ effectiveWords }) => (effectiveWords ? [Math.round(effectiveWords)] : [])),
  );

function weightLines({ settings, results }: Report): [label: string, text: string][] {
  if (!settings.weights) return [];
  const [size, ...others] = effectiveSizes(results);
  const effective =
    size === undefined
      ? "no word played so far has any weight"
      : others.length > 0
        ? "the effective number of words differs by strategy"
        : `the effective number of words played is ${formatNumber(size)}`;
  return [
    [
      "Weights",
      `${describeList(settings.weights)}; ${effective}. Ranks, verdicts and --fail-if-worse use the plain win rate.`,
    ],
  ];
}

export function settingLines(report: Report): [label: string, text: string][] {
  const { settings, results } = report;
  const { words, known, holdout, lives, seed, trials } = settings;
  const knownLists = new Map(results.map((result) => [result.known.sha256, result.known]));
  const repeats =
    trials > 1 ? `, ${formatNumber(trials)} trials per word unless deterministic` : "";
  const wordGuesses = settings.wordGuesses ? ", whole-word guesses allowed" : "";
  return [
    ["Secrets", describeList(words) + describeChoice(settings)],
    [
      "Known",
      knownLists.size > 1
        ? `differs by strategy: ${[...knownLists.values()].map(describeList).join("; ")}`
        : `${holdout === null ? "" : "the rest of "}${describeList(known)}`,
    ],
    ["Overlap", describeOverlap(report)],
    ...weightLines(report),
    ["Rules", `${pluralize(lives, "life", "lives")}, seed ${seed}${repeats}${wordGuesses}`],
  ];
}

const formatInterval = (ends: readonly number[]): string =>
  `${ends.map((end) => (100 * end).toFixed(1)).join("–")}%`;

const COLUMNS = {
  Rank: ({ rank }) => String(rank ?? "–"),
  Strategy: ({ strategy }) => strategy,
  "Win rate": ({ winRate }) => formatPercent(winRate),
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
} satisfies Record<string, (result: StrategyResult) => string>;

export type Column = keyof typeof COLUMNS;

export function leaderboard(report: Report, without: readonly Column[] = []): Grid {
  const { results, settings } = report;
  const isNeeded: Partial<Record<Column, boolean>> = {
    Status: results.some(({ status }) => status === "partial"),
    Overlap: overlapsDiffer(report),
    Weighted: Boolean(settings.weights),
    "Its interval": Boolean(settings.weights),
    "Effective words": effectiveSizes(results).size > 1,
    "Mean score": settings.wordGuesses === true,
  };
  const shown = (Object.keys(COLUMNS) as Column[]).filter(
    (column) => !without.includes(column) && isNeeded[column] !== false,
  );
  return withHeadings(
    shown,
    results.map((result) => shown.map((column) => COLUMNS[column](result))),
  );
}

export function leaderboardCaption({ wordGuesses, weights }: ReportedSettings): string {
  const weighted = weights
    ? " Weighted is the share of the words' weight that was won. Its 95% interval rests on the effective number of words."
    : "";
  const score = wordGuesses
    ? " A game scores 1 for each letter or wrong word guessed, or 25 if it is not won. Lower is better."
    : "";
  return `Sorted by win rate, since guesses/win counts only the games won. Rank is 1 plus the number of strategies that are detectably better.${weighted}${score}`;
}

function formatMs(ms: number): string {
  const [amount, unit] = ms < 0.1 ? [1000 * ms, "µs"] : ms < 1000 ? [ms, "ms"] : [ms / 1000, "s"];
  return `${amount < 10 ? Number(amount.toPrecision(2)) : Math.round(amount)} ${unit}`;
}

/** The values that `timing` holds by name, in the order of the results. */
function byResult<Value>(
  results: readonly StrategyResult[],
  byName: Readonly<Record<string, Value>> = {},
): [name: string, value: Value][] {
  return results
    .filter(({ strategy }) => Object.hasOwn(byName, strategy))
    .map(({ strategy }) => [strategy, byName[strategy]]);
}

export function guessTimes({ results, timing }: Report): Grid {
  return withHeadings(
    ["Time per guess", "Median", "95th percentile", "Longest"],
    byResult(results, timing.guessMs).map(([name, { median, p95, max }]) => [
      name,
      ...[median, p95, max].map(formatMs),
    ]),
  );
}

export function countLines({ results, timing }: Report): string[] {
  return byResult(results, timing.counts).flatMap(([name, counts]) => {
    const items = Object.entries(counts).map(
      ([key, count]) =>
        `${key.replace(/(?<=[a-z])[A-Z]/g, " $&").toLowerCase()} ${formatNumber(count)}`,
    );
    return items.length > 0 ? [`${name}: ${items.join("; ")}`] : [];
  });
}

/** How many words of each length were played: the least and the most, as strategies may differ. */
export function wordsByLength(
  results: readonly StrategyResult[],
): { length: number; least: number; most: number }[] {
  const lengths = new Set(results.flatMap(({ byLength }) => byLength.map(({ length }) => length)));
  return [...lengths]
    .sort((a, b) => a - b)
    .map((length) => {
      const counts = results.map(({ byLength, words, games }) =>
        Math.round(((byLength.find((row) => row.length === length)?.games ?? 0) * words) / games),
      );
      return { length, least: Math.min(...counts), most: Math.max(...counts) };
    });
}

/** A row for each length: the length, how many words had it, then each strategy's win rate. */
export function ratesByLength(results: readonly StrategyResult[]): Grid {
  const rows = wordsByLength(results).map(({ length, least, most }) => [
    String(length),
    [...new Set([least, most])].map(formatNumber).join("–"),
    ...results.map(({ byLength }) => {
      const row = byLength.find((entry) => entry.length === length);
      return row ? formatPercent(row.wins / row.games) : "–";
    }),
  ]);
  return withHeadings(["Length", "Words", ...results.map(({ strategy }) => strategy)], rows);
}

/** The numbers of misses from 0 up to the most that any game had. */
export function missCounts(results: readonly StrategyResult[]): number[] {
  const most = Math.max(
    ...results.map(({ gamesByMisses }) => gamesByMisses.findLastIndex((games) => games > 0)),
  );
  return Array.from({ length: most + 1 }, (_, misses) => misses);
}

export function describeHardest({ hardestWords, equallyHardWords }: StrategyResult): string {
  const ties =
    equallyHardWords > 0
      ? `, and ${formatNumber(equallyHardWords)} more that are as hard as the last`
      : "";
  return hardestWords.join(", ") + ties;
}
