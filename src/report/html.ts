import { benchCommand } from "../results/commands.js";
import type { Report, StrategyResult } from "../results/report.js";
import { histogram, lengthChart, withinMissesChart } from "./html/charts.js";
import { html, Markup } from "./html/markup.js";
import { COLORS, colorOf, STYLE } from "./html/style.js";
import { headToHead, labelled, leaderboard, lengthTable } from "./html/tables.js";
import {
  describeForfeit,
  exclusiveWins,
  forfeitCounts,
  LEADERBOARD_CAPTION,
  missCounts,
  settingLines,
  shownForfeits,
  verdicts,
} from "./wording.js";

const items = (texts: readonly string[]): Markup[] => texts.map((text) => html`<li>${text}</li>`);
const definitions = (lines: readonly [string, string][]): Markup =>
  html`<dl>${lines.map(([label, text]) => html`<dt>${label}</dt><dd>${text}</dd>`)}</dl>`;

function curves({ results }: Report): Markup {
  const others = results.length - COLORS;
  const legend = [
    ...results.slice(0, COLORS).map(({ strategy }) => strategy),
    ...(others > 0 ? [`${others} more`] : []),
  ];
  return html`<div class="pair">
<section><h2>Win rate by word length</h2>${lengthChart(results)}</section>
<section><h2>Won within k misses</h2>${withinMissesChart(results, missCounts(results))}</section>
</div>
<p class="legend">${legend.map(labelled)}</p>
<details><summary>Every length as a table, the rarest too</summary>${lengthTable(results)}</details>`;
}

function pairs(report: Report): Markup {
  return html`<h2>Head to head</h2>
<p class="soft">Points of win rate by which a row leads a column, on the words that both played. Brackets mean no detectable difference (exact sign test, Holm's correction, 5%).</p>
${headToHead(report)}
<ul>${items(verdicts(report))}</ul>
${exclusiveWins(report, 200).map(([label, words]) => html`<p><b>${label}:</b> ${words}</p>`)}`;
}

function forfeits(result: StrategyResult): Markup {
  const examples = shownForfeits(result).map(
    (example) =>
      html`<p>${describeForfeit(example)}</p>${example.replay !== null && html`<code>${example.replay}</code>`}`,
  );
  return html`<p><b>Forfeits:</b> ${forfeitCounts(result)}</p>${examples}`;
}

function cards({ results, settings }: Report): Markup[] {
  const mostMisses = missCounts(results).length - 1;
  const mostGuesses = Math.max(...results.map(({ winsByGuesses }) => winsByGuesses.length - 1));
  return results.map((result, place) => {
    const color = colorOf(place);
    return html`<section class="card"><h3>${labelled(result.strategy, place)}</h3>
${histogram("Misses", result.gamesByMisses, mostMisses, (misses) => (misses === settings.lives ? "var(--loss)" : color))}
${result.wins > 0 ? histogram("Guesses to win", result.winsByGuesses, mostGuesses, () => color) : html`<p class="soft">No game won.</p>`}
<p><b>Hardest words:</b> ${result.hardestWords.join(", ")}</p>
${result.forfeits > 0 && forfeits(result)}</section>\n`;
  });
}

function reproduction({ results, settings, notes }: Report): Markup {
  const specs = [...new Set(results.map(({ spec }) => spec))];
  const command = benchCommand(specs, settings);
  return html`<h2>Settings to reproduce it</h2>
${command !== null && html`<p><code>${command}</code></p>`}
${command !== null && notes.length > 0 && html`<p class="soft">The notes at the top qualify this: the games shown may not all come from this one command.</p>`}
${definitions([
  ["Secrets", `sha256 ${settings.words.sha256}`],
  ["Known", `sha256 ${settings.known.sha256}`],
])}`;
}

export function render(report: Report): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Hangman benchmark</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<h1>Hangman benchmark</h1>
${definitions(settingLines(report.settings))}
${report.notes.length > 0 && html`<ul class="notes">${items(report.notes)}</ul>`}
<h2>Leaderboard</h2>
${leaderboard(report.results)}
<p class="soft">${LEADERBOARD_CAPTION}</p>
${curves(report)}
${report.comparisons.length > 0 && pairs(report)}
<h2>Each strategy</h2>
<div class="grid">${cards(report)}</div>
${reproduction(report)}
</body>
</html>
`.source;
}
