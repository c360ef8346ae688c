import type { Report, StrategyResult } from "../results/report.js";
import { formatPercent, printable } from "../system/text.js";
import { forDisplay } from "./wording/display-report.js";
import { describeForfeit, forfeitCounts, shownForfeits } from "./wording/forfeits.js";
import {
  againstOne,
  exclusiveWins,
  headline,
  PAIRS_IN_FULL,
  verdicts,
} from "./wording/verdicts.js";
import {
  countLines,
  describeHardest,
  type Grid,
  guessTimes,
  leaderboard,
  leaderboardCaption,
  missCounts,
  ratesByLength,
  settingLines,
  withHeadings,
} from "./wording.js";

const LONGEST_NAME = 40;
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

export function escapeMarkdown(text: string): string {
  return printable(text)
    .replace(/[\\`*_[\]|~$@#]|:(?=\/\/)|(?<=www)\.|^[-+]|(?<=^\d+)[.)](?= )/g, "\\$&")
    .replace(/[&<>]/g, (character) => ENTITIES[character]);
}

function table([headings, ...rows]: Grid, textColumn = -1): string {
  if (headings === undefined) return "";
  const line = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;
  const rule = headings.map((_, column) => (column === textColumn ? ":--" : "--:"));
  return [headings.map(escapeMarkdown), rule, ...rows.map((row) => row.map(escapeMarkdown))]
    .map(line)
    .join("\n");
}

const bullets = (items: readonly string[]): string =>
  items.map((item) => `- ${escapeMarkdown(item)}`).join("\n");
const section = (title: string, body: string): string => body && `## ${title}\n\n${body}`;

function forfeits(result: StrategyResult): string {
  const examples = shownForfeits(result).map((example) => {
    // Escaped text, not a code span, which the command's own backticks could close.
    const replay = example.replay ? `\n    - ${escapeMarkdown(example.replay)}` : "";
    return `  - ${escapeMarkdown(describeForfeit(example))}${replay}`;
  });
  return [bullets([`${result.strategy}: ${forfeitCounts(result)}`]), ...examples].join("\n");
}

export function render(whole: Report): string {
  const report = forDisplay(whole, LONGEST_NAME);
  const { results, settings, comparisons, notes } = report;
  const names = results.map(({ strategy }) => strategy);
  const missRows = missCounts(results).map((misses) => [
    String(misses),
    ...results.map(({ gamesByMisses, games }) => formatPercent(gamesByMisses[misses] / games)),
  ]);
  const pairs =
    comparisons.length > PAIRS_IN_FULL
      ? table(againstOne(report), 0)
      : bullets([...verdicts(report), ...exclusiveWins(report, 50).map((side) => side.join(": "))]);
  const blocks = [
    "# Hangman benchmark",
    bullets(settingLines(report).map((line) => line.join(": "))),
    table(leaderboard(report), 1),
    escapeMarkdown(headline(report)),
    results.length > 0 && leaderboardCaption(settings),
    bullets(report.fullNames),
    section("Could not be run", bullets(report.unstarted)),
    section("Notes", bullets(notes)),
    section("Head to head", pairs),
    section("Time", table(guessTimes(report), 0)),
    section("Counts", bullets(countLines(report))),
    section("Win rate by length", table(ratesByLength(results))),
    section("Games by misses", table(withHeadings(["Misses", ...names], missRows))),
    section(
      "Hardest words",
      bullets(results.map((result) => `${result.strategy}: ${describeHardest(result)}`)),
    ),
    section(
      "Forfeits",
      results
        .filter((result) => result.forfeits > 0)
        .map(forfeits)
        .join("\n"),
    ),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
