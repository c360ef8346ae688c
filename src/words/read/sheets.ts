// Which sheet of a workbook to read. The library that reads the cells does not say which are hidden.
import { strFromU8, type Unzipped } from "fflate";
import { Parser } from "htmlparser2";
import { quote, truncate } from "../../system/text.js";
import { MAX_DEPTH } from "../limits.js";
import type { Reading } from "../read-options.js";
import { badList, overLimit } from "./list-errors.js";

export interface Sheet {
  readonly name: string;
  /** Its place among all the sheets, counted from 1. */
  readonly place: number;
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

export function listSheets(parts: Unzipped): Sheet[] {
  const worksheetParts = new Map(
    elementsIn(parts["xl/_rels/workbook.xml.rels"], "Relationship")
      .filter(({ Type }) => Type?.endsWith("/worksheet"))
      .map(({ Id, Target = "" }) => [Id, Target[0] === "/" ? Target.slice(1) : `xl/${Target}`]),
  );
  let tabs = 0;
  return elementsIn(parts["xl/workbook.xml"], "sheet").map(({ name = "", state, id }, at) => ({
    name,
    place: at + 1,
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

/** A name comes before a number, since a sheet may be called "2". */
function findSheet(sheets: readonly Sheet[], asked: string): Sheet | undefined {
  const keyOf = (name: string): string => name.trim().toLowerCase().normalize("NFC");
  return (
    sheets.find(({ name }) => name === asked) ??
    sheets.find(({ name }) => keyOf(truncate(name, 100)) === keyOf(asked)) ??
    sheets.find(({ tab }) => tab === Number(asked))
  );
}

/** The sheet that was asked for, or else the first visible worksheet. */
export function chooseSheet(sheets: readonly Sheet[], { sheet, keepsNonWords }: Reading): Sheet {
  const worksheets = sheets.filter(({ part }) => part);
  if (worksheets.length === 0)
    throw badList("It has no sheet of cells. Give a workbook that holds the words.");
  const chosen =
    sheet === undefined
      ? worksheets.find(({ tab }) => tab || keepsNonWords)
      : findSheet(sheets, sheet);
  if (chosen?.part) return chosen;
  const missing = sheet === undefined ? "visible worksheet" : `sheet ${quote(sheet)}`;
  const problem = chosen
    ? `The sheet ${quote(chosen.name)} has no cells.`
    : `It has no ${missing}.`;
  throw badList(`${problem} Choose with --sheet, by name or number: ${describe(worksheets)}.`);
}

/** Names the visible worksheets that were not read, if there are any. */
export function otherSheetsNote(sheets: readonly Sheet[], chosen: Sheet): string | undefined {
  const others = sheets.filter((sheet) => sheet !== chosen && sheet.tab && sheet.part);
  if (others.length === 0) return undefined;
  return `Only the sheet ${quote(chosen.name)} was read. To read another, use --sheet with its name or number: ${describe(others)}.`;
}
