import type { Report, StrategyResult } from "../results/report.js";
import { percent, printable } from "../system/text.js";
import type { FormatOptions } from "./formats.js";
import {
  bar,
  type Colors,
  colorsIf,
  columns,
  padEnd,
  SCREEN_WIDTH,
  widthOf,
  wrap,
} from "./terminal.js";
import {
  describeForfeit,
  exclusiveWins,
  forfeitCounts,
  LEADERBOARD_CAPTION,
  LEADERBOARD_HEADINGS,
  leaderboardRow,
  lengthRows,
  missCounts,
  settingLines,
  shownForfeits,
  verdicts,
} from "./wording.js";

const BAR_WIDTH = 14;
const CHART_WIDTH = BAR_WIDTH + 8;

const nameOf = ({ strategy }: StrategyResult): string => printable(strategy);

/** As many strategies side by side as the screen has room for, given how wide each is. */
function sideBySide(
  results: readonly StrategyResult[],
  margin: number,
  least: number,
): StrategyResult[][] {
  const groups: StrategyResult[][] = [];
  let used = SCREEN_WIDTH;
  for (const result of results) {
    const width = 2 + Math.max(least, widthOf(nameOf(result)));
    if (used + width > SCREEN_WIDTH) {
      groups.push([]);
      used = margin;
    }
    groups[groups.length - 1].push(result);
    used += width;
  }
  return groups;
}

function leaderboard({ results }: Report, colors: Colors): string[] {
  const nameless = results.map((result) => leaderboardRow(result).with(1, ""));
  const room =
    SCREEN_WIDTH - columns([LEADERBOARD_HEADINGS.with(1, ""), ...nameless], "r")[0].length;
  // A long name gets a line of its own: cut short, two names could read the same.
  const fits = (result: StrategyResult): boolean => widthOf(nameOf(result)) <= room;
  const rows = results.map((result, at) =>
    nameless[at].with(1, fits(result) ? nameOf(result) : ""),
  );
  const [heading, ...lines] = columns([LEADERBOARD_HEADINGS, ...rows], "rl");
  const body = results.flatMap((result, at) => {
    const line = lines[at];
    const own = fits(result)
      ? [line]
      : [...wrap(nameOf(result), line.slice(0, 6)), `      ${line.slice(6)}`];
    return result.rank === 1 ? own.map(colors.green) : own;
  });
  return [colors.bold(heading), ...body, ...wrap(LEADERBOARD_CAPTION).map(colors.dim)];
}

function byLength({ results }: Report): string[] {
  return sideBySide(results, 6, 6).flatMap((group, at) => [
    ...(at > 0 ? [""] : []),
    ...columns([["Length", ...group.map(nameOf)], ...lengthRows(group)], "r"),
  ]);
}

function missCharts({ results }: Report, colors: Colors): string[] {
  return sideBySide(results, 3, CHART_WIDTH).flatMap((group, at) => {
    const cellWidth = (result: StrategyResult): number =>
      Math.max(CHART_WIDTH, widthOf(nameOf(result)));
    const heading = group.map((result) => padEnd(nameOf(result), cellWidth(result)));
    const rows = missCounts(group).map((misses) => {
      const cells = group.map((result) => {
        const { gamesByMisses, games } = result;
        const drawn = bar(gamesByMisses[misses] / Math.max(...gamesByMisses), BAR_WIDTH);
        const paint = misses === gamesByMisses.length - 1 ? colors.red : colors.cyan;
        return `${percent(gamesByMisses[misses] / games).padStart(6)} ${paint(drawn)}${" ".repeat(cellWidth(result) - BAR_WIDTH - 7)}`;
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
      ...wrap(`${nameOf(result)}: ${forfeitCounts(result)}`, "", "  "),
      ...shownForfeits(result).flatMap((example) => [
        ...wrap(printable(describeForfeit(example)), "  ", "    "),
        // Unbroken, so that it can be pasted.
        ...(example.replay ? [colors.dim(`    ${printable(example.replay)}`)] : []),
      ]),
    ]);
}

const paragraph = (text: string): string[] => wrap(printable(text), "", "  ");

export function render(report: Report, { color }: FormatOptions): string {
  const colors = colorsIf(color);
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [colors.bold(title), ...lines] : [];
  const headToHead = [
    ...verdicts(report),
    ...exclusiveWins(report, 20).map((side) => side.join(": ")),
  ];
  const hardest = report.results.map(
    ({ strategy, hardestWords }) => `${strategy}: ${hardestWords.join(", ")}`,
  );
  const blocks = [
    settingLines(report.settings).flatMap(([label, text]) =>
      wrap(printable(text), label.padEnd(9)),
    ),
    leaderboard(report, colors),
    section("Notes", report.notes.flatMap(paragraph).map(colors.yellow)),
    section("Head to head, on the same words", headToHead.flatMap(paragraph)),
    section("Win rate by length", byLength(report)),
    section(`Games by misses (${report.settings.lives} is a loss)`, missCharts(report, colors)),
    section("Hardest words", hardest.flatMap(paragraph)),
    section("Forfeits", forfeits(report, colors)),
  ];
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join("\n")}\n`)
    .join("\n");
}
