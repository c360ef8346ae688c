import { render as renderJson } from "../report/json.js";
import { columns, wrap } from "../report/terminal.js";
import { csvSheet } from "../system/csv.js";
import { formatNumber, formatPercent, pluralize, printable } from "../system/text.js";
import type { NamedCells } from "../words/read/table.js";
import { BANDS, type Difficulty, THRESHOLDS } from "./rating.js";

export interface RatedList {
  readonly schemaVersion: 1;
  readonly settings: {
    readonly list: string;
    readonly known: string;
    readonly lives: number;
    readonly seed: number;
    readonly thresholds: typeof THRESHOLDS;
  };
  /** Each word is spelled as in the list. */
  readonly words: readonly (Difficulty & { readonly word: string })[];
  readonly notes: readonly string[];
}

export const CAVEAT =
  "These ratings show what is hard for a program. People may find other words hard.";

function table({ words, settings }: RatedList): string {
  const heading = [
    "Word",
    "Band",
    "Mean misses",
    `Won with ${pluralize(settings.lives, "life", "lives")}`,
  ];
  const rows = words.map(({ word, band, meanMisses, winRate }) => [
    printable(word),
    band,
    // Not toFixed alone, which takes 1.45 down.
    (Math.round(10 * meanMisses) / 10).toFixed(1),
    formatPercent(winRate, 0),
  ]);
  const counts = BANDS.map(
    (name) => `${formatNumber(words.filter(({ band }) => band === name).length)} ${name}`,
  );
  const summary = `${counts.join(", ")}. Medium begins at ${THRESHOLDS.medium} misses, and hard at ${THRESHOLDS.hard}, before rounding.`;
  return `${[...columns([heading, ...rows], "ll"), "", ...wrap(summary), CAVEAT].join("\n")}\n`;
}

const CSV_COLUMNS = ["word", "meanMisses", "winRate", "band", "trials"] as const;

/** A row's cells by a heading that is theirs alone: "clue", "clue (2)", "column", "column (2)". */
function cellsByHeading(columns: NamedCells = []): Map<string, string> {
  const cells = new Map<string, string>();
  const isTaken = (name: string): boolean =>
    cells.has(name) || CSV_COLUMNS.some((own) => own === name);
  for (const [heading, value] of columns) {
    const stem = heading || "column";
    let name = stem;
    for (let copy = 2; isTaken(name); copy++) name = `${stem} (${copy})`;
    cells.set(
      name,
      value && typeof value === "object" ? JSON.stringify(value) : String(value ?? ""),
    );
  }
  return cells;
}

/** The ratings, and after them the columns that the list came with. */
function csv({ words }: RatedList, columns: readonly (NamedCells | undefined)[]): string {
  const others = words.map((_, at) => cellsByHeading(columns[at]));
  const headings = [...new Set(others.flatMap((row) => [...row.keys()]))];
  return csvSheet([
    [...CSV_COLUMNS, ...headings],
    ...words.map((word, at) => [
      ...CSV_COLUMNS.map((column) => word[column]),
      ...headings.map((heading) => others[at].get(heading)),
    ]),
  ]);
}

export const RATING_FORMATS = { table, csv, json: renderJson };
