export interface Line {
  readonly text: string;
  /** Counted from 1. */
  readonly number: number;
}

/** `#3` is a rank and `#N/A` a spreadsheet's error, but any other `#` opens a comment. */
export const COMMENT = /^\s*(#(?!\d+(?:[\s,;|.)]|$)|N\/A|[A-Z/0]+[!?])|\/\/)/;

/** The lines that are neither blank nor comments, without holding them all at once. */
export function* contentLines(text: string): Generator<Line, void> {
  for (let start = 0, number = 1; start < text.length; number++) {
    const found = text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    const line = text.slice(start, end);
    if (/\S/.test(line) && !COMMENT.test(line)) yield { text: line, number };
    start = end + 1;
  }
}

/** Enough lines or rows to tell a list's shape from. */
export const SAMPLE_SIZE = 400;
const LONGEST_SAMPLED = 2000;

export function sampleLines(text: string): Line[] {
  const sample: Line[] = [];
  for (const { text: line, number } of contentLines(text)) {
    if (sample.push({ text: line.slice(0, LONGEST_SAMPLED).trim(), number }) === SAMPLE_SIZE) break;
  }
  return sample;
}

export function holdsForMost<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return 2 * items.filter(test).length > items.length;
}
