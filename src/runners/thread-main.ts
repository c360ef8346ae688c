// What the thread of a `ThreadWorker` does.
import { writeSync } from "node:fs";
import { playTask } from "../engine/play-task.js";
import type { Branch, Task } from "../engine/task.js";
import { TaskMemory } from "../engine/task-memory.js";
import type { Traits } from "../plugin/guessers.js";
import { type Description, describeStrategy, whereThrown } from "../plugin/load.js";
import { type Player, startPlayer, type WorkerConfig } from "../plugin/player.js";
import type { ModuleSource } from "../plugin/source.js";
import { type Failure, failureOf } from "../system/errors.js";

export interface ThreadJob {
  readonly task: Task;
  /** That of a `TaskMemory`. */
  readonly buffer: ArrayBufferLike;
  /** A file in which to keep a copy of the memory, which survives the death of the whole process. */
  readonly crashDump?: string;
}

/** Piscina garbles what a task throws, so failures come back as values. */
export type OrFailure<Value> = { readonly value: Value } | { readonly failure: Failure };

let player: Player | undefined;

async function orFailure<Value>(work: () => Promise<Value>): Promise<OrFailure<Value>> {
  try {
    return { value: await work() };
  } catch (thrown) {
    const { code, message } = failureOf(thrown);
    const place = code === "BAD_STRATEGY" && whereThrown(thrown);
    return { failure: { code, message: place ? `${message} (at ${place})` : message } };
  }
}

function print(bytes: Uint8Array): void {
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(1, bytes, written);
    } catch (thrown) {
      if ((thrown as NodeJS.ErrnoException).code !== "EAGAIN") return;
    }
  }
}

/**
 * A thread's own streams queue their text until it yields. A module that prints in an endless loop
 * would fill its heap, and one that crashes would lose its last output. Descriptor 2 is left to V8.
 */
function printAtOnce(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
      print(typeof chunk === "string" ? Buffer.from(chunk) : chunk);
      rest.find((argument) => typeof argument === "function")?.();
      return true;
    };
  }
}

export function describe(source: ModuleSource): Promise<OrFailure<Description>> {
  printAtOnce();
  return orFailure(() => describeStrategy(source));
}

export function start(config: WorkerConfig): Promise<OrFailure<Traits>> {
  if (config.source.kind === "module") printAtOnce();
  return orFailure(async () => {
    player = await startPlayer(config);
    return player.traits;
  });
}

export default function run({ task, buffer, crashDump }: ThreadJob): Promise<OrFailure<Branch[]>> {
  return orFailure(async () => {
    // Piscina has put this thread in the place of one that died.
    if (player === undefined) throw new Error("its thread ended between two guesses");
    const memory = new TaskMemory(buffer, task, player.config.rules);
    if (crashDump === undefined) return playTask(task, { player, memory });
    const dump = (await import("./crash-dump.js")).openCrashDump(crashDump, memory);
    return playTask(task, { player, memory, onChange: dump.record }).finally(dump.close);
  });
}
