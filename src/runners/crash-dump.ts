import { closeSync, openSync, readFileSync, writeSync } from "node:fs";
import { Heartbeat } from "../engine/heartbeat.js";
import type { ResultBuffer } from "../engine/result-buffer.js";
import { writingTempFile } from "../system/processes.js";

/**
 * Copies a task's heartbeat and result buffer to a file before each guess, where they survive the death of
 * the whole process. That is slow, so it is only for a strategy that has killed one already.
 */
export class CrashDump {
  readonly #file: number;
  #recorded = 0;

  constructor(
    path: string,
    private readonly heartbeat: Heartbeat,
    private readonly resultBuffer: ResultBuffer,
  ) {
    this.#file = writingTempFile(() => openSync(path, "w"));
  }

  record(): void {
    const shown = new Uint8Array(this.heartbeat.memory);
    const fresh = this.resultBuffer.entries(this.#recorded);
    this.#write(fresh, shown.length + this.#recorded);
    this.#recorded += fresh.length;
    this.#write(shown, 0);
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

/** `blank` is a heartbeat for the same task, which stands in if none was recorded. */
export function readCrashDump(
  path: string,
  blank: Heartbeat,
): { heartbeat: Heartbeat; entries: Uint8Array } {
  const bytes = new Uint8Array(readFileSync(path));
  const size = blank.memory.byteLength;
  const heartbeat = bytes.length < size ? blank : new Heartbeat(bytes.buffer.slice(0, size));
  return { heartbeat, entries: bytes.subarray(size) };
}
