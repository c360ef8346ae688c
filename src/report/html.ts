import { benchCommand } from "../results/commands.js";
import type { Report, StrategyResult } from "../results/report.js";
import {
  BOLD_LINES,
  histogram,
  lengthChart,
  sharedScale,
  withinMissesChart,
} from "./html/charts.js";
import { html, Markup } from "./html/markup.js";
import { colorOf, STYLE } from "./html/style.js";
import { breakable, labelled, lengthTable, matrix, namedTable, rankTable } from "./html/tables.js";
import { type DisplayReport, forDisplay } from "./wording/display-report.js";
import { describeForfeit, forfeitCounts, shownForfeits } from "./wording/forfeits.js";
import { againstOne, exclusiveWins, headline, verdicts } from "./wording/verdicts.js";
import {
  countLines,
  describeHardest,
  guessTimes,
  leaderboardCaption,
  settingLines,
} from "./wording.js";

const LONGEST_NAME = 70;
/** The table of pairs grows with the square of the number of strategies, so it is capped. */
const MOST_IN_MATRIX = 30;

const list = (texts: readonly string[], kind = ""): Markup | false =>
  texts.length > 0 &&
  html`<ul class="${kind}">${texts.map((text) => html`<li>${breakable(text)}</li>`)}</ul>`;
const definitions = (lines: readonly [string, string][]): Markup =>
  html`<dl>${lines.map(([label, text]) => html`<dt>${label}</dt><dd>${text}</dd>`)}</dl>`;

function lineCharts({ results }: Report): Markup {
  const legend = results
    .slice(0, BOLD_LINES)
    .map(({ strategy }, place) => labelled(strategy, place));
  const faint = results.length - legend.length;
  return html`<p class="legend">${legend}${faint > 0 && html`<span class="soft">and ${faint} more, drawn faintly</span>`}</p>
<div class="pair">
<section><h2>Win rate by word length</h2>${lengthChart(results)}<p class="soft">Lengths with few words share a point.</p></section>
<section><h2>Win rate by misses allowed</h2>${withinMissesChart(results)}</section>
</div>
<details><summary>Every length as a table, with its number of words</summary>${lengthTable(results)}</details>`;
}

function everyPair({ results, comparisons }: Report): Markup {
  const names = results.slice(0, MOST_IN_MATRIX).map(({ strategy }) => strategy);
  const title =
    names.length < results.length ? ` of the best ${names.length}; the JSON has all` : "";
  return html`<details ${names.length <= BOLD_LINES && "open"}><summary>Every pair${title}</summary>
<p class="soft">Each cell is the row's win rate minus the column's, in percentage points, on the words that both played. Brackets mean no detectable difference (exact sign test, Holm's correction, 5%).</p>
${matrix(names, comparisons)}</details>`;
}

function pairs(report: Report): Markup {
  const { results, baseline, comparisons } = report;
  return html`<h2>Head to head</h2>
${comparisons.length <= 3 ? list(verdicts(report)) : namedTable(againstOne(report), results)}
${comparisons.length > 1 && html`<p class="soft">Verdicts are corrected for the number of pairs tested. Intervals are not, so one may exclude 0 even where no difference was detected.</p>`}
${exclusiveWins(report, 200).map(([label, words]) => html`<p><b>${breakable(label)}:</b> ${words}</p>`)}
${baseline === undefined && results.length > 2 && everyPair(report)}`;
}

function costs(report: Report): Markup | false {
  const [times, counts] = [guessTimes(report), countLines(report)];
  if (times.length + counts.length === 0) return false;
  return html`<h2>Cost</h2>${times.length > 0 && namedTable(times, report.results)}${list(counts)}`;
}

function forfeits(result: StrategyResult): Markup {
  const examples = shownForfeits(result).map(
    (example) =>
      html`<p>${describeForfeit(example)}</p>${example.replay !== null && html`<code>${example.replay}</code>`}`,
  );
  return html`<p><b>Forfeits:</b> ${forfeitCounts(result)}</p>${examples}`;
}

function cards({ results, settings }: Report): Markup[] {
  const missScale = sharedScale(results.map(({ gamesByMisses }) => gamesByMisses));
  const guessScale = sharedScale(results.map(({ winsByGuesses }) => winsByGuesses));
  return results.map((result, place) => {
    const color = colorOf(place);
    return html`<section class="card"><h3>${labelled(result.strategy, place)}</h3>
${histogram("Misses", result.gamesByMisses, missScale, (misses) => (misses === settings.lives ? "var(--loss)" : color))}
${result.wins > 0 ? histogram("Guesses to win", result.winsByGuesses, guessScale, () => color) : html`<p class="soft">No game won.</p>`}
<p><b>Hardest words:</b> ${describeHardest(result)}</p>
${result.forfeits > 0 && forfeits(result)}</section>\n`;
  });
}

function reproduction({ results, settings, baseline, notes }: Report): Markup {
  const specs = [...new Set(results.map(({ spec }) => spec))];
  const command = benchCommand(
    specs,
    settings,
    results.find(({ strategy }) => strategy === baseline)?.spec,
  );
  const lists = { Secrets: settings.words, Known: settings.known, Weights: settings.weights };
  return html`<h2>Settings to reproduce it</h2>
${command !== null && html`<p><code>${command}</code></p>`}
${command !== null && notes.length > 0 && html`<p class="soft">See the notes at the top: the games shown may not all come from this one command.</p>`}
${definitions(Object.entries(lists).flatMap(([label, used]) => (used ? [[label, `sha256 ${used.sha256}`]] : [])))}`;
}

function resultSections(report: DisplayReport): Markup {
  return html`<h2>Leaderboard</h2>
${rankTable(report)}
<p class="soft">${leaderboardCaption(report.settings)}</p>
${list(report.fullNames, "soft")}
${lineCharts(report)}
${report.comparisons.length > 0 && pairs(report)}
${costs(report)}
<h2>Each strategy</h2>
<div class="grid">${cards(report)}</div>`;
}

export function render(whole: Report): string {
  const report = forDisplay(whole, LONGEST_NAME);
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
<p class="verdict">${breakable(headline(report))}</p>
${definitions(settingLines(report))}
${list(report.notes, "notes")}
${report.unstarted.length > 0 && html`<h2>Could not be run</h2>${list(report.unstarted, "unstarted")}`}
${report.results.length > 0 && resultSections(report)}
${reproduction(whole)}
</body>
</html>
`.source;
}
