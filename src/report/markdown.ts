import type { Report, StrategyResult } from "../results/report.js";
import { percent, printable } from "../system/text.js";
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

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

export function escaped(text: string): string {
  return printable(text)
    .replace(/[\\`*_[\]|~$@#]|:(?=\/\/)|(?<=www)\.|^[-+]|(?<=^\d+)[.)](?= )/g, "\\$&")
    .replace(/[&<>]/g, (character) => ENTITIES[character]);
}

function table(headings: readonly string[], rows: readonly string[][], textColumn = -1): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;
  const rule = headings.map((_, column) => (column === textColumn ? ":--" : "--:"));
  return [headings.map(escaped), rule, ...rows.map((row) => row.map(escaped))].map(line).join("\n");
}

const bullets = (items: readonly string[]): string =>
  items.map((item) => `- ${escaped(item)}`).join("\n");
const section = (title: string, body: string): string => body && `## ${title}\n\n${body}`;

function forfeits(result: StrategyResult): string {
  const examples = shownForfeits(result).map((example) => {
    // Escaped text, not a code span, which the command's own backticks could close.
    const replay = example.replay ? `\n    - ${escaped(example.replay)}` : "";
    return `  - ${escaped(describeForfeit(example))}${replay}`;
  });
  return [bullets([`${result.strategy}: ${forfeitCounts(result)}`]), ...examples].join("\n");
}

export function render(report: Report): string {
  const { results, settings, notes } = report;
  const names = results.map(({ strategy }) => strategy);
  const missRows = missCounts(results).map((misses) => [
    String(misses),
    ...results.map(({ gamesByMisses, games }) => percent(gamesByMisses[misses] / games)),
  ]);
  const blocks = [
    "# Hangman benchmark",
    bullets(settingLines(settings).map((line) => line.join(": "))),
    table(LEADERBOARD_HEADINGS, results.map(leaderboardRow), 1),
    LEADERBOARD_CAPTION,
    section("Notes", bullets(notes)),
    section(
      "Head to head",
      bullets([...verdicts(report), ...exclusiveWins(report, 50).map((side) => side.join(": "))]),
    ),
    section("Win rate by length", table(["Length", ...names], lengthRows(results))),
    section("Games by misses", table(["Misses", ...names], missRows)),
    section(
      "Hardest words",
      bullets(
        results.map(({ strategy, hardestWords }) => `${strategy}: ${hardestWords.join(", ")}`),
      ),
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
