import type { Report, StrategyResult } from "../../results/report.js";
import { sumOf } from "../../results/statistics.js";
import { formatNumber, formatPercent, pluralize } from "../../system/text.js";
import { type Cell, type Chart, type Series, table } from "../blocks.js";

type Results = readonly StrategyResult[];

/** How many words of each length were played: the least and the most, as strategies may differ. */
function wordsByLength(results: Results): { length: number; least: number; most: number }[] {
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

/** A strategy's games and wins on the lengths that pass a test, and their mean length. */
function totalsOn(
  { byLength }: StrategyResult,
  test: (length: number) => boolean,
): { games: number; share: number; x: number } {
  const rows = byLength.filter(({ length }) => test(length));
  const games = sumOf(rows.map((row) => row.games));
  const x = sumOf(rows.map((row) => row.length * row.games)) / games;
  return { games, share: sumOf(rows.map((row) => row.wins)) / games, x };
}

const rangeOf = (first: number, last = first): string =>
  [...new Set([first, last])].map(formatNumber).join("–");

const seriesOf = (
  results: Results,
  pointsOf: (result: StrategyResult) => Series["points"],
): Series[] => results.map((it, place) => ({ name: it.strategy, place, points: pointsOf(it) }));

/** A win rate from fewer words is mostly chance. A small list needs fewer, or it would have no curve. */
const WORDS_A_POINT = 20;
const POINTS_WANTED = 20;

/** Groups of neighbouring lengths, each with enough words. Any left over join the last group. */
function lengthGroups(lengths: ReturnType<typeof wordsByLength>): number[][] {
  const enough = Math.min(WORDS_A_POINT, sumOf(lengths.map(({ most }) => most)) / POINTS_WANTED);
  const groups: number[][] = [[]];
  let words = 0;
  for (const { length, most } of lengths) {
    groups[groups.length - 1].push(length);
    words += most;
    if (words < enough) continue;
    groups.push([]);
    words = 0;
  }
  const leftOver = groups.pop() as number[];
  return [...groups.slice(0, -1), [...(groups.at(-1) ?? []), ...leftOver]];
}

/** With words of one length, it would only repeat the leaderboard. */
export function lengthChart({ results }: Report): Chart | false {
  const lengths = wordsByLength(results);
  const groups = lengthGroups(lengths);
  const series = seriesOf(results, (result) =>
    groups.flatMap((group) => {
      const { games, share, x } = totalsOn(result, (length) => group.includes(length));
      const tooltip = `${rangeOf(group[0], group.at(-1))}: ${formatPercent(share)} of ${pluralize(games, "game")}`;
      return games > 0 ? [{ x, share, tooltip }] : [];
    }),
  );
  const rows = lengths.map(({ length, least, most }) => [
    String(length),
    rangeOf(least, most),
    ...results
      .map((result) => totalsOn(result, (each) => each === length))
      .map(({ games, share }) => (games > 0 ? formatPercent(share) : "–")),
  ]);
  const headings = ["Length", "Words", ...series.map(({ name }) => name)];
  return (
    lengths.length > 1 && {
      kind: "chart",
      mark: "lines",
      xLabel: "Word length",
      series,
      caption: groups.length < lengths.length ? "Lengths with few words share a point." : "",
      table: table([headings, ...rows], { alignment: "r", repeats: 2, isGrid: true }),
    }
  );
}

const lastUsed = (histograms: readonly (readonly number[])[]): number =>
  Math.max(...histograms.map((counts) => counts.findLastIndex((count) => count > 0)));

export function missChart({ results, settings: { lives } }: Report): Chart {
  const most = lastUsed(results.map(({ gamesByMisses }) => gamesByMisses));
  const misses = Array.from({ length: most + 1 }, (_, count) => count);
  const series = seriesOf(results, ({ gamesByMisses, games }) =>
    misses.slice(0, lives).map((x) => {
      const share = sumOf(gamesByMisses.slice(0, x + 1)) / games;
      return { x, share, tooltip: `${x}: ${formatPercent(share)} of ${pluralize(games, "game")}` };
    }),
  );
  const rows = misses.map((count) => [
    count === lives ? `${count}, lost` : String(count),
    ...results.map(
      ({ gamesByMisses, games }): Cell => ({
        text: formatPercent(gamesByMisses[count] / games),
        bar: gamesByMisses[count] / Math.max(...gamesByMisses),
        tone: count === lives ? "bad" : undefined,
      }),
    ),
  ]);
  const headings = ["Misses", ...series.map(({ name }) => name)];
  return {
    kind: "chart",
    mark: "lines",
    xLabel: "Misses allowed",
    series,
    caption: "The share of games that were won with at most this many misses.",
    table: table([headings, ...rows], { alignment: "r", repeats: 1, isGrid: true }),
  };
}

/** For each strategy, its charts of misses and of guesses. Like charts share a scale. */
export function histograms({ results, settings }: Report): (Chart | false)[][] {
  function chartsOf(xLabel: string, key: "gamesByMisses" | "winsByGuesses"): (Chart | false)[] {
    const all = seriesOf(results, ({ [key]: counts }) =>
      counts.flatMap((count, x) => {
        const share = count / sumOf(counts);
        const tooltip = `${x}: ${formatNumber(count)} (${formatPercent(share)})`;
        const isLoss = key === "gamesByMisses" && x === settings.lives;
        return count > 0 ? [{ x, share, tooltip, isLoss }] : [];
      }),
    );
    const tallest = Math.max(...all.flatMap(({ points }) => points.map(({ share }) => share)));
    const limits = [lastUsed(results.map((result) => result[key])), tallest] as const;
    return all.map(
      (one) =>
        one.points.length > 0 && { kind: "chart", mark: "bars", xLabel, series: [one], limits },
    );
  }
  const guesses = chartsOf("Guesses to win", "winsByGuesses");
  return chartsOf("Misses", "gamesByMisses").map((misses, place) => [misses, guesses[place]]);
}

const MOST_BARS = 12;
const BARS = "▁▂▃▄▅▆▇█";
/** This share of the words get a bar for each length. The longest words share the last bar. */
const SHARE_APART = 0.95;

/** A heading, then each strategy's win rate by length as a row of bars, on a scale of 0 to 100%. */
export function sparklines(results: Results): string[] {
  const lengths = wordsByLength(results);
  const [first, last] = [lengths[0].length, lengths[lengths.length - 1].length];
  let wordsLeft = SHARE_APART * sumOf(lengths.map(({ most }) => most));
  const usual = lengths.find(({ most }) => {
    wordsLeft -= most;
    return wordsLeft <= 0;
  });
  const span = Math.max(usual?.length ?? last, Math.min(last, first + MOST_BARS - 1)) - first + 1;
  const step = Math.max(1, Math.round(span / MOST_BARS));
  const count = Math.min(MOST_BARS, Math.ceil(span / step));
  const barOf = (length: number): number =>
    Math.min(count - 1, Math.floor((length - first) / step));
  const lastStart = first + step * (count - 1);
  const rows = results.map((result) =>
    Array.from({ length: count }, (_, bar) => {
      const { games, share } = totalsOn(result, (length) => barOf(length) === bar);
      return games > 0 ? BARS[Math.round(7 * share)] : " ";
    }).join(""),
  );
  return [`Length ${rangeOf(first, lastStart)}${last > lastStart ? "+" : ""}`, ...rows];
}
