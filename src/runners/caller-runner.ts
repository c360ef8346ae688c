import { setImmediate } from "node:timers/promises";
import { playTask } from "../engine/play-task.js";
import type { Task } from "../engine/task.js";
import { type Match, type Player, startPlayer } from "../plugin/player.js";
import { failureOf } from "../system/errors.js";
import {
  type EntriesListener,
  type Reply,
  type Runner,
  type Started,
  startedWith,
} from "./runner.js";
import { withLogbook } from "./with-logbook.js";

/** Plays on the caller's thread, with no watchdog. */
export class CallerRunner implements Runner {
  #player: Player | undefined;

  async start(match: Match): Promise<Started> {
    this.#player = await startPlayer(match);
    return startedWith(this.#player.traits, match.rules, 1);
  }

  async run(task: Task, onEntries: EntriesListener): Promise<Reply> {
    const player = this.#player as Player;
    // Lets timers and signals through, though the strategy itself may never wait.
    await setImmediate();
    return withLogbook(task, player.match.rules, onEntries, (logbook) =>
      playTask(task, player, logbook).then(
        (rest) => ({ rest, journal: player.takeJournal() }),
        (thrown) => ({ failure: failureOf(thrown) }),
      ),
    );
  }

  async close(): Promise<void> {
    this.#player?.retire();
  }
}
