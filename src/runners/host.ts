// The process in which a user's module plays. It serves one `HostProcess`.
import type { Task } from "../engine/task.js";
import type { Match } from "../plugin/player.js";
import type { ModuleSource } from "../plugin/source.js";
import { type Failure, failureOf } from "../system/errors.js";
import { killGroup } from "../system/processes.js";
import { inSharedMemory } from "../words/layout.js";
import type { EntriesListener } from "./runner.js";
import { ThreadRunner } from "./thread-runner.js";

export type HostCall =
  | { readonly method: "nameOf"; readonly source: ModuleSource }
  | { readonly method: "start"; readonly match: Match }
  | { readonly method: "run"; readonly task: Task; readonly blackBox?: string };

/** A call gets any number of these with `entries`, and then one without. */
export interface HostAnswer {
  readonly id: number;
  readonly entries?: Uint8Array;
  readonly value?: unknown;
  readonly failure?: Failure;
}

const runner = new ThreadRunner(JSON.parse(process.argv[2]), true);

function serve(call: HostCall, onEntries: EntriesListener): Promise<unknown> {
  if (call.method === "nameOf") return runner.nameOf(call.source);
  if (call.method === "run") return runner.run(call.task, onEntries, call.blackBox);
  return runner.start({ ...call.match, words: inSharedMemory(call.match.words) });
}

process.on("message", ({ id, call }: { id: number; call: HostCall }) => {
  const send = (answer: Omit<HostAnswer, "id">): unknown => process.send?.({ id, ...answer });
  serve(call, (entries) => send({ entries })).then(
    (value) => send({ value }),
    (thrown) => send({ failure: failureOf(thrown) }),
  );
});

// The parent was killed outright, so nobody else is left to end this process and its children.
process.on("disconnect", () => killGroup(process.pid));
if (!process.connected) killGroup(process.pid);
