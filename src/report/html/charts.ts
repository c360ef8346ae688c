import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import type { StrategyResult } from "../../results/report.js";
import { sumOf } from "../../results/statistics.js";
import { formatNumber, formatPercent, pluralize, printable } from "../../system/text.js";
import { missCounts, wordsByLength } from "../wording.js";
import { Markup } from "./markup.js";
import { colorOf } from "./style.js";

const { document } = parseHTML("<!doctype html><html></html>");

function draw(label: string, options: Plot.PlotOptions): Markup {
  const svg = Plot.plot({ document, ...options });
  // The page's own style sheet does the same for every chart.
  svg.querySelector("style")?.remove();
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", label);
  return new Markup(svg.outerHTML);
}

/** At most about ten whole numbers to mark an axis with. */
function wholeTicks(least: number, most: number): number[] {
  const step = [1, 2, 5, 10, 20, 50].find((size) => (most - least) / size <= 10) ?? 50;
  return Array.from({ length: most - least + 1 }, (_, at) => least + at).filter(
    (value) => value % step === 0,
  );
}

/** A win rate and its interval, on a scale that all rows of the leaderboard share. */
export function intervalChart(result: StrategyResult, place: number): Markup {
  const [low, high] = result.winRateInterval;
  const color = colorOf(place);
  return draw("Win rate and its interval, from 0 to 100%", {
    width: 240,
    height: 16,
    margin: 1,
    x: { domain: [0, 1] },
    axis: null,
    marks: [
      Plot.barX([1], { fill: "var(--card)" }),
      Plot.barX([result.winRate], { fill: color, fillOpacity: 0.75 }),
      Plot.ruleY([0], { y: null, x1: low, x2: high, stroke: "currentColor", strokeWidth: 1.5 }),
      Plot.tickX([low, high], { stroke: "currentColor", inset: 3 }),
    ],
  });
}

/** This many lines can be told apart. Those of later strategies are drawn faintly. */
export const BOLD_LINES = 12;

type Point = readonly [x: number, share: number, games: number, label: string];

function wholeAxis(label: string, values: readonly number[]): Plot.ScaleOptions {
  const [least, most] = [Math.floor(Math.min(...values)), Math.ceil(Math.max(...values))];
  return {
    label,
    labelAnchor: "center",
    labelArrow: "none",
    domain: [least - 0.5, most + 0.5],
    ticks: wholeTicks(least, most),
    tickFormat: "d",
  };
}

function shareLines(
  label: string,
  results: readonly StrategyResult[],
  pointsOf: (result: StrategyResult) => Point[],
): Markup {
  const xs = results.flatMap(pointsOf).map(([x]) => x);
  const lines = results.map((result, place) => {
    const points = pointsOf(result);
    const color = colorOf(place);
    const name = printable(result.strategy);
    const isFaint = place >= BOLD_LINES;
    return [
      Plot.line(points, {
        stroke: color,
        strokeWidth: isFaint ? 1 : 2,
        strokeOpacity: isFaint ? 0.3 : 1,
        title: () => name,
      }),
      !isFaint || points.length === 1
        ? Plot.dot(points, {
            fill: color,
            r: 2.5,
            title: ([, share, games, label]: Point) =>
              `${name}, ${label}: ${formatPercent(share)} of ${pluralize(games, "game")}`,
          })
        : null,
    ];
  });
  return draw(`Share won, by ${label.toLowerCase()}`, {
    width: 420,
    marginTop: 10,
    marginLeft: 52,
    height: 260,
    marginBottom: 38,
    x: wholeAxis(label, xs),
    y: { domain: [0, 1], grid: true, ticks: 5, tickFormat: ".0%", label: null },
    // The best are drawn last, and so on top.
    marks: lines.reverse().flat(),
  });
}

/** A win rate from fewer words than this is mostly chance, so such lengths are drawn together. */
const FEWEST_WORDS_A_POINT = 20;

/** Groups of neighbouring lengths, each with enough words. Any left over join the last group. */
function lengthGroups(results: readonly StrategyResult[]): number[][] {
  const groups: number[][] = [[]];
  let words = 0;
  for (const { length, most } of wordsByLength(results)) {
    groups[groups.length - 1].push(length);
    words += most;
    if (words < FEWEST_WORDS_A_POINT) continue;
    groups.push([]);
    words = 0;
  }
  const leftOver = groups.pop() as number[];
  return [...groups.slice(0, -1), [...(groups.at(-1) ?? []), ...leftOver]];
}

/** A point for each group of lengths, at its games' mean length. */
export function lengthChart(results: readonly StrategyResult[]): Markup {
  const groups = lengthGroups(results);
  return shareLines("Word length", results, ({ byLength }) =>
    groups.flatMap((lengths): Point[] => {
      const rows = byLength.filter(({ length }) => lengths.includes(length));
      const games = sumOf(rows.map((row) => row.games));
      const meanLength = sumOf(rows.map((row) => row.length * row.games)) / games;
      const label = [...new Set([lengths[0], lengths.at(-1)])].join("–");
      return games > 0
        ? [[meanLength, sumOf(rows.map((row) => row.wins)) / games, games, label]]
        : [];
    }),
  );
}

export function withinMissesChart(results: readonly StrategyResult[]): Markup {
  const misses = missCounts(results);
  return shareLines("Misses allowed", results, ({ gamesByMisses, games }) => {
    let wins = 0;
    return gamesByMisses
      .slice(0, Math.min(misses.length, gamesByMisses.length - 1))
      .map((count, allowed) => {
        wins += count;
        return [allowed, wins / games, games, String(allowed)];
      });
  });
}

/** The greatest value and the greatest share, so that histograms can be compared by eye. */
type Scale = readonly [value: number, share: number];

export function sharedScale(histograms: readonly (readonly number[])[]): Scale {
  const drawn = histograms.filter((counts) => sumOf(counts) > 0);
  return [
    Math.max(...drawn.map((counts) => counts.findLastIndex((count) => count > 0))),
    Math.max(...drawn.map((counts) => Math.max(...counts) / sumOf(counts))),
  ];
}

/** `counts` as shares of their total. */
export function histogram(
  label: string,
  counts: readonly number[],
  [most, tallest]: Scale,
  fillOf: (value: number) => string,
): Markup {
  const total = sumOf(counts);
  const values = [...counts.keys()].filter((value) => counts[value] > 0);
  return draw(`Distribution of ${label.toLowerCase()}`, {
    width: 300,
    height: 130,
    marginTop: 14,
    marginRight: 6,
    marginBottom: 36,
    marginLeft: 44,
    x: wholeAxis(label, [0, most]),
    y: { domain: [0, tallest], grid: true, ticks: 3, tickFormat: ".0%", label: null },
    color: { type: "identity" },
    marks: [
      Plot.rectY(values, {
        x1: (value: number) => value - 0.42,
        x2: (value: number) => value + 0.42,
        y: (value: number) => counts[value] / total,
        fill: fillOf,
        title: (value: number) =>
          `${value}: ${formatNumber(counts[value])} (${formatPercent(counts[value] / total)})`,
      }),
    ],
  });
}
