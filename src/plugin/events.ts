import { HangmanError } from "../system/errors.js";

const KINDS = ["count", "note", "remark", "readsOtherData", "claimWasFalse"] as const;

/** Whatever is learned of a strategy besides its games. */
export interface StrategyEvent {
  readonly kind: (typeof KINDS)[number];
  /** The name of a count, or the words of a note or a remark. */
  readonly text: string;
  /** What a count adds. For a remark, how many answers its worker had given before it. */
  readonly amount: number;
}

export const eventOf = (kind: StrategyEvent["kind"], text = "", amount = 0): StrategyEvent => ({
  kind,
  text,
  amount,
});

export const MAX_NOTES = 20;
const MAX_COUNTS = 1000;
const LONGEST_NAME_BYTES = 248;
/** Remarks may fill half of this. The limits on counts and notes keep those within the rest. */
export const EVENT_BYTES = 2 ** 22;

/** A row has these fields at these offsets, and is padded to whole amounts. */
const FIELD = { amount: 0, textBytes: 8, kind: 12, text: 16 };
const rowBytes = (textBytes: number): number => FIELD.text + 8 * Math.ceil(textBytes / 8);

/**
 * Events in memory that another thread can read, so that they outlive a worker that hangs. An event
 * that comes again adds to its row, as a strategy may count millions of times in one guess.
 */
export class EventTable {
  readonly #rows = { count: new Map<string, number>(), note: new Map<string, number>() };
  readonly #amountsRead: number[] = [];

  constructor(
    private readonly bytes: Buffer = Buffer.alloc(EVENT_BYTES),
    /** Holds the number of bytes in use. */
    private readonly size: Uint32Array = new Uint32Array(1),
  ) {}

  add(event: StrategyEvent): void {
    const { kind, text, amount } = event;
    const rows = kind === "count" || kind === "note" ? this.#rows[kind] : undefined;
    const row = rows?.get(text);
    if (row !== undefined) this.bytes.writeDoubleLE(this.bytes.readDoubleLE(row) + amount, row);
    else if (this.#hasRoomFor(event)) {
      const added = this.#append(event);
      rows?.set(text, added);
    }
  }

  /** What has been added since the last call. */
  read(): StrategyEvent[] {
    const { bytes } = this;
    const events: StrategyEvent[] = [];
    for (let row = 0, number = 0; row < Atomics.load(this.size, 0); number++) {
      const textBytes = bytes.readUInt32LE(row + FIELD.textBytes);
      const [before, amount] = [this.#amountsRead[number], bytes.readDoubleLE(row)];
      if (amount !== before) {
        const text = bytes.toString("utf8", row + FIELD.text, row + FIELD.text + textBytes);
        events.push(eventOf(KINDS[bytes[row + FIELD.kind]], text, amount - (before ?? 0)));
      }
      this.#amountsRead[number] = amount;
      row += rowBytes(textBytes);
    }
    return events;
  }

  #hasRoomFor({ kind, text }: StrategyEvent): boolean {
    if (kind === "note") return this.#rows.note.size < MAX_NOTES;
    if (kind !== "count") return this.size[0] + Buffer.byteLength(text) < EVENT_BYTES / 2;
    if (this.#rows.count.size < MAX_COUNTS) return true;
    throw new HangmanError("BAD_STRATEGY", `count takes at most ${MAX_COUNTS} different names.`);
  }

  #append({ kind, text, amount }: StrategyEvent): number {
    const { bytes } = this;
    const row = this.size[0];
    const room = kind === "count" ? LONGEST_NAME_BYTES : Buffer.byteLength(text);
    const textBytes = bytes.write(text, row + FIELD.text, room);
    bytes.writeDoubleLE(amount, row + FIELD.amount);
    bytes.writeUInt32LE(textBytes, row + FIELD.textBytes);
    bytes[row + FIELD.kind] = KINDS.indexOf(kind);
    Atomics.store(this.size, 0, row + rowBytes(textBytes));
    return row;
  }
}
