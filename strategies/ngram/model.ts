import { GramCounts, ROOT, type Symbols, symbolsFor } from "./counts.js";

/** The size of the cache of rows, in units of 4 bytes. */
const MOST_KEPT = 2 ** 25;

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
 * An interpolated Kneser-Ney character model, as an automaton. A context's row has a cell for each
 * symbol, with its chance and the row that follows it. Rows are worked out when first needed.
 *
 * Fetching rows is much of a search's cost, so each is one stretch of one buffer, with the likeliest
 * letters first. The cell of rank `r` is `row + 2 * r`.
 */
export class CharacterModel {
  readonly symbols: Symbols;

  /** By cell. */
  chances!: Float32Array;
  /** At `4 * row + rank`, the letter of that rank. */
  letters!: Uint8Array;
  /** At `4 * row + letter`, its rank. The other symbols come last, in their own order. */
  #ranks!: Uint8Array;
  /** By cell: the next row, or the negative of its context until that row is first needed. */
  #successors!: Int32Array;
  readonly #grams: GramCounts;
  readonly #discounts: number[][];
  /** Each context's row, or 0 if it has none yet. */
  readonly #rows: Int32Array;
  readonly #rowSize: number;
  #used = 1;

  constructor(words: Iterable<string>, alphabet: readonly string[], order: number) {
    this.symbols = symbolsFor(alphabet);
    this.#grams = new GramCounts(words, this.symbols, order);
    this.#discounts = discountsOf(this.#grams);
    this.#rows = new Int32Array(this.#grams.size);
    this.#rowSize = Math.ceil(alphabet.length / 2) + 2 * this.symbols.count;
    // Memory that is never written costs nothing, and this much seldom has to be copied.
    this.#allocateBuffer(Math.min(1 + this.#grams.size * this.#rowSize, 1.25 * MOST_KEPT));
  }

  /** The row for a word's first symbol. Rows from before this call must not be used again. */
  start(): number {
    if (this.#used >= MOST_KEPT) {
      this.#rows.fill(0);
      this.#used = 1;
    }
    return this.#rowOf(this.#grams.start);
  }

  cell(row: number, symbol: number): number {
    return row + 2 * (symbol < this.symbols.edge ? this.#ranks[4 * row + symbol] : symbol);
  }

  /** The row that follows. This may replace `chances` and `letters` with longer ones. */
  next(cell: number): number {
    const successor = this.#successors[cell];
    return successor > 0 ? successor : this.#link(cell);
  }

  #link(cell: number): number {
    const row = this.#rowOf(-this.#successors[cell]);
    this.#successors[cell] = row;
    return row;
  }

  #rowOf(context: number): number {
    return this.#rows[context] || this.#addRow(context);
  }

  #addRow(context: number): number {
    const { firstChild, nextSibling, count, symbol, length, shorter } = this.#grams;
    const row = context === ROOT ? this.#evenRow() : this.#copyOf(this.#rowOf(shorter[context]));
    const { chances } = this;
    const discounts = this.#discounts[length[context] + 1];
    let total = 0;
    let setAside = 0;
    for (let node = firstChild[context]; node !== ROOT; node = nextSibling[node]) {
      total += count[node];
      setAside += discounts[Math.min(count[node], 3)];
    }
    const share = total === 0 ? 1 : setAside / total;
    const width = this.symbols.count;
    for (let cell = row; cell < row + 2 * width; cell += 2)
      chances[cell] = share * (context === ROOT ? 1 / width : chances[cell]);
    for (let node = firstChild[context]; node !== ROOT && total > 0; node = nextSibling[node]) {
      const cell = this.cell(row, symbol[node]);
      chances[cell] += (count[node] - discounts[Math.min(count[node], 3)]) / total;
      this.#successors[cell] = -this.#grams.contextAfter(node);
      if (symbol[node] < this.symbols.edge) this.#promote(row, symbol[node]);
    }
    this.#rows[context] = row;
    return row;
  }

  /** Moves a letter whose chance has grown up to its rank. */
  #promote(row: number, letter: number): void {
    const { chances, letters } = this;
    const ranks = this.#ranks;
    const successors = this.#successors;
    let rank = ranks[4 * row + letter];
    const chance = chances[row + 2 * rank];
    const successor = successors[row + 2 * rank];
    const put = (letter: number, chance: number, successor: number): void => {
      letters[4 * row + rank] = letter;
      ranks[4 * row + letter] = rank;
      chances[row + 2 * rank] = chance;
      successors[row + 2 * rank] = successor;
    };
    for (let above = row + 2 * rank - 2; rank > 0 && chances[above] < chance; rank--, above -= 2)
      put(letters[4 * row + rank - 1], chances[above], successors[above]);
    put(letter, chance, successor);
  }

  #evenRow(): number {
    const row = this.#allocate();
    for (let letter = 0; letter < this.symbols.edge; letter++)
      this.letters[4 * row + letter] = this.#ranks[4 * row + letter] = letter;
    for (let symbol = 0; symbol < this.symbols.count; symbol++)
      this.#successors[row + 2 * symbol] = ROOT;
    return row;
  }

  #copyOf(other: number): number {
    const row = this.#allocate();
    this.#ranks.copyWithin(4 * row, 4 * other, 4 * (other + this.#rowSize));
    return row;
  }

  #allocate(): number {
    const row = this.#used;
    this.#used += this.#rowSize;
    if (4 * this.#used > this.#ranks.length) {
      const old = this.#ranks;
      this.#allocateBuffer(2 * this.#used);
      this.#ranks.set(old);
    }
    return row;
  }

  #allocateBuffer(size: number): void {
    const buffer = new ArrayBuffer(4 * size);
    const cellsStart = 4 * Math.ceil(this.symbols.edge / 2);
    this.#ranks = new Uint8Array(buffer);
    this.letters = new Uint8Array(buffer, this.symbols.edge);
    this.chances = new Float32Array(buffer, cellsStart);
    this.#successors = new Int32Array(buffer, cellsStart + 4);
  }
}
