import type { Collector } from "./collector.js";
import { isSection } from "./decorations.js";

export type Cells = readonly string[];

export interface Line {
  readonly text: string;
  /** Counted from 1. */
  readonly number: number;
}

/** `#3` is a rank and `#N/A` a spreadsheet's error, but any other `#` opens a comment. */
export const COMMENT = /^\s*(#(?!\d+(?:[\s,;|.)]|$)|N\/A|[A-Z/0]+[!?])|\/\/)/;

/** The lines that are neither blank nor comments. With a collector, headings are skipped too. */
export function* contentLines(text: string, collector?: Collector): Generator<Line, void> {
  for (let start = 0, number = 1; start < text.length; number++) {
    const found = text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    const line = text.slice(start, end);
    start = end + 1;
    if (!/\S/.test(line) || COMMENT.test(line)) continue;
    if (collector && isSection(line)) collector.startSection(number, line);
    else yield { text: line, number };
  }
}

/** Enough lines or rows to detect a list's format from. */
export const SAMPLE_SIZE = 400;
const LONGEST_SAMPLED = 2000;

export function sampleLines(text: string): Line[] {
  const sample: Line[] = [];
  for (const { text: line, number } of contentLines(text))
    if (sample.push({ text: line.slice(0, LONGEST_SAMPLED).trim(), number }) === SAMPLE_SIZE) break;
  return sample;
}

export function medianOf(numbers: readonly number[]): number {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
}

export function holdsForMost<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return 2 * items.filter(test).length > items.length;
}
