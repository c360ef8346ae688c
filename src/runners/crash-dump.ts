import { closeSync, openSync, writeSync } from "node:fs";
import type { TaskMemory } from "../engine/task-memory.js";
import { writingTempFile } from "../system/temp-files.js";

/** Keeps a copy of a task's memory in a file. Only a module that has killed its process loads this. */
export function openCrashDump(path: string, memory: TaskMemory): { record(): void; close(): void } {
  const file = writingTempFile(() => openSync(path, "w"));
  function record(): void {
    for (const [at, bytes] of memory.changes({ withQuestions: true })) {
      for (let done = 0; done < bytes.length; )
        done += writingTempFile(() => writeSync(file, bytes, done, bytes.length - done, at + done));
    }
  }
  return { record, close: () => closeSync(file) };
}
