/** Times are counted in buckets, this many to a doubling, so each is right to about 1%. */
const BUCKETS_PER_DOUBLING = 32;
/** The buckets run from a nanosecond to more than a day. */
const BUCKETS = 48 * BUCKETS_PER_DOUBLING;
const SHORTEST_MS = 1e-6;

export const ANSWER_TIMES_BYTES = 8 + 4 * BUCKETS;

/** How long a strategy took over its answers. */
export class AnswerTimes {
  readonly #longest: Float64Array;
  readonly #buckets: Uint32Array;

  constructor(memory: ArrayBufferLike = new ArrayBuffer(ANSWER_TIMES_BYTES), at = 0) {
    this.#longest = new Float64Array(memory, at, 1);
    this.#buckets = new Uint32Array(memory, at + 8, BUCKETS);
  }

  get longestMs(): number {
    return this.#longest[0];
  }

  get count(): number {
    return this.#buckets.reduce((sum, count) => sum + count, 0);
  }

  add(ms: number): void {
    this.#buckets[Math.round(BUCKETS_PER_DOUBLING * Math.log2(1 + ms / SHORTEST_MS))]++;
    if (ms > this.#longest[0]) this.#longest[0] = ms;
  }

  addAll(other: AnswerTimes): void {
    if (other.longestMs === 0) return;
    for (let at = 0; at < BUCKETS; at++) this.#buckets[at] += other.#buckets[at];
    this.#longest[0] = Math.max(this.longestMs, other.longestMs);
  }

  /** The milliseconds within which this share of the answers came. There must have been an answer. */
  within(share: number): number {
    let left = share * this.count;
    const bucket = this.#buckets.findIndex((count) => {
      left -= count;
      return left <= 0;
    });
    return Math.min(this.longestMs, SHORTEST_MS * (2 ** (bucket / BUCKETS_PER_DOUBLING) - 1));
  }
}
