import type { Rules } from "../engine/sitting.js";
import type { Branch, Task } from "../engine/task.js";
import type { Source } from "../plugin/source.js";

/** One strategy and what it plays with. */
export interface Match extends Rules {
  readonly source: Source;
  /** The bytes of the packed words. */
  readonly words: Uint8Array;
}

/** The position that a strategy was last asked about. */
export interface Whereabouts {
  readonly witness: number;
  readonly trial: number;
  readonly path: readonly number[];
}

/** A failure that cost a worker or a bot its life. */
export interface Fault {
  readonly reason: "timeout" | "crashed";
  readonly error: string;
  /** Missing if no guess was awaited, or if nobody can tell which. */
  readonly at?: Whereabouts;
}

export interface Reply {
  /** The finished games, as logbook entries. */
  readonly entries: Uint8Array;
  /** What is left to play. After a fault it is unknown, and empty here. */
  readonly rest: readonly Branch[];
  readonly fault?: Fault;
}

/** Somewhere to play: this thread, a pool, or a pool in another process. Only messages cross. */
export interface Runner {
  /** How many tasks it takes at once. */
  readonly lanes: number;
  /** Readies every lane for the match. Rejects with a `HangmanError` if the strategy fails to. */
  start(match: Match): Promise<{ deterministic: boolean }>;
  run(task: Task): Promise<Reply>;
  close(): Promise<void>;
}

export interface Limits {
  /** Seconds for a guess. */
  readonly timeout: number;
  /** Megabytes of heap for a worker. */
  readonly memory: number;
}

export function startupSeconds({ timeout }: Limits): number {
  return Math.max(10, 6 * timeout);
}
