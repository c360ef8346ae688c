// What a report is made of. `sections.ts` assembles it, and each format draws and escapes it.

/** A format may ignore all but the text. */
export interface Cell {
  readonly text: string;
  /** In a cell that names a strategy: its place in the results, which gives it its colour. */
  readonly place?: number;
  readonly tone?: "good" | "bad" | "soft";
  readonly tooltip?: string;
  /** The length of a bar beside the text, from 0 to 1. */
  readonly bar?: number;
  /** A win rate, and the ends of its interval. */
  readonly rate?: readonly [number, number, number];
}

export interface Table {
  readonly kind: "table";
  /** The first row holds the headings. */
  readonly rows: readonly (readonly Cell[])[];
  /** An `l` or an `r` for each column. Those past its end are `r`. */
  readonly alignment: string;
  /** If it may be split between columns: how many of the first ones each part repeats. */
  readonly repeats?: number;
  /** The headings of columns that may be left out to make room, in that order. */
  readonly optional?: readonly string[];
  /** Its figures mean little outside their columns, so it scrolls on a narrow page. */
  readonly isGrid?: true;
}

export interface Series {
  readonly name: string;
  readonly place: number;
  readonly points: readonly { x: number; share: number; tooltip: string; isLoss?: boolean }[];
}

export interface Chart {
  readonly kind: "chart";
  readonly mark: "lines" | "bars";
  readonly xLabel: string;
  readonly series: readonly Series[];
  /** The greatest x and share, where several charts share a scale. */
  readonly limits?: readonly [x: number, share: number];
  readonly caption?: string;
  /** Its figures, which a format without charts shows in its place. */
  readonly table?: Table;
}

export type Term = readonly [label: string, text: string];
type Tone = "lead" | "soft" | "warning";

export type Block =
  | { readonly kind: "text"; readonly text: string; readonly tone?: Tone }
  | { readonly kind: "list"; readonly items: readonly string[]; readonly tone?: Tone }
  | { readonly kind: "terms"; readonly terms: readonly Term[] }
  | { readonly kind: "command"; readonly text: string }
  /** A section for each strategy, in the order of the results. */
  | { readonly kind: "cards"; readonly cards: readonly Section[] }
  | Table
  | Chart;

export interface Section {
  /** It may be empty. */
  readonly title: string;
  readonly blocks: readonly Block[];
}

export const section = (title: string, ...blocks: (Block | false)[]): Section => ({
  title,
  blocks: blocks.filter((block) => block !== false),
});

export const text = (text: string, tone?: Tone): Block | false =>
  text !== "" && { kind: "text", text, tone };

export const list = (items: readonly string[], tone?: Tone): Block | false =>
  items.length > 0 && { kind: "list", items, tone };

export function table(
  rows: readonly (readonly (Cell | string)[])[],
  layout: Omit<Table, "kind" | "rows">,
): Table {
  const cellOf = (cell: Cell | string): Cell => (typeof cell === "string" ? { text: cell } : cell);
  return { kind: "table", rows: rows.map((row) => row.map(cellOf)), ...layout };
}
