import { render as renderJson } from "../report/json.js";
import { columns, wrap } from "../report/terminal.js";
import { csvRow } from "../system/csv.js";
import { counted, grouped, percent, printable } from "../system/text.js";
import { BANDS, type Band, THRESHOLDS } from "./rating.js";

export interface RatedWord {
  /** As its owner spelled it. */
  readonly word: string;
  readonly meanMisses: number;
  readonly winRate: number;
  readonly band: Band;
  readonly trials: number;
}

export interface RatedList {
  readonly schemaVersion: 1;
  readonly settings: {
    readonly list: string;
    readonly known: string;
    readonly lives: number;
    readonly seed: number;
    readonly thresholds: typeof THRESHOLDS;
  };
  readonly words: readonly RatedWord[];
  readonly notes: readonly string[];
}

export const CAVEAT = "This is a solver's difficulty, which need not be a person's.";

function table({ words, settings }: RatedList): string {
  const heading = [
    "Word",
    "Band",
    "Mean misses",
    `Won with ${counted(settings.lives, "life", "lives")}`,
  ];
  const rows = words.map(({ word, band, meanMisses, winRate }) => [
    printable(word),
    band,
    // Rounded down, or an easy word could show the figure at which medium begins.
    (Math.floor(10 * meanMisses) / 10).toFixed(1),
    percent(winRate, 0),
  ]);
  const counts = BANDS.map(
    (name) => `${grouped(words.filter(({ band }) => band === name).length)} ${name}`,
  );
  const summary = `${counts.join(", ")}. Medium begins at ${THRESHOLDS.medium} misses, and hard at ${THRESHOLDS.hard}.`;
  return `${[...columns([heading, ...rows], "ll"), "", ...wrap(summary), CAVEAT].join("\n")}\n`;
}

const CSV_COLUMNS = ["word", "meanMisses", "winRate", "band", "trials"] as const;

function csv({ words }: RatedList): string {
  return [CSV_COLUMNS, ...words.map((word) => CSV_COLUMNS.map((column) => word[column]))]
    .map(csvRow)
    .join("");
}

export const RATING_FORMATS = { table, csv, json: renderJson };
