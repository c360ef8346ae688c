/** Times are counted in buckets, this many to a doubling, so each is right to about 1%. */
const BUCKETS_PER_DOUBLING = 32;
/** They run from a nanosecond to past a day. */
const BUCKETS = 48 * BUCKETS_PER_DOUBLING;
const SHORTEST_MS = 1e-6;

/** What a player has to tell besides its games. It is plain data, so it crosses to the run. */
export interface Metrics {
  /** For the report. */
  readonly notes: Set<string>;
  /** For a person who watches one game. Each comes with how many answers were given before it. */
  readonly remarks: { readonly answers: number; readonly text: string }[];
  readonly counts: Map<string, number>;
  readonly answersByTime: Uint32Array;
  longestMs: number;
}

export function emptyMetrics(): Metrics {
  const answersByTime = new Uint32Array(BUCKETS);
  return { notes: new Set(), remarks: [], counts: new Map(), answersByTime, longestMs: 0 };
}

export const answersIn = ({ answersByTime }: Metrics): number =>
  answersByTime.reduce((sum, count) => sum + count, 0);

export function addCount({ counts }: Metrics, name: string, amount: number): void {
  counts.set(name, (counts.get(name) ?? 0) + amount);
}

export function addAnswer(metrics: Metrics, ms: number): void {
  metrics.answersByTime[Math.round(BUCKETS_PER_DOUBLING * Math.log2(1 + ms / SHORTEST_MS))]++;
  if (ms > metrics.longestMs) metrics.longestMs = ms;
}

export function addMetrics(whole: Metrics, part: Metrics): void {
  for (const note of part.notes) whole.notes.add(note);
  for (const { answers, text } of part.remarks)
    whole.remarks.push({ answers: answersIn(whole) + answers, text });
  for (const [name, amount] of part.counts) addCount(whole, name, amount);
  for (let at = 0; at < BUCKETS; at++) whole.answersByTime[at] += part.answersByTime[at];
  whole.longestMs = Math.max(whole.longestMs, part.longestMs);
}

/** The milliseconds within which this share of the answers came. There must have been one. */
export function answerMs(metrics: Metrics, share: number): number {
  const { answersByTime, longestMs } = metrics;
  let left = share * answersIn(metrics);
  const bucket = answersByTime.findIndex((count) => {
    left -= count;
    return left <= 0;
  });
  return Math.min(longestMs, SHORTEST_MS * (2 ** (bucket / BUCKETS_PER_DOUBLING) - 1));
}
