import type { Branch, Task } from "../engine/task.js";
import type { TaskMemory } from "../engine/task-memory.js";
import type { Traits } from "../plugin/guessers.js";
import type { Description } from "../plugin/load.js";
import type { WorkerConfig } from "../plugin/player.js";

/** One running copy of a strategy. It keeps no clock, and a call rejects if the worker dies. */
export interface Worker {
  /** Loads a module, which is not safe to do anywhere else. */
  load?(): Promise<Description>;
  start(config: WorkerConfig): Promise<Traits>;
  /** Plays into the memory, and resolves to what is left. */
  run(task: Task, memory: TaskMemory): Promise<Branch[]>;
  /** Once this resolves, the memory of its task changes no more. */
  stop(): Promise<unknown>;
  /** Whether it is known to have died, as a module's workers do together with their process. */
  readonly isDead?: boolean;
  /** Whether a bot has printed something like a guess, which shows that it has finished starting. */
  readonly hasTriedToAnswer?: boolean;
  /** Stops a bot after a fault, and says what mistake its output shows, if any. */
  diagnose?(hasCrashed: boolean): Promise<{ mistake: string; hasTried: boolean }>;
}

/** Makes the workers of one strategy. */
export interface WorkerFactory {
  /** Whether they may hang or crash. If not, they are trusted, and any error stops play. */
  readonly isWatched: boolean;
  /** Work that is done once before any of them starts, and that has no time limit. */
  prepare?(config: WorkerConfig): Promise<void>;
  create(): Worker;
  /** Called when all of them have stopped. */
  close?(): unknown;
}
