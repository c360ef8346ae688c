// The process in which a user's module plays. It holds threads for the harness, and decides nothing.
import type { Branch, Task } from "../engine/task.js";
import { type Changes, TaskMemory } from "../engine/task-memory.js";
import type { WorkerConfig } from "../plugin/player.js";
import type { ModuleSource } from "../plugin/source.js";
import { type Failure, failureOf } from "../system/errors.js";
import { inSharedMemory } from "../words/layout.js";
import { ThreadWorker } from "./thread-worker.js";

export type ModuleCall =
  | { readonly method: "load"; readonly source: ModuleSource }
  /** Only the first carries the configuration, which holds all the words. */
  | { readonly method: "start"; readonly config?: WorkerConfig }
  | { readonly method: "run"; readonly task: Task; readonly crashDump?: string }
  | { readonly method: "stop" };

export type ModuleRequest = ModuleCall & { readonly id: number; readonly thread: number };

/** A request gets any number of these with `changes`, and then one without. */
export interface ModuleResponse {
  readonly id: number;
  readonly changes?: Changes;
  readonly value?: unknown;
  readonly failure?: Failure;
}

const SEND_EVERY_MS = 10;

const threads = new Map<number, ThreadWorker>();
const stopping = new WeakMap<ThreadWorker, Promise<void>>();
const spareMemory: TaskMemory[] = [];
let config: WorkerConfig;

const send = (response: ModuleResponse): unknown => process.send?.(response);

/** Memory cannot be shared with the harness, so that is sent what changes in it. */
async function run(id: number, thread: ThreadWorker, task: Task, dump?: string): Promise<Branch[]> {
  const memory = TaskMemory.for(task, config.rules, spareMemory.pop());
  const sendChanges = (withQuestions: boolean): unknown =>
    send({ id, changes: memory.changes({ withQuestions }) });
  const timer = setInterval(sendChanges, SEND_EVERY_MS, false);
  try {
    const rest = await thread.run(task, memory, dump);
    sendChanges(false);
    spareMemory.push(memory);
    return rest;
  } catch (thrown) {
    await stopping.get(thread);
    sendChanges(true);
    throw thrown;
  } finally {
    clearInterval(timer);
  }
}

async function serve(request: ModuleRequest): Promise<unknown> {
  const thread = threads.get(request.thread) ?? new ThreadWorker(Number(process.argv[2]));
  threads.set(request.thread, thread);
  switch (request.method) {
    case "load":
      return thread.describe(request.source);
    case "start":
      if (request.config)
        config = { ...request.config, words: inSharedMemory(request.config.words) };
      return thread.start(config);
    case "run":
      return run(request.id, thread, request.task, request.crashDump);
    case "stop":
      threads.delete(request.thread);
      stopping.set(thread, thread.stop());
      return stopping.get(thread);
  }
}

process.on("message", (request: ModuleRequest) =>
  serve(request).then(
    (value) => send({ id: request.id, value }),
    (thrown) => send({ id: request.id, failure: failureOf(thrown) }),
  ),
);
