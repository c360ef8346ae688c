const WAYS = 4;
const FIRST_CELLS = 2 ** 12;

// A cell holds these, then the key's letter masks.
const TAG = 0;
const VALUE = 1;
const LETTERS = 2;

const EFFORT_BITS = 5;
const EFFORT = 2 ** EFFORT_BITS - 1;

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
  #table: Int32Array;

  constructor(planes: number, mostBytes: number) {
    this.#planes = planes;
    this.#stride = LETTERS + planes;
    this.#mostCells = mostBytes / (4 * this.#stride);
    this.#table = new Int32Array(this.#cells * this.#stride);
  }

  get bytes(): number {
    return this.#table.byteLength;
  }

  /** The value stored, or 0. */
  get(tag: number, masks: Int32Array, from: number): number {
    const table = this.#table;
    let at = this.#bucket(tag, masks, from);
    for (let way = 0; way < WAYS; way++, at += this.#stride) {
      if (table[at + TAG] === tag && this.#hasMasks(at, masks, from))
        return table[at + VALUE] >> EFFORT_BITS;
    }
    return 0;
  }

  /** `steps` is how much searching the value took. */
  set(tag: number, masks: Int32Array, from: number, value: number, steps: number): void {
    if (2 * this.#filled > this.#cells && 2 * this.#cells <= this.#mostCells) this.#grow();
    const effort = 31 - Math.clz32(Math.min(steps, 2 ** 30) | 1);
    this.#put(tag, masks, from, (value << EFFORT_BITS) | effort);
  }

  #put(tag: number, masks: Int32Array, from: number, stored: number): void {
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

  #bucket(tag: number, masks: Int32Array, from: number): number {
    let hash = Math.imul(tag, 0x9e3779b1);
    for (let plane = 0; plane < this.#planes; plane++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ masks[from + plane], 0x85ebca6b);
    }
    return ((hash ^ (hash >>> 16)) & (this.#cells - WAYS)) * this.#stride;
  }

  #hasMasks(at: number, masks: Int32Array, from: number): boolean {
    for (let plane = 0; plane < this.#planes; plane++) {
      if (this.#table[at + LETTERS + plane] !== masks[from + plane]) return false;
    }
    return true;
  }

  #grow(): void {
    const old = this.#table;
    this.#cells *= 2;
    this.#filled = 0;
    this.#table = new Int32Array(this.#cells * this.#stride);
    for (let at = 0; at < old.length; at += this.#stride) {
      if (old[at + TAG] !== 0) this.#put(old[at + TAG], old, at + LETTERS, old[at + VALUE]);
    }
  }
}
