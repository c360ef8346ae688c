import type { Report } from "../results/report.js";
import { printable } from "../system/text.js";
import type { Block, Section, Table } from "./blocks.js";
import { documentSections, TITLE } from "./sections.js";

const LONGEST_NAME = 40;
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

export function escapeMarkdown(text: string): string {
  return printable(text)
    .replace(/[\\`*_[\]|~$@#]|:(?=\/\/)|(?<=www)\.|^[-+]|(?<=^\d+)[.)](?= )/g, "\\$&")
    .replace(/[&<>]/g, (character) => ENTITIES[character]);
}

function drawTable({ rows, alignment }: Table): string {
  const [headings, ...body] = rows.map((row) => row.map(({ text }) => escapeMarkdown(text)));
  const rule = headings.map((_, column) => (alignment[column] === "l" ? ":--" : "--:"));
  return [headings, rule, ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

const bullets = (items: readonly string[]): string =>
  items.map((item) => `- ${escapeMarkdown(item)}`).join("\n");

function draw(block: Block): string {
  switch (block.kind) {
    case "text":
      return escapeMarkdown(block.text);
    case "list":
      return bullets(block.items);
    case "terms":
      return bullets(block.terms.map((term) => term.join(": ")));
    case "command":
      // Escaped text, not code, which the command's own backticks could close.
      return `> ${escapeMarkdown(block.text)}`;
    case "cards":
      return block.cards.map((card) => drawSection(card, "###")).join("\n\n");
    case "table":
      return drawTable(block);
    case "chart":
      return block.table ? drawTable(block.table) : "";
  }
}

const drawSection = ({ title, blocks }: Section, level: string): string =>
  [title && `${level} ${escapeMarkdown(title)}`, ...blocks.map(draw)].filter(Boolean).join("\n\n");

export function render(report: Report): string {
  const sections = documentSections(report, LONGEST_NAME);
  return `# ${TITLE}\n\n${sections.map((each) => drawSection(each, "##")).join("\n\n")}\n`;
}
