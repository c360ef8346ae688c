import { setImmediate } from "node:timers/promises";
import { Logbook } from "../engine/logbook.js";
import { Seat } from "../engine/seat.js";
import type { Task } from "../engine/task.js";
import { errorOf, failureOf } from "../system/errors.js";
import type { Match, Reply, Runner } from "./runner.js";

/** Plays on the caller's thread, unwatched: for an object, which cannot cross threads. */
export class LocalRunner implements Runner {
  readonly lanes = 1;
  #seat: Seat | undefined;
  #logbook: Logbook | undefined;

  async start(match: Match): Promise<{ deterministic: boolean }> {
    try {
      this.#seat = await Seat.take(match);
    } catch (thrown) {
      throw errorOf(failureOf(thrown));
    }
    return { deterministic: this.#seat.player.deterministic };
  }

  async run(task: Task): Promise<Reply> {
    // Lets timers and signals through, though the strategy itself may never wait.
    await setImmediate();
    this.#logbook = Logbook.for(task, this.#logbook);
    const rest = await (this.#seat as Seat).play(task, this.#logbook);
    return { entries: this.#logbook.entries(), rest };
  }

  async close(): Promise<void> {
    this.#seat = undefined;
  }
}
