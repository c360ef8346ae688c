import { setImmediate } from "node:timers/promises";
import { playTask } from "../engine/play-task.js";
import type { Branch, Task } from "../engine/task.js";
import type { TaskMemory } from "../engine/task-memory.js";
import type { Traits } from "../plugin/guessers.js";
import { Player, startPlayer, type WorkerConfig } from "../plugin/player.js";
import { untilAborted } from "../system/abort.js";
import type { Worker } from "./worker.js";

/** Plays on the calling thread, which it lets go of now and then for signals and other workers. */
export class InlineWorker implements Worker {
  #player: Player | undefined;

  async start(config: WorkerConfig): Promise<Traits> {
    // It is kept at once, so that it can be stopped while it starts.
    this.#player = new Player(config);
    return (await startPlayer(config, this.#player)).traits;
  }

  async run(task: Task, memory: TaskMemory): Promise<Branch[]> {
    const player = this.#player as Player;
    const pause = (): Promise<void> => setImmediate().then(() => player.signal.throwIfAborted());
    await pause();
    return untilAborted(playTask(task, { player, memory, pause }), player.signal);
  }

  async stop(): Promise<void> {
    this.#player?.stop();
  }
}
