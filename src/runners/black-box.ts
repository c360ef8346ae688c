import { closeSync, openSync, readFileSync, writeSync } from "node:fs";
import { BEACON_BYTES, Beacon } from "../engine/beacon.js";
import type { Logbook } from "../engine/logbook.js";
import type { Whereabouts } from "./runner.js";

/**
 * Copies a task's beacon and logbook to a file before each guess, where they survive the death of
 * the whole process. That is slow, so it is only for a strategy that has killed one already.
 */
export class BlackBox {
  readonly #file: number;
  #recorded = 0;

  constructor(path: string) {
    this.#file = openSync(path, "w");
  }

  record(beacon: Beacon, logbook: Logbook): void {
    const fresh = logbook.entries(this.#recorded);
    if (fresh.length > 0)
      writeSync(this.#file, fresh, 0, fresh.length, BEACON_BYTES + this.#recorded);
    this.#recorded += fresh.length;
    writeSync(this.#file, new Uint8Array(beacon.memory), 0, BEACON_BYTES, 0);
  }

  close(): void {
    closeSync(this.#file);
  }
}

export function readBlackBox(path: string): { entries: Uint8Array; at?: Whereabouts } {
  const bytes = new Uint8Array(readFileSync(path));
  const at = bytes.length < BEACON_BYTES ? undefined : new Beacon(bytes.buffer).whereabouts;
  return { entries: bytes.subarray(BEACON_BYTES), at };
}
