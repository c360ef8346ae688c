import { loserOf } from "../../results/ranking.js";
import type { Comparison, Report, StrategyResult } from "../../results/report.js";
import { leadOf, signed, verdict } from "../wording/verdicts.js";
import { type Grid, leaderboard, ratesByLength } from "../wording.js";
import { intervalChart } from "./charts.js";
import { html, type Markup } from "./markup.js";
import { colorOf } from "./style.js";

/** Lets a long name break after its punctuation, so that it need not break inside a word. */
export function breakable(text: string): Markup[] {
  return text
    .split(/(?<=\S{10}[/\\:,_])(?=\S)/)
    .map((part, at) => html`${at > 0 && html`<wbr>`}${part}`);
}

export function labelled(name: string, place: number): Markup {
  return html`<span class="label"><span class="dot" style="background:${colorOf(place)}"></span><span>${breakable(name)}</span></span>`;
}

const nameCell = (name: string, place: number): Markup =>
  html`<th class="name">${labelled(name, place)}</th>`;
const headingCells = (texts: readonly string[]): Markup[] =>
  texts.map((text) => html`<th>${text}</th>`);
/** Each cell carries its heading, for the narrow screens on which a table stacks. */
const cells = (texts: readonly string[], headings: readonly string[]): Markup[] =>
  texts.map((text, at) => html`<td data-heading="${headings[at]}">${text}</td>`);

function table(heading: Markup, rows: readonly Markup[], kind: string): Markup {
  return html`<div class="scroll"><table class="${kind}"><thead><tr>${heading}</tr></thead>
<tbody>${rows.map((row) => html`<tr>${row}</tr>\n`)}</tbody></table></div>`;
}

export function rankTable(report: Report): Markup {
  const [[rankHeading, nameHeading, ...headings], ...grid] = leaderboard(report);
  const rows = grid.map(([rank, name, ...figures], place) => {
    const [rate, ...others] = cells(figures, headings);
    return html`${cells([rank], [rankHeading])}${nameCell(name, place)}${rate}<td class="range">${intervalChart(report.results[place], place)}</td>${others}`;
  });
  const [rateHeading, ...otherHeadings] = headingCells(headings);
  const heading = html`<th>${rankHeading}</th><th class="name">${nameHeading}</th>${rateHeading}<th class="range"></th>${otherHeadings}`;
  return table(heading, rows, "board stacks");
}

/** A grid whose rows each begin with a strategy's name. */
export function namedTable(
  [[title, ...headings], ...grid]: Grid,
  results: readonly StrategyResult[],
): Markup {
  const places = new Map(results.map(({ strategy }, place) => [strategy, place]));
  const rows = grid.map(
    ([name, ...figures]) =>
      html`${nameCell(name, places.get(name) ?? 0)}${cells(figures, headings)}`,
  );
  return html`<h3>${breakable(title)}</h3>${table(html`<th></th>${headingCells(headings)}`, rows, "stacks")}`;
}

export function lengthTable(results: readonly StrategyResult[]): Markup {
  const [[title, sizeTitle], ...byLength] = ratesByLength(results);
  const across = (column: number): Markup[] => byLength.map((row) => html`<td>${row[column]}</td>`);
  const rows = results.map(
    ({ strategy }, place) => html`${nameCell(strategy, place)}${across(place + 2)}`,
  );
  return table(
    html`<th class="name">${title}</th>${headingCells(byLength.map(([length]) => length))}`,
    [html`<th class="name">${sizeTitle}</th>${across(1)}`, ...rows],
    "dense",
  );
}

function pairCell(row: string, pair: Comparison | undefined): Markup {
  if (pair === undefined) return html`<td class="soft">·</td>`;
  const loser = loserOf(pair);
  const text = signed(leadOf(row, pair));
  const kind = loser === undefined ? "soft" : loser === row ? "behind" : "ahead";
  return html`<td class="${kind}" title="${verdict(pair)}">${loser === undefined ? `(${text})` : text}</td>`;
}

/** Columns go by number, since thirty names would not fit across. */
export function matrix(names: readonly string[], comparisons: readonly Comparison[]): Markup {
  const rivals = new Map(names.map((name) => [name, new Map<string, Comparison>()]));
  for (const pair of comparisons) {
    rivals.get(pair.a)?.set(pair.b, pair);
    rivals.get(pair.b)?.set(pair.a, pair);
  }
  const rows = names.map(
    (row, place) =>
      html`${nameCell(`${place + 1}. ${row}`, place)}${names.map((column) => pairCell(row, rivals.get(row)?.get(column)))}`,
  );
  const numbers = headingCells(names.map((_, place) => `${place + 1}.`));
  return table(html`<th class="name">against</th>${numbers}`, rows, "dense");
}
