import type Iconv from "iconv-lite";
import { badOption, messageOf } from "../system/errors.js";
import { loadNow } from "../system/package.js";
import { quote } from "../system/text.js";
import type { DetailRequest } from "./details.js";
import { checkLocale, type Spelling } from "./spelling.js";

export const LIST_FORMATS = ["lines", "csv", "json", "yaml"] as const;
/** `--column all` reads every cell. */
export const EVERY_COLUMN = "all";

export interface ReadOptions extends Spelling {
  /** The column or key that holds the words: a name, a number from 1, or `"all"`. Default: the obvious one. */
  readonly column?: string | number;
  /** Whether the first row holds headings. Default: it does if it has a known heading, or text above numbers. */
  readonly header?: "yes" | "no" | boolean;
  /** The column or field that holds each word's category, and so not the words. Default: one headed so. */
  readonly categoryColumn?: string | number;
  /** The sheet of a workbook: a name, or a number from 1. Default: the first visible worksheet. */
  readonly sheet?: string | number;
  /** Default: a guess from the file's content and name. */
  readonly listFormat?: (typeof LIST_FORMATS)[number];
  /** Such as `"windows-1251"`. Default: that of a Hunspell `.aff` beside the file, else UTF-8. */
  readonly encoding?: string;
  /** Keeps only the entries that match as written. Default: all. */
  readonly match?: string | RegExp;
}

/** The checked `ReadOptions`, as plain data. Options that were not given are absent. */
export interface Reading extends ReadOptions {
  readonly header?: "yes" | "no";
  readonly categoryColumn?: string;
  readonly column?: string;
  readonly sheet?: string;
  readonly match?: string;
  readonly matchFlags?: string;
  /** Whether to keep each word's other columns, which takes memory. */
  readonly keepsColumns?: boolean;
  /** Given if the words' categories and clues are wanted. */
  readonly details?: DetailRequest;
}

function checkHeader(header: unknown): "yes" | "no" {
  if (typeof header === "boolean") return header ? "yes" : "no";
  if (header === "yes" || header === "no") return header;
  throw badOption(`--header takes yes or no, not ${quote(String(header))}.`);
}

/** `source` says where the name came from, for the error message. */
export function checkEncoding(name: string, source: string): string {
  const iconv: typeof Iconv = loadNow("iconv-lite");
  if (iconv.encodingExists(name)) return name;
  throw badOption(
    `${source} names an unknown encoding, ${quote(String(name))}. Set --encoding to one such as utf-8, windows-1251 or iso-8859-2.`,
  );
}

export function matcherOf({ match, matchFlags }: Reading): RegExp | undefined {
  if (match === undefined) return undefined;
  try {
    return new RegExp(match, matchFlags ?? "u");
  } catch (thrown) {
    // Unicode mode is needed for \p{L}, but it rejects common escapes such as \- and \'.
    if (matchFlags === undefined && !/\\p/i.test(match))
      return matcherOf({ match, matchFlags: "" });
    throw badOption(`--match: ${messageOf(thrown)}. Write it as in '^[a-z]+$'.`);
  }
}

export function checkReading({
  column,
  header,
  categoryColumn,
  sheet,
  listFormat,
  encoding,
  match,
  locale,
  foldAccents,
}: ReadOptions): Reading {
  if (listFormat !== undefined && !LIST_FORMATS.includes(listFormat)) {
    throw badOption(
      `--list-format takes ${LIST_FORMATS.join(", ")}, not ${quote(String(listFormat))}.`,
    );
  }
  const reading: Reading = {
    ...(column !== undefined && { column: String(column) }),
    ...(header !== undefined && { header: checkHeader(header) }),
    ...(categoryColumn !== undefined && { categoryColumn: String(categoryColumn) }),
    ...(sheet !== undefined && { sheet: String(sheet) }),
    ...(listFormat !== undefined && { listFormat }),
    ...(encoding !== undefined && { encoding: checkEncoding(encoding, "--encoding") }),
    ...(match instanceof RegExp
      ? { match: match.source, matchFlags: match.flags.replace(/[gy]/g, "") }
      : match !== undefined && { match }),
    ...(locale && { locale: checkLocale(locale, "--locale") }),
    ...(foldAccents && { foldAccents: true }),
  };
  matcherOf(reading);
  return reading;
}
