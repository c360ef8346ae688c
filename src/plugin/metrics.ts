/** Times are counted in buckets, this many to a doubling, so each is right to about 1%. */
const BUCKETS_PER_DOUBLING = 32;
/** The buckets run from a nanosecond to more than a day. */
const BUCKETS = 48 * BUCKETS_PER_DOUBLING;
const SHORTEST_MS = 1e-6;

const MAX_NOTES = 20;

/** What a worker has recorded besides games. It is plain data, so it can cross to another thread. */
export interface Metrics {
  /** The strategy's notes for the report. */
  readonly notes: Set<string>;
  /** Text for `hangman watch`. Each comes with the number of answers that were given before it. */
  readonly remarks: { readonly answers: number; readonly text: string }[];
  readonly answersByTime: Uint32Array;
  longestMs: number;
  /** A solver under our guards has read data that may have seen the secrets. */
  readsOtherData?: boolean;
}

export function emptyMetrics(): Metrics {
  return { notes: new Set(), remarks: [], answersByTime: new Uint32Array(BUCKETS), longestMs: 0 };
}

export const answersIn = ({ answersByTime }: Metrics): number =>
  answersByTime.reduce((sum, count) => sum + count, 0);

export function addCounts(totals: Map<string, number>, counts: Iterable<[string, number]>): void {
  for (const [name, amount] of counts) totals.set(name, (totals.get(name) ?? 0) + amount);
}

/** Adds notes up to the limit for one strategy, and returns those that were new. */
export function addNotes(kept: Set<string>, notes: Iterable<string>): string[] {
  return [...notes].filter((note) => !kept.has(note) && kept.size < MAX_NOTES && kept.add(note));
}

export function addAnswer(metrics: Metrics, ms: number): void {
  metrics.answersByTime[Math.round(BUCKETS_PER_DOUBLING * Math.log2(1 + ms / SHORTEST_MS))]++;
  if (ms > metrics.longestMs) metrics.longestMs = ms;
}

export function addMetrics(whole: Metrics, part: Metrics): void {
  addNotes(whole.notes, part.notes);
  whole.readsOtherData ||= part.readsOtherData;
  for (const { answers, text } of part.remarks)
    whole.remarks.push({ answers: answersIn(whole) + answers, text });
  for (let at = 0; at < BUCKETS; at++) whole.answersByTime[at] += part.answersByTime[at];
  whole.longestMs = Math.max(whole.longestMs, part.longestMs);
}

/** The milliseconds within which this share of the answers came. There must have been an answer. */
export function answerMs(metrics: Metrics, share: number): number {
  const { answersByTime, longestMs } = metrics;
  let left = share * answersIn(metrics);
  const bucket = answersByTime.findIndex((count) => {
    left -= count;
    return left <= 0;
  });
  return Math.min(longestMs, SHORTEST_MS * (2 ** (bucket / BUCKETS_PER_DOUBLING) - 1));
}
