import { Beacon } from "../engine/beacon.js";
import { Logbook } from "../engine/logbook.js";
import { Seat } from "../engine/seat.js";
import type { Task } from "../engine/task.js";
import { BotLauncher } from "../plugin/bot.js";
import { BotFault } from "../plugin/bot-process.js";
import type { BotSource } from "../plugin/source.js";
import { errorOf, failureOf } from "../system/errors.js";
import { openPacked } from "../words/layout.js";
import { WordIndex } from "../words/word-index.js";
import { type Limits, type Match, type Reply, type Runner, startupSeconds } from "./runner.js";

/** Plays an external bot, a process for each lane. They do the thinking, so one thread serves all. */
export class BotRunner implements Runner {
  readonly #idle: { seat: Seat; logbook?: Logbook }[] = [];
  #launcher: BotLauncher | undefined;
  #newSeat: (() => Promise<Seat>) | undefined;

  constructor(
    readonly lanes: number,
    private readonly limits: Limits,
  ) {}

  async start(match: Match): Promise<{ deterministic: boolean }> {
    const index = new WordIndex(openPacked(match.words));
    const launcher = new BotLauncher(match.source as BotSource, index, {
      lives: match.lives,
      secondsToStart: startupSeconds(this.limits),
      secondsToGuess: this.limits.timeout,
    });
    this.#launcher = launcher;
    this.#newSeat = async () => new Seat(await launcher.launch(), index, match);
    const seats = await Promise.all(Array.from({ length: this.lanes }, this.#newSeat)).catch(
      (thrown) => {
        throw errorOf(failureOf(thrown));
      },
    );
    this.#idle.push(...seats.map((seat) => ({ seat })));
    return { deterministic: seats[0].player.deterministic };
  }

  async run(task: Task): Promise<Reply> {
    const lane = this.#idle.pop();
    const logbook = Logbook.for(task, lane?.logbook);
    const beacon = new Beacon();
    try {
      const seat = lane?.seat ?? (await (this.#newSeat as () => Promise<Seat>)());
      const rest = await seat.play(task, logbook, (position, trial) =>
        beacon.show(position, trial),
      );
      this.#idle.push({ seat, logbook });
      return { entries: logbook.entries(), rest };
    } catch (thrown) {
      if (!(thrown instanceof BotFault)) throw thrown;
      const fault = { reason: thrown.reason, error: thrown.message, at: beacon.whereabouts };
      return { entries: logbook.entries(), rest: [], fault };
    }
  }

  async close(): Promise<void> {
    await this.#launcher?.close();
  }
}
