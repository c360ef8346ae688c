// The process in which a user's module plays. It serves one `ModuleProcess`.
import type { TaskResults } from "../engine/result-buffer.js";
import type { Task } from "../engine/task.js";
import type { WorkerConfig } from "../plugin/player.js";
import type { ModuleSource } from "../plugin/source.js";
import { type Failure, failureOf } from "../system/errors.js";
import { killTree } from "../system/processes.js";
import { inSharedMemory } from "../words/layout.js";
import { ModulePool } from "./module-pool.js";
import type { ResultsListener } from "./runner.js";

export type ModuleRequest =
  | { readonly method: "describe"; readonly source: ModuleSource }
  | { readonly method: "start"; readonly config: WorkerConfig }
  | { readonly method: "run"; readonly task: Task; readonly crashDump?: string }
  | { readonly method: "close" };

/** A request gets any number of these with `results`, and then one without. */
export interface ModuleResponse {
  readonly id: number;
  readonly results?: TaskResults;
  readonly value?: unknown;
  readonly failure?: Failure;
}

const pool = new ModulePool(JSON.parse(process.argv[2]));

function serve(request: ModuleRequest, onResults: ResultsListener): Promise<unknown> {
  switch (request.method) {
    case "describe":
      return pool.describe(request.source);
    case "start":
      return pool.start({ ...request.config, words: inSharedMemory(request.config.words) });
    case "run":
      return pool.run(request.task, onResults, request.crashDump);
    case "close":
      return pool.close();
  }
}

process.on("message", ({ id, request }: { id: number; request: ModuleRequest }) => {
  const send = (response: Omit<ModuleResponse, "id">): unknown =>
    process.send?.({ id, ...response });
  serve(request, (results) => send({ results })).then(
    (value) => send({ value }),
    (thrown) => send({ failure: failureOf(thrown) }),
  );
});

// The parent was killed outright, so nobody else is left to end this process and its children.
process.on("disconnect", () => killTree(process.pid));
if (!process.connected) killTree(process.pid);
