import type { CharacterModel } from "./model.js";
import { select } from "./select.js";

/** Spellings this much less likely than the best so far are dropped. */
export const NEGLIGIBLE = 1e-5;
/** A step is one number: a spelling's place in the beam, then the letter that extends it. */
export const LETTER_BITS = 8;
export const LETTER_MASK = 2 ** LETTER_BITS - 1;

/** Each spelling's weight, and the model's row for its next symbol. */
export interface Spellings {
  readonly size: number;
  readonly weights: Float64Array;
  readonly rows: Int32Array;
}

/**
 * Picks the `width` likeliest ways to extend some spellings by an unguessed letter. Most are too
 * unlikely to look at, so it reads each row's letters only from the likeliest down to a cutoff.
 */
export class StepPicker {
  /** The steps picked, by spelling and then by letter: the order in which ties are settled. */
  readonly steps: Int32Array;
  readonly weights: Float64Array;
  /** The smallest of those weights. */
  least = 0;
  readonly #model: CharacterModel;
  readonly #width: number;
  readonly #isOpen = new Uint8Array(2 ** LETTER_BITS);
  #openCount = 0;
  readonly #ranksRead: Uint8Array;
  readonly #scratch: readonly [Float64Array, Float64Array];

  constructor(model: CharacterModel, width: number) {
    const most = width * model.symbols.count;
    this.#model = model;
    this.#width = width;
    this.steps = new Int32Array(most);
    this.weights = new Float64Array(most);
    this.#ranksRead = new Uint8Array(width);
    this.#scratch = [new Float64Array(most), new Float64Array(most)];
  }

  allow(open: readonly number[]): void {
    this.#isOpen.fill(0);
    for (const letter of open) this.#isOpen[letter] = 1;
    this.#openCount = open.length;
  }

  /** Returns how many it picked. */
  pick(from: Spellings): number {
    const width = this.#width;
    // The cutoff changes only the speed: any that leaves enough steps gives the same pick.
    const cutoff = from.size * this.#openCount > 2 * width ? this.#estimateCutoff(from) : 0;
    let listed = this.#list(from, cutoff);
    if (listed < width && cutoff > 0)
      listed = this.#list(from, (cutoff / 2) * (listed / width) ** 2);
    if (listed < width && cutoff > 0) listed = this.#list(from, 0);
    const { steps, weights } = this;
    const [values, spare] = this.#scratch;
    values.set(weights.subarray(0, listed));
    const least = select(values, spare, listed, Math.min(listed, width) - 1);
    let kept = 0;
    for (let at = 0; at < listed && kept < width; at++) {
      steps[kept] = steps[at];
      weights[kept] = weights[at];
      kept += +(weights[at] >= least);
    }
    this.least = least;
    return kept;
  }

  /** A weight that somewhat more than `width` steps reach, going by a sample; or 0. */
  #estimateCutoff({ size, weights, rows }: Spellings): number {
    const { chances, letters, symbols } = this.#model;
    const ranks = symbols.edge;
    const isOpen = this.#isOpen;
    const ranksRead = this.#ranksRead.fill(0);
    // This loop has no branch, so it also fetches all the rows at once.
    let total = 0;
    for (let at = 0; at < size; at++) total += weights[at] * chances[rows[at]];
    const stride = 1 + (size >> 6);
    const wanted = (1.15 * this.#width) / stride;
    let reached = 0;
    for (let cutoff = total / (1.5 * this.#width); cutoff > (total * NEGLIGIBLE) / 100; ) {
      for (let at = 0; at < size; at += stride) {
        const needed = cutoff / weights[at];
        const row = rows[at];
        let rank = ranksRead[at];
        for (; rank < ranks && chances[row + 2 * rank] >= needed; rank++)
          reached += isOpen[letters[4 * row + rank]];
        ranksRead[at] = rank;
      }
      if (reached >= wanted) return cutoff;
      cutoff *= 0.85 * ((reached + 2) / (wanted + 2));
    }
    return 0;
  }

  /** Lists the steps that reach `cutoff` and are not negligible, and returns how many. */
  #list({ size, weights: before, rows }: Spellings, cutoff: number): number {
    const { chances, letters, symbols } = this.#model;
    const ranks = symbols.edge;
    const { steps, weights } = this;
    const isOpen = this.#isOpen;
    let listed = 0;
    for (let at = 0; at < size; at++) {
      const soFar = before[at];
      const row = rows[at];
      const first = listed;
      let last = first;
      for (let rank = 0; rank < ranks; rank++) {
        const weight = soFar * chances[row + 2 * rank];
        if (weight < cutoff) break;
        const letter = letters[4 * row + rank];
        if (isOpen[letter] === 0) continue;
        let to = last++;
        for (; to > first && steps[to - 1] > letter; to--) {
          steps[to] = steps[to - 1];
          weights[to] = weights[to - 1];
        }
        steps[to] = letter;
        weights[to] = weight;
      }
      for (let from = first; from < last; from++) {
        const weight = weights[from];
        if (weight < cutoff) continue;
        if (weight * NEGLIGIBLE > cutoff) cutoff = weight * NEGLIGIBLE;
        weights[listed] = weight;
        steps[listed++] = (at << LETTER_BITS) | steps[from];
      }
    }
    return listed;
  }
}
