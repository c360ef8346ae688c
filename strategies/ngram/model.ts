import { GramCounts, ROOT, type Symbols, symbolsFor } from "./counts.js";

/** The rows that are kept may take this many cells, of 8 bytes each. */
const MOST_CELLS = 2 ** 24;

/** Chen and Goodman's discounts for counts of 1, 2 and 3 or more, for runs of each length. */
function discountsOf({ size, length, count, order }: GramCounts): number[][] {
  const runsWithCount = Array.from({ length: order + 1 }, () => [0, 0, 0, 0, 0, 0]);
  for (let node = 1; node < size; node++) runsWithCount[length[node]][Math.min(count[node], 5)]++;
  return runsWithCount.map((runs) => {
    const ratio = runs[1] / (runs[1] + 2 * runs[2]);
    const discount = (seen: number): number => {
      const estimate = seen - ((seen + 1) * ratio * runs[seen + 1]) / runs[seen];
      // A small list has too few runs to estimate from.
      return estimate > 0 && estimate < seen ? estimate : 0.75;
    };
    return [0, discount(1), discount(2), discount(3)];
  });
}

/**
 * An interpolated Kneser-Ney character model, as an automaton. A context's row holds, for each
 * symbol, its chance and the context that follows it. Rows are worked out when first needed.
 */
export class CharacterModel {
  readonly symbols: Symbols;
  readonly start: number;

  chances: Float32Array = new Float32Array(0);
  successors: Int32Array = new Int32Array(0);
  readonly #grams: GramCounts;
  readonly #discounts: number[][];
  /** Where each context's row begins, or 0 if it has none yet. */
  readonly #rows: Int32Array;
  #cellsUsed = 1;

  constructor(words: Iterable<string>, alphabet: readonly string[], order: number) {
    this.symbols = symbolsFor(alphabet);
    this.#grams = new GramCounts(words, this.symbols, order);
    this.#discounts = discountsOf(this.#grams);
    this.#rows = new Int32Array(this.#grams.size);
    this.start = this.#grams.start;
  }

  /** Where the context's row begins. This may replace `chances` and `successors` with longer ones. */
  row(context: number): number {
    return this.#rows[context] || this.#addRow(context);
  }

  /** Drops all rows if they take too much memory. Call it only when none is in use. */
  trim(): void {
    if (this.#cellsUsed < MOST_CELLS) return;
    this.#rows.fill(0);
    this.#cellsUsed = 1;
  }

  #addRow(context: number): number {
    const { firstChild, nextSibling, count, symbol, length, shorter } = this.#grams;
    const width = this.symbols.count;
    const fallback = context === ROOT ? 0 : this.row(shorter[context]);
    const row = this.#allocate(width);
    const { chances, successors } = this;
    const discounts = this.#discounts[length[context] + 1];
    let total = 0;
    let setAside = 0;
    for (let node = firstChild[context]; node !== ROOT; node = nextSibling[node]) {
      total += count[node];
      setAside += discounts[Math.min(count[node], 3)];
    }
    const share = total === 0 ? 1 : setAside / total;
    for (let next = 0; next < width; next++) {
      chances[row + next] = share * (context === ROOT ? 1 / width : chances[fallback + next]);
      successors[row + next] = context === ROOT ? ROOT : successors[fallback + next];
    }
    for (let node = firstChild[context]; node !== ROOT && total > 0; node = nextSibling[node]) {
      chances[row + symbol[node]] += (count[node] - discounts[Math.min(count[node], 3)]) / total;
      successors[row + symbol[node]] = this.#grams.contextAfter(node);
    }
    this.#rows[context] = row;
    return row;
  }

  #allocate(cells: number): number {
    const row = this.#cellsUsed;
    this.#cellsUsed += cells;
    if (this.#cellsUsed > this.chances.length) {
      const { chances, successors } = this;
      this.chances = new Float32Array(2 * this.#cellsUsed);
      this.successors = new Int32Array(2 * this.#cellsUsed);
      this.chances.set(chances);
      this.successors.set(successors);
    }
    return row;
  }
}
