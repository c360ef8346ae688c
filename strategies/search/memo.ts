const WAYS = 4;
const FIRST_CELLS = 2 ** 12;

// A cell holds these, then the key's letter masks.
const TAG = 0;
const VALUE = 1;
const LETTERS = 2;

/** The low bits of a stored value tell how much searching it took. */
const EFFORT = 31;

type Table = Int32Array | Float64Array;

/**
 * Remembers what is known of searched positions, in bounded memory. Keys are compared whole, so
 * it never answers wrongly. When it is full, it forgets what was cheapest to find.
 *
 * A key is a `tag`, which is never 0, and as many letter masks as the alphabet needs.
 */
export class Memo {
  readonly #planes: number;
  readonly #stride: number;
  readonly #mostCells: number;
  #cells = FIRST_CELLS;
  #filled = 0;
  readonly #Table: Int32ArrayConstructor | Float64ArrayConstructor;
  #table: Table;

  /** Values are whole numbers of up to 26 bits and a sign, or 47 if `isWide`. */
  constructor(planes: number, mostBytes: number, isWide = false) {
    this.#Table = isWide ? Float64Array : Int32Array;
    this.#planes = planes;
    this.#stride = LETTERS + planes;
    this.#mostCells = mostBytes / (this.#Table.BYTES_PER_ELEMENT * this.#stride);
    this.#table = new this.#Table(this.#cells * this.#stride);
  }

  get bytes(): number {
    return this.#table.byteLength;
  }

  /** The value stored, or 0. */
  get(tag: number, masks: Int32Array, from: number): number {
    const table = this.#table;
    let at = this.#bucket(tag, masks, from);
    for (let way = 0; way < WAYS; way++, at += this.#stride) {
      if (table[at + TAG] !== tag || !this.#hasMasks(at, masks, from)) continue;
      const stored = table[at + VALUE];
      return (stored - (stored & EFFORT)) / (EFFORT + 1);
    }
    return 0;
  }

  /** `steps` is how much searching the value took. */
  set(tag: number, masks: Int32Array, from: number, value: number, steps: number): void {
    if (2 * this.#filled > this.#cells && 2 * this.#cells <= this.#mostCells) this.#grow();
    const effort = 31 - Math.clz32(Math.min(steps, 2 ** 30) | 1);
    this.#put(tag, masks, from, value * (EFFORT + 1) + effort);
  }

  #put(tag: number, masks: Table, from: number, stored: number): void {
    const table = this.#table;
    let at = this.#bucket(tag, masks, from);
    let chosen = at;
    for (let way = 0; way < WAYS; way++, at += this.#stride) {
      const isFree = table[at + TAG] === 0;
      if (isFree || (table[at + TAG] === tag && this.#hasMasks(at, masks, from))) {
        if (isFree) this.#filled++;
        chosen = at;
        break;
      }
      if ((table[at + VALUE] & EFFORT) < (table[chosen + VALUE] & EFFORT)) chosen = at;
    }
    table[chosen + TAG] = tag;
    table[chosen + VALUE] = stored;
    for (let plane = 0; plane < this.#planes; plane++)
      table[chosen + LETTERS + plane] = masks[from + plane];
  }

  #bucket(tag: number, masks: Table, from: number): number {
    let hash = Math.imul(tag, 0x9e3779b1);
    for (let plane = 0; plane < this.#planes; plane++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ masks[from + plane], 0x85ebca6b);
    }
    return ((hash ^ (hash >>> 16)) & (this.#cells - WAYS)) * this.#stride;
  }

  #hasMasks(at: number, masks: Table, from: number): boolean {
    for (let plane = 0; plane < this.#planes; plane++) {
      if (this.#table[at + LETTERS + plane] !== masks[from + plane]) return false;
    }
    return true;
  }

  #grow(): void {
    const old = this.#table;
    this.#cells *= 2;
    this.#filled = 0;
    this.#table = new this.#Table(this.#cells * this.#stride);
    for (let at = 0; at < old.length; at += this.#stride) {
      if (old[at + TAG] !== 0) this.#put(old[at + TAG], old, at + LETTERS, old[at + VALUE]);
    }
  }
}
