import { closeSync, openSync, readFileSync, writeSync } from "node:fs";
import { Beacon } from "../engine/beacon.js";
import type { Logbook } from "../engine/logbook.js";
import { writingScratch } from "../system/processes.js";

/**
 * Copies a task's beacon and logbook to a file before each guess, where they survive the death of
 * the whole process. That is slow, so it is only for a strategy that has killed one already.
 */
export class BlackBox {
  readonly #file: number;
  #recorded = 0;

  constructor(
    path: string,
    private readonly beacon: Beacon,
    private readonly logbook: Logbook,
  ) {
    this.#file = writingScratch(() => openSync(path, "w"));
  }

  record(): void {
    const shown = new Uint8Array(this.beacon.memory);
    const fresh = this.logbook.entries(this.#recorded);
    this.#write(fresh, shown.length + this.#recorded);
    this.#recorded += fresh.length;
    this.#write(shown, 0);
  }

  close(): void {
    closeSync(this.#file);
  }

  #write(bytes: Uint8Array, at: number): void {
    for (let done = 0; done < bytes.length; )
      done += writingScratch(() =>
        writeSync(this.#file, bytes, done, bytes.length - done, at + done),
      );
  }
}

/** `blank` is a beacon for the same task, which stands in if none was recorded. */
export function readBlackBox(path: string, blank: Beacon): { beacon: Beacon; entries: Uint8Array } {
  const bytes = new Uint8Array(readFileSync(path));
  const size = blank.memory.byteLength;
  const beacon = bytes.length < size ? blank : new Beacon(bytes.buffer.slice(0, size));
  return { beacon, entries: bytes.subarray(size) };
}
