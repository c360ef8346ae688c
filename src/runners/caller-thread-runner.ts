import { setImmediate } from "node:timers/promises";
import { playTask } from "../engine/play-task.js";
import type { Task } from "../engine/task.js";
import { type Player, startPlayer, type Traits, type WorkerConfig } from "../plugin/player.js";
import { untilAborted } from "../system/abort.js";
import { failureOf } from "../system/errors.js";
import { collectResults } from "./collect-results.js";
import type { FinishedTask, ResultsListener, Runner } from "./runner.js";

/** Plays on the caller's thread, with no watchdog. */
export class CallerThreadRunner implements Runner {
  #player: Player | undefined;

  async start(config: WorkerConfig): Promise<Traits> {
    this.#player = await startPlayer(config);
    return this.#player.traits;
  }

  async run(task: Task, onResults: ResultsListener): Promise<FinishedTask> {
    const player = this.#player as Player;
    // Lets timers and signals through, though the strategy itself may never wait.
    await setImmediate();
    return collectResults(task, player.config.rules, onResults, async (buffer) => {
      try {
        player.signal.throwIfAborted();
        const rest = await untilAborted(playTask(task, player, buffer), player.signal);
        return { rest, metrics: player.takeMetrics() };
      } catch (thrown) {
        return { failure: failureOf(thrown), metrics: player.takeMetrics() };
      }
    });
  }

  async close(): Promise<void> {
    this.#player?.stop();
  }
}
