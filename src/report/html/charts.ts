import type * as PlotModule from "@observablehq/plot";
import type * as Linkedom from "linkedom";
import type { StrategyResult } from "../../results/report.js";
import { loadNow } from "../../system/package.js";
import { grouped, percent, printable } from "../../system/text.js";
import { Markup } from "./markup.js";
import { COLORS, colorOf } from "./style.js";

const Plot: typeof PlotModule = loadNow("@observablehq/plot");
const { parseHTML }: typeof Linkedom = loadNow("linkedom");
const { document } = parseHTML("<!doctype html><html></html>");

function draw(label: string, options: PlotModule.PlotOptions): Markup {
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

type Point = readonly [x: number, share: number];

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
    const isGrey = place >= COLORS;
    return [
      Plot.line(points, {
        stroke: color,
        strokeWidth: isGrey ? 1 : 2,
        strokeOpacity: isGrey ? 0.6 : 1,
        title: () => name,
      }),
      !isGrey || points.length === 1
        ? Plot.dot(points, {
            fill: color,
            r: 2.5,
            title: ([x, share]: Point) => `${name}, ${x}: ${percent(share)}`,
          })
        : null,
    ];
  });
  return draw(`Share won, by ${label.toLowerCase()}`, {
    width: 420,
    height: 260,
    marginTop: 10,
    marginBottom: 38,
    marginLeft: 46,
    x: {
      label,
      labelAnchor: "center",
      labelArrow: "none",
      ticks: wholeTicks(Math.min(...xs), Math.max(...xs)),
      tickFormat: "d",
      inset: 6,
    },
    y: { domain: [0, 1], grid: true, ticks: 5, tickFormat: ".0%", label: null },
    // The best are drawn last, and so on top.
    marks: lines.reverse().flat(),
  });
}

/** A length with a handful of words among thousands would draw only noise. The table has them all. */
const LEAST_SHARE_DRAWN = 1 / 2000;

export function lengthChart(results: readonly StrategyResult[]): Markup {
  return shareLines("Word length", results, (result) =>
    result.byLength
      .filter(({ games }) => games >= LEAST_SHARE_DRAWN * result.games)
      .map(({ length, games, wins }) => [length, wins / games]),
  );
}

export function withinMissesChart(
  results: readonly StrategyResult[],
  misses: readonly number[],
): Markup {
  return shareLines("Misses allowed", results, ({ gamesByMisses, games }) => {
    let wins = 0;
    return gamesByMisses
      .slice(0, Math.min(misses.length, gamesByMisses.length - 1))
      .map((count, allowed) => {
        wins += count;
        return [allowed, wins / games];
      });
  });
}

/** `counts` as shares of their total, for the values from 0 to `most`. */
export function histogram(
  label: string,
  counts: readonly number[],
  most: number,
  fillOf: (value: number) => string,
): Markup {
  const total = counts.reduce((sum, count) => sum + count, 0);
  const values = [...counts.keys()].filter((value) => counts[value] > 0);
  return draw(`Distribution of ${label.toLowerCase()}`, {
    width: 300,
    height: 130,
    marginTop: 14,
    marginRight: 6,
    marginBottom: 36,
    marginLeft: 44,
    x: {
      label,
      labelAnchor: "center",
      labelArrow: "none",
      domain: [-0.5, most + 0.5],
      ticks: wholeTicks(0, most),
      tickFormat: "d",
    },
    y: { grid: true, ticks: 3, tickFormat: ".0%", label: null },
    color: { type: "identity" },
    marks: [
      Plot.rectY(values, {
        x1: (value: number) => value - 0.42,
        x2: (value: number) => value + 0.42,
        y: (value: number) => counts[value] / total,
        fill: fillOf,
        title: (value: number) =>
          `${value}: ${grouped(counts[value])} (${percent(counts[value] / total)})`,
      }),
    ],
  });
}
