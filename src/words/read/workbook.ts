// One sheet of an .xlsx file. The library that reads the cells does not say which sheets are hidden.
import { strFromU8, type Unzipped, unzipSync, zipSync } from "fflate";
import { Parser } from "htmlparser2";
import { readSheet } from "read-excel-file/universal";
import { HangmanError } from "../../system/errors.js";
import { formatNumber, pluralize, quote, truncate } from "../../system/text.js";
import { MAX_CELLS, MAX_DEPTH, MAX_STRUCTURED_BYTES } from "../limits.js";
import { namesSame } from "./headings.js";
import { badList, checkBytes, checkCount, overLimit } from "./list-errors.js";
import type { Notes } from "./notes.js";
import type { TextRow } from "./table.js";

interface Sheet {
  readonly name: string;
  /** Its place among the tabs that a person sees, counted from 1. A hidden sheet has none. */
  readonly tab: number | undefined;
  /** The part of the zip file that holds its cells. A chart has none. */
  readonly part: string | undefined;
}

type Attributes = Record<string, string | undefined>;

const withoutPrefix = (name: string): string => name.slice(name.indexOf(":") + 1);

/** The attributes of each element with this name. */
function elementsIn(xml: Uint8Array, name: string): Attributes[] {
  const elements: Attributes[] = [];
  let depth = 0;
  const onopentag = (tag: string, attributes: Attributes): void => {
    // The parser takes quadratic time on deep nesting.
    if (++depth > MAX_DEPTH) throw overLimit(`${MAX_DEPTH} levels of nesting`);
    if (withoutPrefix(tag) !== name) return;
    const entries = Object.entries(attributes).map(([key, value]) => [withoutPrefix(key), value]);
    elements.push(Object.fromEntries(entries));
  };
  new Parser({ onopentag, onclosetag: () => depth-- }, { xmlMode: true }).end(strFromU8(xml));
  return elements;
}

function listSheets(parts: Unzipped): Sheet[] {
  const worksheetParts = new Map(
    elementsIn(parts["xl/_rels/workbook.xml.rels"], "Relationship")
      .filter(({ Type }) => Type?.endsWith("/worksheet"))
      .map(({ Id, Target = "" }) => [Id, Target[0] === "/" ? Target.slice(1) : `xl/${Target}`]),
  );
  let tabs = 0;
  return elementsIn(parts["xl/workbook.xml"], "sheet").map(({ name = "", state, id }) => ({
    name,
    tab: state === "hidden" || state === "veryHidden" ? undefined : ++tabs,
    part: worksheetParts.get(id),
  }));
}

const MOST_NAMED = 12;

/** `1 "Cover", 2 "Words", "Lookups" (hidden)`, as `--sheet` takes them. */
function describe(sheets: readonly Sheet[]): string {
  const names = sheets.slice(0, MOST_NAMED).map(({ name, tab }) => {
    const quoted = quote(truncate(name, 31));
    return tab ? `${tab} ${quoted}` : `${quoted} (hidden)`;
  });
  return `${names.join(", ")}${sheets.length > MOST_NAMED ? ", …" : ""}`;
}

/** The sheet that was asked for, or else the first visible worksheet. */
function chooseSheet(sheets: readonly Sheet[], sheet: string | undefined): Sheet {
  const worksheets = sheets.filter(({ part }) => part);
  if (worksheets.length === 0)
    throw badList("It has no sheet of cells. Give a workbook that holds the words.");
  // A name comes before a number, since a sheet may be called "2".
  const chosen =
    sheets.find(({ name }) => name === sheet) ??
    sheets.find(({ name }) => namesSame(name, sheet)) ??
    sheets.find(({ tab, part }) => (sheet === undefined ? tab && part : tab === Number(sheet)));
  if (chosen?.part) return chosen;
  const missing = sheet === undefined ? "visible worksheet" : `sheet ${quote(sheet)}`;
  const problem = chosen
    ? `The sheet ${quote(chosen.name)} has no cells.`
    : `It has no ${missing}.`;
  throw badList(`${problem} Choose with --sheet, by name or number: ${describe(worksheets)}.`);
}

const EXCEL_ROWS = 2 ** 20;

/** The library fills in every cell up to the furthest, so two cells far apart can fill the heap. */
function checkExtent(xml: string): void {
  checkCount(xml, /<(\w+:)?row\b/g, EXCEL_ROWS, "rows in a sheet");
  const filledUpTo = xml.lastIndexOf("c>");
  let [width, height] = [1, 1];
  for (const { 1: letters, 2: row, index } of xml.matchAll(/\sr=["']([A-Z]*)(\d+)/g)) {
    const column = [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
    if (index < filledUpTo) [width, height] = [Math.max(width, column), Math.max(height, +row)];
    if (+row > EXCEL_ROWS) throw overLimit(`${formatNumber(EXCEL_ROWS)} rows in a sheet`);
    if (width * height > MAX_CELLS) throw overLimit(`${formatNumber(MAX_CELLS)} cells in a sheet`);
  }
}

function unpackWithinLimits(bytes: Buffer): Unzipped {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (!/\.(xml|rels)$/.test(name)) return false;
      size += originalSize;
      checkBytes(size, MAX_STRUCTURED_BYTES, "once unpacked");
      return true;
    },
  });
  for (const part of Object.values(parts)) checkExtent(strFromU8(part));
  return parts;
}

/** What a date alone, or a time of day alone, is padded with. */
const PADDING = /^1899-12-30T|(T00:00:00)?\.000Z$/g;
const textOf = (cell: unknown): string =>
  cell instanceof Date ? String(cell.toJSON()).replace(PADDING, "") : String(cell ?? "");

/** A formula that a script wrote has no value yet. One whose value is "" has the type "str". */
const FORMULA_WITHOUT_VALUE =
  /<c (?![^<>]*t="str")[^<>]*><f[^<>]*>(?:[^<>]*<\/f>)?(?!<v>[^<]|<\/f>|[^<])/g;

export async function sheetRows(bytes: Buffer, notes: Notes, asked?: string): Promise<TextRow[]> {
  try {
    const parts = unpackWithinLimits(bytes);
    const sheets = listSheets(parts);
    const chosen = chooseSheet(sheets, asked);
    // The checked parts are packed again, so that the library reads nothing else.
    const rows = await readSheet(
      new Blob([zipSync(parts, { level: 0 })]),
      sheets.indexOf(chosen) + 1,
    );
    const others = sheets.filter((sheet) => sheet !== chosen && sheet.tab && sheet.part);
    if (asked === undefined && others.length > 0)
      notes.add(
        `Only the sheet ${quote(chosen.name)} was read. To read another, use --sheet with its name or number: ${describe(others)}.`,
      );
    const formulas = strFromU8(parts[chosen.part ?? ""]).match(FORMULA_WITHOUT_VALUE)?.length;
    if (formulas)
      notes.add(
        `It has ${pluralize(formulas, "formula")} with no stored value. To fill in such cells, open the file in a spreadsheet program and save it.`,
      );
    if (rows.length === 0) throw badList(`Its sheet ${quote(chosen.name)} is empty.`);
    const all = rows.map((row, at) => ({ cells: row.map(textOf), place: at + 1 }));
    return all.filter(({ cells }) => cells.some(Boolean));
  } catch (thrown) {
    if (thrown instanceof HangmanError) throw thrown;
    throw badList(
      "It is a zip file, but not a readable .xlsx spreadsheet. Unpack it, or save it as CSV.",
    );
  }
}
