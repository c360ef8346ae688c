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
}

/** How a task ended: with what is left to play, with a fault, or with a failure that stops the run. */
export type Outcome =
  | { readonly rest: readonly Branch[]; readonly metrics: Metrics }
  | { readonly fault: Fault }
  | { readonly failure: Failure };

/** An outcome, with the finished games that were not told of earlier, as result buffer entries. */
export type Reply = Outcome & { readonly entries: Uint8Array };

export interface Started extends Traits {
  /** How many tasks the runner takes at once. */
  readonly workers: number;
  /** How many positions those may ask about at once, in all. */
  readonly concurrency: number;
}

export type EntriesListener = (entries: Uint8Array) => void;

/** A place to play tasks: this thread, a pool, a pool in another process, or a bot's processes. */
export interface Runner {
  /** Readies the workers. Rejects with a `HangmanError` if the strategy fails to start. */
  start(config: WorkerConfig): Promise<Started>;
  /** `onEntries` is told of games as they end, where a task is too wide to be paused often. */
  run(task: Task, onEntries: EntriesListener): Promise<Reply>;
  close(): Promise<void>;
}

/** The most workers that a strategy can use, before it has said anything of itself. */
export function maxWorkers({ threads, concurrency }: Rules): number {
  return Math.min(threads, concurrency ?? threads);
}

/** Shares the positions that wait at once among at most `most` workers. */
export function startedWith(traits: Traits, rules: Rules, most: number): Started {
  const concurrency = rules.concurrency ?? traits.concurrency ?? most;
  return { ...traits, concurrency, workers: Math.min(most, concurrency) };
}
