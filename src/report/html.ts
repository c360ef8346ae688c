import escapeHtml from "escape-html";
import type { Report } from "../results/report.js";
import { sumOf } from "../results/statistics.js";
import { printable } from "../system/text.js";
import type { Block, Cell, Chart, Section, Table } from "./blocks.js";
import { svgOf } from "./html/charts.js";
import { CHOSEN_COLORS, colorOf, STYLE } from "./html/style.js";
import { documentSections, TITLE } from "./sections.js";
import { widthOf } from "./terminal.js";

const LONGEST_NAME = 70;

/** HTML that is safe to put in a page as it is. */
class Markup {
  constructor(readonly source: string) {}
}

type Content = Markup | string | number | false | undefined | readonly Content[];

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join("");
  return content === false ? "" : escapeHtml(printable(String(content ?? "")));
}

/** A template in which every value is escaped, unless it is `Markup` itself. */
const html = (parts: TemplateStringsArray, ...values: readonly Content[]): Markup =>
  new Markup(parts.reduce((source, part, at) => source + sourceOf(values[at - 1]) + part));

/** Lets a long name break after its punctuation, so that it need not break inside a word. */
const breakable = (text: string): Markup[] =>
  text.split(/(?<=\S{10}[/\\:,_])(?=\S)/).map((part, at) => html`${at > 0 && html`<wbr>`}${part}`);

const labelled = (name: string, place: number): Markup =>
  html`<span class="label"><span class="dot" style="background:${colorOf(place)}"></span><span>${breakable(name)}</span></span>`;

/** Each cell carries its heading, for the narrow screens on which a table stacks. */
function drawRow(row: readonly Cell[], { rows: [headings], alignment }: Table): Markup {
  const color = colorOf(row.find(({ place }) => place !== undefined)?.place ?? 0);
  const cells = row.map(({ text, place, tone, tooltip, rate }, at) => {
    if (place !== undefined) return html`<th class="name left">${labelled(text, place)}</th>`;
    const [value, low, high] = rate?.map((share) => `${(100 * share).toFixed(1)}%`) ?? [];
    return html`<td class="${tone} ${alignment[at] === "l" && "left"}" data-heading="${headings[at].text}"${tooltip && html` title="${tooltip}"`}>${text}</td>${rate && html`<td class="rate"><div style="--color:${color};--rate:${value};--low:${low};--high:${high}"></div></td>`}`;
  });
  return html`<tr>${cells}</tr>\n`;
}

/** Roughly the pixels that a table's columns need, in a wide font. A long name may wrap. */
function widthNeeded({ rows }: Table): number {
  const widthOfCell = ({ text, rate }: Cell): number =>
    20 + 9 * Math.min(24, widthOf(text)) + (rate ? 130 : 0);
  return sumOf(rows[0].map((_, at) => Math.max(...rows.map((row) => widthOfCell(row[at])))));
}

function drawTable(table: Table): Markup {
  const [headings, ...body] = table.rows;
  const cells = headings.map(
    ({ text }, at) =>
      html`<th class="${table.alignment[at] === "l" && (at > 0 ? "left" : "left name title")}">${breakable(text)}</th>${body[0][at].rate && html`<th></th>`}`,
  );
  return html`<div class="scroll" style="font-size:${widthNeeded(table) / 10}px"><table class="${table.isGrid ? "grid" : "stacks"}"><thead><tr>${cells}</tr></thead>
<tbody>${body.map((row) => drawRow(row, table))}</tbody></table></div>`;
}

function drawChart(chart: Chart): Markup {
  const { mark, series, caption, table } = chart;
  const legend = series.slice(0, CHOSEN_COLORS).map(({ name, place }) => labelled(name, place));
  const faint = series.length - legend.length;
  return html`${new Markup(svgOf(chart))}
${mark === "lines" && html`<p class="legend">${legend}${faint > 0 && html`<span class="soft">and ${faint} more, drawn faintly</span>`}</p>`}
${caption && html`<p class="soft">${caption}</p>`}
${table && html`<details><summary>The figures</summary>${drawTable(table)}</details>`}`;
}

function draw(block: Block): Markup {
  switch (block.kind) {
    case "text":
      return html`<p class="${block.tone}">${breakable(block.text)}</p>`;
    case "list":
      return html`<ul class="${block.tone}">${block.items.map((item) => html`<li>${breakable(item)}</li>`)}</ul>`;
    case "terms":
      return html`<dl>${block.terms.map(([label, text]) => html`<dt>${label}</dt><dd>${text}</dd>`)}</dl>`;
    case "command":
      return html`<code>${block.text}</code>`;
    case "cards":
      return html`<div class="cards">${block.cards.map(({ title, blocks }, place) => html`<section class="card"><h3>${labelled(title, place)}</h3>${blocks.map(draw)}</section>\n`)}</div>`;
    case "table":
      return drawTable(block);
    case "chart":
      return drawChart(block);
  }
}

const drawSection = ({ title, blocks }: Section): Markup =>
  html`<section>${title && html`<h2>${title}</h2>`}${blocks.map(draw)}</section>\n`;

export function render(report: Report): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${TITLE}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<h1>${TITLE}</h1>
<main>${documentSections(report, LONGEST_NAME).map(drawSection)}</main>
</body>
</html>
`.source;
}
