import type { CharacterModel } from "./model.js";

/** The `rank`-th highest of the first `size` values, counted from 0. It reorders them. */
function select(values: Float64Array, size: number, rank: number): number {
  for (let low = 0, high = size - 1; low < high; ) {
    const pivot = values[(low + high) >> 1];
    let left = low;
    let right = high;
    while (left <= right) {
      while (values[left] > pivot) left++;
      while (values[right] < pivot) right--;
      if (left > right) break;
      const held = values[left];
      values[left++] = values[right];
      values[right--] = held;
    }
    if (rank <= right) high = right;
    else if (rank >= left) low = left;
    else break;
  }
  return values[rank];
}

/** Spellings of a word's first places. Each has a weight, and extends one of the place before. */
class Spellings {
  size = 0;
  readonly weight: Float64Array;
  readonly context: Int32Array;
  readonly symbol: Int32Array;
  readonly parent: Int32Array;

  constructor(capacity: number) {
    this.weight = new Float64Array(capacity);
    this.context = new Int32Array(capacity);
    this.symbol = new Int32Array(capacity);
    this.parent = new Int32Array(capacity);
  }

  add(weight: number, context: number, symbol: number, parent: number): void {
    const at = this.size++;
    this.weight[at] = weight;
    this.context[at] = context;
    this.symbol[at] = symbol;
    this.parent[at] = parent;
  }
}

/** Spellings this much less likely than the best are not worth sorting. */
const NEGLIGIBLE = 1e-5;

/** Finds a pattern's likeliest spellings, place by place, keeping the best `width` at each blank. */
export class Beam {
  readonly #model: CharacterModel;
  readonly #width: number;
  readonly #byPlace: Spellings[] = [];
  readonly #offered: Spellings;
  readonly #scratch: Float64Array;

  constructor(model: CharacterModel, width: number) {
    this.#model = model;
    this.#width = width;
    this.#offered = new Spellings(width * model.symbols.count);
    this.#scratch = new Float64Array(width * model.symbols.count);
  }

  /** For each letter, the chance that it fills a blank. `open` are the letters that may. */
  letterChances(pattern: string, open: readonly number[]): number[] {
    const { symbols, start } = this.#model;
    const places = [
      ...Array.from(pattern, (shown) => (shown === "_" ? open : [symbols.of(shown)])),
      [symbols.edge],
    ];
    this.#model.trim();
    this.#emptied(0).add(1, start, symbols.edge, 0);
    places.forEach((choices, place) => {
      this.#extend(this.#byPlace[place], choices);
      this.#keepBest(this.#emptied(place + 1));
    });
    return this.#shares(places.length, open);
  }

  #emptied(place: number): Spellings {
    this.#byPlace[place] ??= new Spellings(this.#width);
    this.#byPlace[place].size = 0;
    return this.#byPlace[place];
  }

  #extend(before: Spellings, choices: readonly number[]): void {
    const model = this.#model;
    const offered = this.#offered;
    offered.size = 0;
    let floor = 0;
    for (let parent = 0; parent < before.size; parent++) {
      const row = model.row(before.context[parent]);
      const { chances, successors } = model;
      const sofar = before.weight[parent];
      for (let choice = 0; choice < choices.length; choice++) {
        const symbol = choices[choice];
        const weight = sofar * chances[row + symbol];
        if (weight < floor) continue;
        floor = Math.max(floor, weight * NEGLIGIBLE);
        offered.add(weight, successors[row + symbol], symbol, parent);
      }
    }
  }

  #keepBest(kept: Spellings): void {
    const { size, weight, context, symbol, parent } = this.#offered;
    this.#scratch.set(weight.subarray(0, size));
    const least = select(this.#scratch, size, Math.min(size, this.#width) - 1);
    for (let at = 0; at < size && kept.size < this.#width; at++) {
      // Dividing keeps the weights of a long phrase from running down to 0.
      if (weight[at] >= least) kept.add(weight[at] / least, context[at], symbol[at], parent[at]);
    }
  }

  #shares(places: number, open: readonly number[]): number[] {
    const whole = this.#byPlace[places];
    const holding = new Float64Array(this.#model.symbols.count);
    const lastHolder = new Int32Array(holding.length).fill(-1);
    let total = 0;
    for (let spelling = 0; spelling < whole.size; spelling++) {
      total += whole.weight[spelling];
      for (let place = places, at = spelling; place > 0; at = this.#byPlace[place--].parent[at]) {
        const symbol = this.#byPlace[place].symbol[at];
        if (lastHolder[symbol] !== spelling) holding[symbol] += whole.weight[spelling];
        lastHolder[symbol] = spelling;
      }
    }
    return open.map((letter) => holding[letter] / total);
  }
}
