import { setImmediate } from "node:timers/promises";
import { playTask } from "../engine/play-task.js";
import type { Task } from "../engine/task.js";
import { type Player, startPlayer, type WorkerConfig } from "../plugin/player.js";
import { failureOf } from "../system/errors.js";
import { collectResults } from "./collect-results.js";
import {
  type EntriesListener,
  type Reply,
  type Runner,
  type Started,
  startedWith,
} from "./runner.js";

/** Plays on the caller's thread, with no watchdog. */
export class CallerThreadRunner implements Runner {
  #player: Player | undefined;

  async start(config: WorkerConfig): Promise<Started> {
    this.#player = await startPlayer(config);
    return startedWith(this.#player.traits, config.rules, 1);
  }

  async run(task: Task, onEntries: EntriesListener): Promise<Reply> {
    const player = this.#player as Player;
    // Lets timers and signals through, though the strategy itself may never wait.
    await setImmediate();
    return collectResults(task, player.config.rules, onEntries, (resultBuffer) =>
      playTask(task, player, resultBuffer).then(
        (rest) => ({ rest, metrics: player.takeMetrics() }),
        (thrown) => ({ failure: failureOf(thrown) }),
      ),
    );
  }

  async close(): Promise<void> {
    this.#player?.stop();
  }
}
