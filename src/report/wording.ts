// What the formats for people say, as plain text. Each format escapes and lays it out itself.
import { loserOf } from "../results/ranking.js";
import type {
  Comparison,
  ForfeitExample,
  ListInfo,
  Report,
  ReportedSettings,
  StrategyResult,
} from "../results/report.js";
import { counted, grouped, percent } from "../system/text.js";

const describeList = ({ name, size }: ListInfo): string =>
  `${name === "-" ? "standard input" : name}, ${counted(size, "word")}`;

function describeChoice({
  secrets,
  words,
  holdout,
  length,
  games,
  shard,
}: ReportedSettings): string {
  const choices = [
    holdout !== null && `${percent(holdout)} held out`,
    length && `length ${[...new Set(length)].join(" to ")}`,
    games !== null && "a sample",
    shard && `shard ${shard.index}/${shard.count}`,
  ].filter(Boolean);
  if (secrets === words.size) return "";
  return `; ${grouped(secrets)} played${choices.length > 0 ? ` (${choices.join(", ")})` : ""}`;
}

export function settingLines(settings: ReportedSettings): [label: string, text: string][] {
  const { words, known, secrets, overlap, holdout, lives, seed, trials } = settings;
  const repeats = trials > 1 ? `, ${grouped(trials)} trials a word unless deterministic` : "";
  return [
    ["Secrets", describeList(words) + describeChoice(settings)],
    ["Known", `${holdout === null ? "" : "the rest of "}${describeList(known)}`],
    [
      "Overlap",
      `${grouped(overlap)} of ${grouped(secrets)} secrets are known (${percent(overlap / secrets)})`,
    ],
    ["Rules", `${counted(lives, "life", "lives")}, seed ${seed}${repeats}`],
  ];
}

export const LEADERBOARD_HEADINGS = [
  "Rank",
  "Strategy",
  "Win rate",
  "95% interval",
  "Guesses to win",
  "Misses",
  "Forfeits",
];

export function leaderboardRow(result: StrategyResult): string[] {
  const [low, high] = result.winRateInterval;
  return [
    String(result.rank),
    result.strategy,
    percent(result.winRate),
    `${(100 * low).toFixed(1)}–${(100 * high).toFixed(1)}%`,
    result.meanGuessesToWin?.toFixed(2) ?? "–",
    result.meanMisses.toFixed(2),
    grouped(result.forfeits),
  ];
}

export const LEADERBOARD_CAPTION =
  "Sorted by win rate, since guesses to win counts only the games won. Rank is 1 plus the number of strategies that are detectably better.";

export function points(difference: number): string {
  const size = Math.abs(100 * difference);
  return size >= 0.1 || size === 0 ? size.toFixed(1) : size.toPrecision(1);
}

export function verdict(comparison: Comparison): string {
  const { a, b, difference, adjustedPValue } = comparison;
  const chance = adjustedPValue < 0.001 ? "p<0.001" : `p=${adjustedPValue.toPrecision(2)}`;
  const loser = loserOf(comparison);
  if (loser === undefined) return `${a} and ${b}: no detectable difference (${chance}).`;
  const winner = loser === a ? b : a;
  // Over several trials, one can win on more words while the other wins more games.
  const hasMoreGames = winner === a ? difference > 0 : difference < 0;
  const claim = hasMoreGames
    ? `wins ${points(difference)} points more`
    : "does better on more words";
  return `${winner} ${claim} than ${loser} (${chance}).`;
}

const MOST_PAIRS = 15;

/** Every pair's verdict, or for a crowd, those of neighbours in the ranking. */
export function verdicts({ results, comparisons }: Report): string[] {
  if (comparisons.length <= MOST_PAIRS) return comparisons.map(verdict);
  const place = (name: string): number => results.findIndex(({ strategy }) => strategy === name);
  const neighbours = comparisons.filter(({ a, b }) => place(b) === place(a) + 1);
  return [
    ...neighbours.map(verdict),
    `These are neighbours only. The HTML report's table and the JSON have all ${comparisons.length} pairs.`,
  ];
}

/** In a report on two strategies, the words that only one of them won. */
export function exclusiveWins(
  { results, comparisons }: Report,
  most: number,
): [label: string, words: string][] {
  if (results.length !== 2 || comparisons.length === 0) return [];
  const [{ a, b, wordsOnlyA, wordsOnlyB }] = comparisons;
  const isRepeated = results.some(({ games, words }) => games > words);
  const side = (name: string, words: readonly string[]): [string, string] => [
    `${isRepeated ? `${name} won more often` : `Only ${name} won`} (${grouped(words.length)})`,
    [...words.slice(0, most), ...(words.length > most ? ["…"] : [])].join(", ") || "none",
  ];
  return [side(a, wordsOnlyA), side(b, wordsOnlyB)];
}

function lengthsIn(results: readonly StrategyResult[]): number[] {
  return [...new Set(results.flatMap(({ byLength }) => byLength.map(({ length }) => length)))].sort(
    (a, b) => a - b,
  );
}

/** A row for each length: the length, then each strategy's win rate. */
export function lengthRows(results: readonly StrategyResult[]): string[][] {
  return lengthsIn(results).map((length) => [
    String(length),
    ...results.map(({ byLength }) => {
      const row = byLength.find((entry) => entry.length === length);
      return row ? percent(row.wins / row.games) : "–";
    }),
  ]);
}

/** The numbers of misses from 0 up to the most that any game had. */
export function missCounts(results: readonly StrategyResult[]): number[] {
  const most = Math.max(
    ...results.map(({ gamesByMisses }) => gamesByMisses.findLastIndex((games) => games > 0)),
  );
  return Array.from({ length: most + 1 }, (_, misses) => misses);
}

export function forfeitCounts({ forfeitsByReason }: StrategyResult): string {
  return Object.entries(forfeitsByReason)
    .map(([reason, count]) => `${grouped(count)} ${reason}`)
    .join(", ");
}

const EXAMPLES_SHOWN = 3;

/** A few forfeits: one for each reason, then others that differ in more than their word. */
export function shownForfeits({ forfeitExamples }: StrategyResult): ForfeitExample[] {
  const isFirst = (example: ForfeitExample): boolean =>
    forfeitExamples.find(({ reason }) => reason === example.reason) === example;
  const firsts = forfeitExamples.filter(isFirst);
  const others = forfeitExamples.filter(
    (example) =>
      !firsts.some(({ error, turn }) => error === example.error && turn === example.turn),
  );
  return [...firsts, ...others.slice(0, Math.max(0, EXAMPLES_SHOWN - firsts.length))];
}

export function describeForfeit({
  word,
  turn,
  reason,
  error,
}: Omit<ForfeitExample, "replay" | "trial">): string {
  const isGuess = reason === "illegal" || reason === "repeated";
  return `${word}, turn ${turn}, ${reason}: ${isGuess ? `"${error}"` : error}`;
}
