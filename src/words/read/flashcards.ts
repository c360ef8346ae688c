// Tables that flashcard programs such as Anki export, with settings on top and HTML in the cells.
import type * as Html from "htmlparser2";
import { loadNow } from "../../system/package.js";
import type { Reading } from "../read-options.js";
import { holdsForMost } from "./cells.js";
import { csvRows, findDelimiter } from "./csv.js";
import type { Notes } from "./notes.js";
import { tableOf } from "./rows.js";
import { SAMPLE_SIZE, type Table, type TextRow } from "./table.js";
import type { TextFile } from "./text-lines.js";

const SEPARATORS = new Map(
  Object.entries({ tab: "\t", comma: ",", semicolon: ";", pipe: "|", colon: ":" }),
);
const SETTINGS = /^(#[a-z ]+:.*\n){1,20}/;
/** Anki says which column holds each of these, as in `#deck column:3`. */
const RESERVED = ["guid", "notetype", "deck", "tags"];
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
function hasFormattedCells({ text, sample, isTableFile }: TextFile): boolean {
  const isTable = isTableFile || holdsForMost(sample, (line) => /[\t|]/.test(line));
  return isTable && !PAGE_START.test(sample[0] ?? "") && FORMATTING.test(text);
}

/** The table of cards as plain text, if the text is such an export. */
export function flashcardTable(file: TextFile, reading: Reading, notes: Notes): Table | undefined {
  const { text } = file;
  const settings = SETTINGS.exec(text)?.[0] ?? "";
  const setting = (name: string): string | undefined =>
    RegExp(`^#${name}: ?(.+)`, "m").exec(settings)?.[1];
  const [separator, html] = [setting("separator")?.toLowerCase(), setting("html")?.trim()];
  const declared = [...SEPARATORS].find((forms) => forms.includes(separator ?? ""))?.[1];
  const hasHtml = html ? /^true$/i.test(html) : hasFormattedCells(file);
  const [guid, ...others] = RESERVED.map((name) => Number(setting(`${name} column`)) - 1);
  const reserved = [guid, ...others].filter((column) => column >= 0 && column < SAMPLE_SIZE);
  if (!declared && !hasHtml && reserved.length === 0) return undefined;
  // Blank lines keep the line numbers right.
  const cards = settings.replace(/.+/g, "") + text.slice(settings.length);
  const delimiter = declared ?? findDelimiter(cards.replace(/&#?\w+;/g, "_")) ?? "\t";
  function* rows(): Generator<TextRow> {
    for (const { cells, place } of csvRows(cards, delimiter, reading.listFormat === "csv")) {
      // A guid is random characters, which may look like a comment.
      const shown = cells.map((cell, at) => (at === guid ? "" : hasHtml ? plainText(cell) : cell));
      yield { cells: shown, place };
    }
  }
  const names = setting("columns")?.split(delimiter);
  const header = reading.header ?? (names || reserved.length > 0 ? "no" : undefined);
  const table = tableOf(rows(), { ...reading, header }, notes);
  const mayHaveHeader = !settings && table.mayHaveHeader;
  return { ...table, headings: table.headings ?? names, reserved, mayHaveHeader };
}
