// The process in which a user's module plays. It serves one `ForkedRunner`.

import type { Task } from "../engine/task.js";
import type { ModuleSource } from "../plugin/source.js";
import { type Failure, failureOf } from "../system/errors.js";
import { killGroup } from "../system/processes.js";
import type { Limits, Match } from "./runner.js";
import { ThreadRunner } from "./thread-runner.js";

export type HostCall =
  | { readonly method: "nameOf"; readonly source: ModuleSource }
  | { readonly method: "start"; readonly match: Match }
  | { readonly method: "run"; readonly task: Task; readonly blackBox?: string };

export interface HostAnswer {
  readonly id: number;
  readonly value?: unknown;
  readonly failure?: Failure;
}

const { lanes, limits }: { lanes: number; limits: Limits } = JSON.parse(process.argv[2]);
const runner = new ThreadRunner(lanes, limits);

function shared(bytes: Uint8Array): Uint8Array {
  const copy = new Uint8Array(new SharedArrayBuffer(bytes.length));
  copy.set(bytes);
  return copy;
}

function serve(call: HostCall): Promise<unknown> {
  if (call.method === "nameOf") return runner.nameOf(call.source);
  if (call.method === "run") return runner.run(call.task, call.blackBox);
  return runner.start({ ...call.match, words: shared(call.match.words) });
}

process.on("message", async ({ id, call }: { id: number; call: HostCall }) => {
  const answer: HostAnswer = await serve(call).then(
    (value) => ({ id, value }),
    (thrown) => ({ id, failure: failureOf(thrown) }),
  );
  process.send?.(answer);
});

// The parent was killed outright, so nobody else is left to end this process and its children.
process.on("disconnect", () => killGroup(process.pid));
if (!process.connected) killGroup(process.pid);
