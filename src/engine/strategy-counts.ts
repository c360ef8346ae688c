import { HangmanError } from "../system/errors.js";

/** A cell holds an amount, and then its name in UTF-8. The first cell holds the number of names. */
const CELL_BYTES = 256;
const MAX_NAMES = 1000;
export const COUNTS_BYTES = CELL_BYTES * (MAX_NAMES + 1);

const amountIndex = (cell: number): number => (cell * CELL_BYTES) / 8;

/** The totals of `context.count`, at the start of some memory that another thread can read. */
export class StrategyCounts {
  readonly #bytes: Buffer;
  readonly #amounts: Float64Array;
  readonly #cellsByName = new Map<string, number>();

  constructor(memory: ArrayBufferLike) {
    this.#bytes = Buffer.from(memory, 0, COUNTS_BYTES);
    this.#amounts = new Float64Array(memory, 0, COUNTS_BYTES / 8);
  }

  add(name: string, amount: number): void {
    const cell = this.#cellsByName.get(name) ?? this.#addName(name);
    this.#amounts[amountIndex(cell)] += amount;
  }

  totals(): Map<string, number> {
    const totals = new Map<string, number>();
    for (let cell = 1; cell <= this.#amounts[0]; cell++) {
      const name = this.#nameIn(cell).toString().replace(/\0+$/, "");
      totals.set(name, (totals.get(name) ?? 0) + this.#amounts[amountIndex(cell)]);
    }
    return totals;
  }

  get usedBytes(): Uint8Array {
    return this.#bytes.subarray(0, CELL_BYTES * (this.#amounts[0] + 1));
  }

  clear(): void {
    this.usedBytes.fill(0);
  }

  #addName(name: string): number {
    const cell = this.#cellsByName.size + 1;
    if (cell > MAX_NAMES)
      throw new HangmanError("BAD_STRATEGY", `count takes at most ${MAX_NAMES} different names.`);
    this.#nameIn(cell).write(name);
    this.#cellsByName.set(name, cell);
    this.#amounts[0] = cell;
    return cell;
  }

  #nameIn(cell: number): Buffer {
    return this.#bytes.subarray(cell * CELL_BYTES + 8, (cell + 1) * CELL_BYTES);
  }
}
