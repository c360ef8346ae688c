// The process in which a user's module plays. It serves one `ModuleProcess`.
import type { Task } from "../engine/task.js";
import type { WorkerConfig } from "../plugin/player.js";
import type { ModuleSource } from "../plugin/source.js";
import { type Failure, failureOf } from "../system/errors.js";
import { killGroup } from "../system/processes.js";
import { inSharedMemory } from "../words/layout.js";
import { PoolRunner } from "./pool-runner.js";
import type { EntriesListener } from "./runner.js";

export type ModuleRequest =
  | { readonly method: "nameOf"; readonly source: ModuleSource }
  | { readonly method: "start"; readonly config: WorkerConfig }
  | { readonly method: "run"; readonly task: Task; readonly crashDump?: string };

/** A call gets any number of these with `entries`, and then one without. */
export interface ModuleResponse {
  readonly id: number;
  readonly entries?: Uint8Array;
  readonly value?: unknown;
  readonly failure?: Failure;
}

const runner = new PoolRunner(JSON.parse(process.argv[2]), true);

function serve(call: ModuleRequest, onEntries: EntriesListener): Promise<unknown> {
  if (call.method === "nameOf") return runner.nameOf(call.source);
  if (call.method === "run") return runner.run(call.task, onEntries, call.crashDump);
  return runner.start({ ...call.config, words: inSharedMemory(call.config.words) });
}

process.on("message", ({ id, call }: { id: number; call: ModuleRequest }) => {
  const send = (answer: Omit<ModuleResponse, "id">): unknown => process.send?.({ id, ...answer });
  serve(call, (entries) => send({ entries })).then(
    (value) => send({ value }),
    (thrown) => send({ failure: failureOf(thrown) }),
  );
});

// The parent was killed outright, so nobody else is left to end this process and its children.
process.on("disconnect", () => killGroup(process.pid));
if (!process.connected) killGroup(process.pid);
