import type { TaskResults } from "../engine/result-buffer.js";
import type { AskedPosition, Branch, Task } from "../engine/task.js";
import type { Rules } from "../game/rules.js";
import type { Metrics } from "../plugin/metrics.js";
import type { Traits, WorkerConfig } from "../plugin/player.js";
import type { Failure } from "../system/errors.js";

/** A timeout or a crash. Its worker is replaced. */
export interface Fault {
  readonly reason: "timeout" | "crashed";
  readonly error: string;
  /** The positions whose guess may have caused it. */
  readonly suspects: readonly AskedPosition[];
  /** Each of them is known to be late, so none is a mere suspect. */
  readonly areAllLate: boolean;
  /** Whether the worker had ever given a guess. */
  readonly hadAnswered: boolean;
  /** Whether it is the start timeout that ran out. */
  readonly isSlowStart?: boolean;
}

/** How a task ended: with what is left to play, with a fault, or with a failure that stops play. */
export type TaskEnding = (
  | { readonly rest: readonly Branch[] }
  | { readonly fault: Fault }
  | { readonly failure: Failure }
) & { readonly metrics?: Metrics };

/** A task's ending, with the results that were not passed on while it ran. */
export type FinishedTask = TaskEnding & { readonly results: TaskResults };

export type ResultsListener = (results: TaskResults) => void;

/** A place where one strategy plays: this thread, a pool, another process, or a bot's processes. */
export interface Runner {
  /** Readies the workers. Rejects with a `HangmanError` if the strategy fails to start. */
  start(config: WorkerConfig): Promise<Traits>;
  /** `onResults` is told of games soon after they end. */
  run(task: Task, onResults: ResultsListener): Promise<FinishedTask>;
  /** Ends the workers. A task that is still running ends too, with the games that it has finished. */
  close(): Promise<void>;
}

/** The most workers that a strategy can use, before it has said anything about itself. */
export function maxWorkers({
  threads,
  concurrency,
}: Pick<Rules, "threads" | "concurrency">): number {
  return Math.min(threads, concurrency ?? threads);
}
