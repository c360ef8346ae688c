// Tables that flashcard programs such as Anki export, with settings on top and HTML in the cells.
import type * as Html from "htmlparser2";
import { loadNow } from "../../system/package.js";
import { findDelimiter, tableOf } from "./csv.js";
import type { RowSource } from "./table.js";
import { holdsForMost, type Line } from "./text-lines.js";

const SEPARATORS = new Map(
  Object.entries({ tab: "\t", comma: ",", semicolon: ";", pipe: "|", colon: ":" }),
);
const SETTINGS = /^(#[a-z ]+:.*\n){1,20}/;
const FORMATTING = /<\/(b|i|u|em|strong|span|font|div|p|a)>|<br ?\/?>|<img |&nbsp;/i;
const PAGE_START = /^<(?!(b|i|u|em|strong|span|font|div|p|a|br|img)[\s/>])/i;
const LINE_BREAK_TAG = /^(br|hr|div|p|li|td|tr)$/;

/** The parser takes quadratic time on tags that are never closed, and no word has this many. */
const MOST_TAGS = 1000;

function textOfHtml(html: string): string {
  if (!/[<&]/.test(html) || html.split("<", MOST_TAGS).length === MOST_TAGS) return html;
  const { Parser }: typeof Html = loadNow("htmlparser2");
  const parts: string[] = [];
  const onTag = (name: string): unknown => parts.push(LINE_BREAK_TAG.test(name) ? " " : "");
  new Parser({ ontext: (text) => parts.push(text), onopentag: onTag, onclosetag: onTag }).end(html);
  return parts.join("");
}

const plainText = (cell: string): string =>
  textOfHtml(cell)
    .replace(/\[sound:[^[\]]*\]/g, "")
    .replace(/\s+/g, " ")
    .trim();

/** Without its settings, an export is a table that has some formatting and is no web page. */
function hasFormattedCells(text: string, sample: readonly Line[], isTableFile: boolean): boolean {
  const isTable = isTableFile || holdsForMost(sample, (line) => /[\t|]/.test(line.text));
  return isTable && !PAGE_START.test(sample[0]?.text ?? "") && FORMATTING.test(text);
}

/** The table of cards as plain text, if the text is such an export. */
export function flashcardTable(
  text: string,
  sample: readonly Line[],
  { isTableFile, trustsQuotes }: { isTableFile: boolean; trustsQuotes: boolean },
): RowSource | undefined {
  const settings = SETTINGS.exec(text)?.[0] ?? "";
  const valueFor = (name: string): string | undefined =>
    RegExp(`^#${name}: ?(.+)`, "m").exec(settings)?.[1].toLowerCase();
  const [separator, html] = [valueFor("separator"), valueFor("html")?.trim()];
  const declared = [...SEPARATORS].find((forms) => forms.includes(separator ?? ""))?.[1];
  const hasHtml = html ? html === "true" : hasFormattedCells(text, sample, isTableFile);
  if (!declared && !hasHtml) return undefined;
  // A comment can still give a table its headings. Blank lines keep the line numbers right.
  const top = settings.replace(/^#(?:columns:(.*)|.*)/gm, (_, names) =>
    names ? `# ${names}` : "",
  );
  const cards = top + text.slice(settings.length);
  const delimiter = declared ?? findDelimiter(cards.replace(/&#?\w+;/g, "_")) ?? "\t";
  const table = tableOf(cards, delimiter, { trustsQuotes });
  if (!hasHtml) return table;
  return (onRow, isSample) =>
    table(({ cells, line }) => onRow({ cells: cells.map(plainText), line }), isSample);
}
