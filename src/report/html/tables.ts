import { loserOf } from "../../results/ranking.js";
import type { Report, StrategyResult } from "../../results/report.js";
import { LEADERBOARD_HEADINGS, leaderboardRow, lengthRows, points, verdict } from "../wording.js";
import { intervalChart } from "./charts.js";
import { html, type Markup } from "./markup.js";
import { colorOf } from "./style.js";

export function labelled(name: string, place: number): Markup {
  return html`<span class="label"><span class="dot" style="background:${colorOf(place)}"></span>${name}</span>`;
}

const cells = (texts: readonly string[]): Markup[] => texts.map((text) => html`<td>${text}</td>`);
const headings = (texts: readonly (string | number)[]): Markup[] =>
  texts.map((text) => html`<th>${text}</th>`);

function table(heading: Markup, rows: readonly Markup[], kind = ""): Markup {
  return html`<div class="scroll"><table class="${kind}"><thead><tr>${heading}</tr></thead>
<tbody>${rows.map((row) => html`<tr>${row}</tr>\n`)}</tbody></table></div>`;
}

export function leaderboard(results: readonly StrategyResult[]): Markup {
  const [rankHeading, nameHeading, rateHeading, ...otherHeadings] = LEADERBOARD_HEADINGS;
  const rows = results.map((result, place) => {
    const [rank, name, rate, ...others] = leaderboardRow(result);
    return html`<td>${rank}</td><th class="name">${labelled(name, place)}</th><td><b>${rate}</b></td><td class="range">${intervalChart(result, place)}</td>${cells(others)}`;
  });
  const heading = html`<th>${rankHeading}</th><th class="name">${nameHeading}</th><th>${rateHeading}</th><th class="range"></th>${headings(otherHeadings)}`;
  return table(heading, rows, "board");
}

export function lengthTable(results: readonly StrategyResult[]): Markup {
  const byLength = lengthRows(results);
  const rows = results.map(
    ({ strategy }, place) =>
      html`<th class="name">${labelled(strategy, place)}</th>${cells(byLength.map((row) => row[place + 1]))}`,
  );
  return table(
    html`<th class="name">Length</th>${headings(byLength.map(([length]) => length))}`,
    rows,
  );
}

/** Columns go by number, since thirty names would not fit across. */
export function headToHead({ results, comparisons }: Report): Markup {
  function cell(row: string, column: string): Markup {
    const pair = comparisons.find(
      ({ a, b }) => (a === row && b === column) || (a === column && b === row),
    );
    if (pair === undefined) return html`<td class="soft">·</td>`;
    const lead = pair.a === row ? pair.difference : -pair.difference;
    const loser = loserOf(pair);
    const text = `${lead > 0 ? "+" : lead < 0 ? "−" : ""}${points(lead)}`;
    const kind = loser === undefined ? "soft" : loser === row ? "behind" : "ahead";
    return html`<td class="${kind}" title="${verdict(pair)}">${loser === undefined ? `(${text})` : text}</td>`;
  }
  const names = results.map(({ strategy }) => strategy);
  const rows = names.map(
    (row, place) =>
      html`<th class="name"><span class="label">${place + 1}. ${row}</span></th>${names.map((column) => cell(row, column))}`,
  );
  return table(
    html`<th class="name">against</th>${headings(names.map((_, place) => `${place + 1}.`))}`,
    rows,
  );
}
