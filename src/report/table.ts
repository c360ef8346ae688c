import type { Report } from "../results/report.js";
import { printable } from "../system/text.js";
import type { Block, Cell, Section, Table } from "./blocks.js";
import type { FormatOptions } from "./formats.js";
import { forDisplay } from "./sections/names.js";
import { briefSections, fullSections } from "./sections.js";
import { gridLines, joinBlocks, paragraph } from "./table/layout.js";
import { bar, type Colors, colorsIf, columns, SCREEN_WIDTH, widthOf } from "./terminal.js";

/** A terminal of 24 lines, less one for the prompt. */
const SCREEN_HEIGHT = 23;
const LONGEST_NAME = 36;
const BAR_WIDTH = 14;

function drawCell({ text, bar: share, tone }: Cell, colors: Colors): string {
  if (share === undefined) return text;
  return `${text} ${(tone === "bad" ? colors.red : colors.cyan)(bar(share, BAR_WIDTH))}`;
}

/** A table that is too wide loses its optional columns, and is then split if it may be. */
function drawTable({ rows, alignment, repeats, optional = [] }: Table, colors: Colors): string[] {
  const texts = rows.map((row) => row.map((cell) => drawCell(cell, colors)));
  const gridOf = (part: number[], grid = texts): string[][] =>
    grid.map((row) => part.map((at) => row[at]));
  const fits = (part: number[], grid = texts): boolean =>
    widthOf(columns(gridOf(part, grid), "r")[0]) <= SCREEN_WIDTH;
  // A long name gets a line of its own, and so is no reason to split.
  const cut = texts.map((row) =>
    row.map((it, at) => (alignment[at] === "l" ? it.slice(0, 20) : it)),
  );
  let shown = [...texts[0].keys()];
  for (const heading of optional)
    if (!fits(shown)) shown = shown.filter((at) => texts[0][at] !== heading);
  const repeated = shown.slice(0, repeats);
  const parts = [[...repeated]];
  for (const at of shown.slice(repeated.length)) {
    const last = parts[parts.length - 1];
    if (last.length === repeats || fits([...last, at], cut)) last.push(at);
    else parts.push([...repeated, at]);
  }
  const areGreen = rows.slice(1).map(([first]) => first.tone === "good");
  return parts.flatMap((part, index) => {
    const aligned = part.map((at) => alignment[at] ?? "r").join("");
    return [...(index > 0 ? [""] : []), ...gridLines(gridOf(part), aligned, colors, areGreen)];
  });
}

function draw(block: Block, colors: Colors, indent = ""): string[] {
  const paints = { lead: colors.bold, soft: colors.dim, warning: colors.yellow };
  switch (block.kind) {
    case "text":
    case "list":
      return (block.kind === "text" ? [block.text] : block.items)
        .flatMap((text) =>
          paragraph(text, indent, block.kind === "text" && !indent ? "" : `${indent}  `),
        )
        .map((line) => (block.tone ? paints[block.tone](line) : line));
    case "terms":
      return block.terms.flatMap(([label, text]) =>
        paragraph(text, label.padEnd(9), " ".repeat(9)),
      );
    case "command":
      // It is not wrapped, so that it can be pasted.
      return [colors.dim(indent + indent + printable(block.text))];
    case "cards":
      return block.cards.flatMap(({ title, blocks }) => [
        title,
        ...blocks.flatMap((each) => draw(each, colors, "  ")),
      ]);
    case "table":
      return drawTable(block, colors);
    case "chart":
      return block.table ? drawTable(block.table, colors) : [];
  }
}

export function render(whole: Report, { color, details }: FormatOptions): string {
  const [report, colors] = [forDisplay(whole, LONGEST_NAME), colorsIf(color)];
  const linesOf = ({ title, blocks }: Section): string[] => [
    ...(title ? [colors.bold(title)] : []),
    ...blocks.flatMap((block) => draw(block, colors)),
  ];
  if (details) return joinBlocks(fullSections(report).map(linesOf));
  // The fullest layout that fits the screen. If none fits, the fullest of all.
  const [roomy, tight] = [false, true].map((is) => briefSections(report, is).map(linesOf));
  const layouts = [joinBlocks(roomy), joinBlocks(tight), joinBlocks(tight, "")];
  return layouts.find((text) => text.split("\n").length - 1 <= SCREEN_HEIGHT) ?? layouts[0];
}
