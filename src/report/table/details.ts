import type { Report, StrategyResult } from "../../results/report.js";
import { formatPercent } from "../../system/text.js";
import { bar, type Colors, columns, padEnd, SCREEN_WIDTH, widthOf } from "../terminal.js";
import { describeForfeit, forfeitCounts, shownForfeits } from "../wording/forfeits.js";
import { describeHardest, missCounts, ratesByLength } from "../wording.js";
import { paragraph, section, withReplay } from "./layout.js";

const BAR_WIDTH = 14;
const CHART_WIDTH = BAR_WIDTH + 8;

/** As many strategies side by side as the screen has room for, given how wide each is. */
function sideBySide(
  results: readonly StrategyResult[],
  margin: number,
  least: number,
): StrategyResult[][] {
  const groups: StrategyResult[][] = [];
  let used = SCREEN_WIDTH;
  for (const result of results) {
    const width = 2 + Math.max(least, widthOf(result.strategy));
    if (used + width > SCREEN_WIDTH) {
      groups.push([]);
      used = margin;
    }
    groups[groups.length - 1].push(result);
    used += width;
  }
  return groups;
}

function byLength({ results }: Report): string[] {
  const labels = ratesByLength(results).map((row) => row.slice(0, 2));
  const margin = widthOf(columns(labels, "r")[0] ?? "");
  return sideBySide(results, margin, 6).flatMap((group, at) => [
    ...(at > 0 ? [""] : []),
    ...columns(ratesByLength(group), "r"),
  ]);
}

function missCharts({ results }: Report, colors: Colors): string[] {
  return sideBySide(results, 3, CHART_WIDTH).flatMap((group, at) => {
    const cellWidth = (result: StrategyResult): number =>
      Math.max(CHART_WIDTH, widthOf(result.strategy));
    const heading = group.map((result) => padEnd(result.strategy, cellWidth(result)));
    const rows = missCounts(group).map((misses) => {
      const cells = group.map((result) => {
        const { gamesByMisses, games } = result;
        const drawn = bar(gamesByMisses[misses] / Math.max(...gamesByMisses), BAR_WIDTH);
        const paint = misses === gamesByMisses.length - 1 ? colors.red : colors.cyan;
        return `${formatPercent(gamesByMisses[misses] / games).padStart(6)} ${paint(drawn)}${" ".repeat(cellWidth(result) - BAR_WIDTH - 7)}`;
      });
      return [String(misses).padStart(3), ...cells];
    });
    return [
      ...(at > 0 ? [""] : []),
      ...[["   ", ...heading], ...rows].map((cells) => cells.join("  ").trimEnd()),
    ];
  });
}

function forfeits({ results }: Report, colors: Colors): string[] {
  return results
    .filter((result) => result.forfeits > 0)
    .flatMap((result) => [
      ...paragraph(`${result.strategy}: ${forfeitCounts(result)}`),
      ...shownForfeits(result).flatMap((it) => withReplay(describeForfeit(it), it.replay, colors)),
    ]);
}

/** The blocks that only `--details` shows. */
export function detailBlocks(report: Report, colors: Colors): string[][] {
  const hardest = report.results.flatMap((result) =>
    paragraph(`${result.strategy}: ${describeHardest(result)}`),
  );
  const { lives } = report.settings;
  return [
    section("Win rate by length", byLength(report), colors),
    section(`Games by misses (${lives} is a loss)`, missCharts(report, colors), colors),
    section("Hardest words", hardest, colors),
    section("Forfeits", forfeits(report, colors), colors),
  ];
}
