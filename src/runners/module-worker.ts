// The worker for users' modules: the usual one, with output that cannot pile up.
import { writeSync } from "node:fs";

export { default, describe, start } from "./pool-worker.js";

function writeAll(bytes: Uint8Array): void {
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(1, bytes, written);
    } catch (thrown) {
      if ((thrown as NodeJS.ErrnoException).code !== "EAGAIN") return;
    }
  }
}

// A worker's own streams queue their text until it yields. A strategy that prints in an endless
// loop would fill its heap, and one that crashes would lose its last output. Descriptor 2 is left to V8.
for (const stream of [process.stdout, process.stderr]) {
  stream.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    writeAll(typeof chunk === "string" ? Buffer.from(chunk) : chunk);
    rest.find((argument) => typeof argument === "function")?.();
    return true;
  };
}
