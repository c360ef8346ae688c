import type { Report } from "../results/report.js";
import type { FormatOptions } from "./formats.js";
import { detailBlocks } from "./table/details.js";
import {
  gridLines,
  joinBlocks,
  paragraph,
  paragraphs,
  roomForNames,
  section,
} from "./table/layout.js";
import { sparklines } from "./table/sparklines.js";
import { type Colors, colorsIf, widthOf, wrap } from "./terminal.js";
import { type DisplayReport, forDisplay } from "./wording/display-report.js";
import { forfeitSummary } from "./wording/forfeits.js";
import { againstOne, exclusiveWins, PAIRS_IN_FULL, verdicts } from "./wording/verdicts.js";
import {
  type Column,
  countLines,
  type Grid,
  guessTimes,
  leaderboard,
  leaderboardCaption,
  settingLines,
} from "./wording.js";

/** A terminal of 24 lines, less one for the prompt. */
const SCREEN_HEIGHT = 23;
const LONGEST_NAME = 36;

function settings(lines: readonly [label: string, text: string][]): string[] {
  return lines.flatMap(([label, text]) => paragraph(text, label.padEnd(9), " ".repeat(9)));
}

/** The columns to drop, step by step, to make room for long names. Forfeits are listed below. */
const DROPPED: Column[][] = [
  ["Forfeits"],
  ["Forfeits", "Misses"],
  ["Forfeits", "Misses", "Guesses/win"],
];

const RATES: Column[] = [
  "Win rate",
  "Status",
  "Overlap",
  "95% interval",
  "Weighted",
  "Its interval",
  "Effective words",
];
const MEANS: Column[] = ["Mean score", "Guesses/win", "Misses", "Forfeits"];

const hasRoomForNames = (grid: Grid): boolean =>
  roomForNames(grid, 1) >= Math.max(...grid.map((row) => widthOf(row[1])));

/** With weights the columns may not fit the screen. The means then get a table of their own. */
function fullLeaderboard(report: Report, colors: Colors): string[] {
  const linesWithout = (columns: readonly Column[]): string[] =>
    gridLines(leaderboard(report, columns), "rl", colors, report.results);
  const isTooWide =
    report.settings.weights && report.results.length > 0 && !hasRoomForNames(leaderboard(report));
  return isTooWide ? [...linesWithout(MEANS), "", ...linesWithout(RATES)] : linesWithout([]);
}

function briefLeaderboard(report: Report, colors: Colors): string[] {
  if (report.results.length === 0) return [];
  const bars = sparklines(report.results);
  const grids = DROPPED.map((without) =>
    leaderboard(report, without).map((row, at) => [...row, bars[at]]),
  );
  const grid = grids.find(hasRoomForNames) ?? grids[grids.length - 1];
  if (report.settings.weights && !hasRoomForNames(grid))
    return gridLines(leaderboard(report, MEANS), "rl", colors, report.results);
  return gridLines(grid, `${"rl".padEnd(grid[0].length - 1, "r")}l`, colors, report.results);
}

const exclusiveLines = (report: Report, most: number): string[] =>
  paragraphs(exclusiveWins(report, most).map((side) => side.join(": ")));

function headToHead(report: Report, mostPairs: number, colors: Colors): string[] {
  return report.comparisons.length <= mostPairs
    ? paragraphs(verdicts(report))
    : gridLines(againstOne(report), "lrrl", colors);
}

function costs(report: Report, colors: Colors, showsTimes = true): string[] {
  return [
    ...gridLines(showsTimes ? guessTimes(report) : [], "l", colors),
    ...paragraphs(countLines(report)),
  ];
}

/** A tight screen leaves out some of what `--details` also shows, but never a warning. */
function briefBlocks(report: DisplayReport, isTight: boolean, colors: Colors): string[][] {
  const knowTheSecretsList = report.results.every(
    ({ known }) => known.sha256 === report.settings.words.sha256,
  );
  const isSlow = Object.values(report.timing.guessMs ?? {}).some(({ max }) => max >= 1);
  const lines = settingLines(report);
  const forfeits = report.results.filter((result) => result.forfeits > 0).map(forfeitSummary);
  return [
    settings(lines.filter(([label]) => label !== "Known" || !knowTheSecretsList)),
    [
      ...briefLeaderboard(report, colors),
      ...paragraphs(isTight ? [] : report.fullNames).map(colors.dim),
    ],
    [...headToHead(report, isTight ? 1 : 3, colors), ...(isTight ? [] : exclusiveLines(report, 5))],
    costs(report, colors, isSlow),
    paragraphs(forfeits),
    section("Could not be run", paragraphs(report.unstarted), colors),
    paragraphs(report.notes).map(colors.yellow),
    [colors.dim("Add --details for lengths, misses, hardest words and how to replay forfeits.")],
  ];
}

/** The fullest layout that fits the screen. If none fits, the fullest of all. */
function brief(report: DisplayReport, colors: Colors): string {
  const [roomy, tight] = [false, true].map((isTight) => briefBlocks(report, isTight, colors));
  const layouts = [joinBlocks(roomy), joinBlocks(tight), joinBlocks(tight, "")];
  return layouts.find((text) => text.split("\n").length - 1 <= SCREEN_HEIGHT) ?? layouts[0];
}

function inFull(report: DisplayReport, colors: Colors): string {
  const caption = report.results.length > 0 ? wrap(leaderboardCaption(report.settings)) : [];
  const pairs = [...headToHead(report, PAIRS_IN_FULL, colors), ...exclusiveLines(report, 20)];
  return joinBlocks([
    settings(settingLines(report)),
    [
      ...fullLeaderboard(report, colors),
      ...[...caption, ...paragraphs(report.fullNames)].map(colors.dim),
    ],
    section("Could not be run", paragraphs(report.unstarted), colors),
    section("Notes", paragraphs(report.notes).map(colors.yellow), colors),
    section("Head to head, on the same words", pairs, colors),
    costs(report, colors),
    ...detailBlocks(report, colors),
  ]);
}

export function render(report: Report, { color, details }: FormatOptions): string {
  return (details ? inFull : brief)(forDisplay(report, LONGEST_NAME), colorsIf(color));
}
