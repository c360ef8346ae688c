import { closeSync, openSync, readFileSync, writeSync } from "node:fs";
import { Heartbeat } from "../engine/heartbeat.js";
import type { ResultBuffer, TaskResults } from "../engine/result-buffer.js";
import { COUNTS_BYTES, StrategyCounts } from "../engine/strategy-counts.js";
import { writingTempFile } from "../system/temp-files.js";

/**
 * Copies a task's counts, heartbeat and finished games to a file, in that order, where they survive
 * the death of the whole process. That is slow, so it is only for a strategy that has killed one already.
 */
export class CrashDump {
  readonly #file: number;
  #end: number;

  constructor(
    path: string,
    private readonly heartbeat: Heartbeat,
    private readonly results: ResultBuffer,
  ) {
    this.#file = writingTempFile(() => openSync(path, "w"));
    this.#end = COUNTS_BYTES + heartbeat.memory.byteLength;
  }

  record(): void {
    const { entries } = this.results.read();
    this.#write(entries, this.#end);
    this.#end += entries.length;
    this.#write(this.results.counts.usedBytes, 0);
    this.#write(new Uint8Array(this.heartbeat.memory), COUNTS_BYTES);
  }

  close(): void {
    closeSync(this.#file);
  }

  #write(bytes: Uint8Array, at: number): void {
    for (let done = 0; done < bytes.length; )
      done += writingTempFile(() =>
        writeSync(this.#file, bytes, done, bytes.length - done, at + done),
      );
  }
}

/** `blank` is a heartbeat for the same task, which is returned if nothing was recorded. */
export function readCrashDump(
  path: string | undefined,
  blank: Heartbeat,
): TaskResults & { heartbeat: Heartbeat } {
  const bytes = new Uint8Array(path === undefined ? [] : readFileSync(path));
  const entriesAt = COUNTS_BYTES + blank.memory.byteLength;
  const entries = bytes.subarray(entriesAt);
  if (bytes.length < entriesAt) return { heartbeat: blank, entries, counts: new Map() };
  const heartbeat = new Heartbeat(bytes.buffer.slice(COUNTS_BYTES, entriesAt));
  return { heartbeat, entries, counts: new StrategyCounts(bytes.buffer).totals() };
}
