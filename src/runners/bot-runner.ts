import { performance } from "node:perf_hooks";
import { Beacon } from "../engine/beacon.js";
import { playTask } from "../engine/play-task.js";
import type { Task } from "../engine/task.js";
import { GuesserGone } from "../game/ending.js";
import { Bot } from "../plugin/bot.js";
import type { Match } from "../plugin/player.js";
import type { BotSource } from "../plugin/source.js";
import { errorOf, type Failure, failureOf, HangmanError } from "../system/errors.js";
import { type ScratchFile, scratchFile } from "../system/processes.js";
import { Relay } from "../system/relay.js";
import { openPacked } from "../words/layout.js";
import { WordIndex } from "../words/word-index.js";
import { KnownWords } from "../words/word-set.js";
import {
  type EntriesListener,
  type Fault,
  mostWorkers,
  type Reply,
  type Runner,
  type Started,
  startedWith,
} from "./runner.js";
import { faultAt, watchBeacon } from "./watchdog.js";
import { withLogbook } from "./with-logbook.js";

/** What every copy of the bot is started with. */
interface Kit {
  readonly match: Match;
  readonly index: WordIndex;
  readonly command: readonly string[];
  readonly knownWords: ScratchFile;
  readonly relay: Relay;
}

type Watched<Value> = Value | { fault: Fault } | { failure: Failure };

/** Plays an external bot, a process for each worker. They do the thinking, so one thread serves all. */
export class BotRunner implements Runner {
  readonly #running = new Set<Bot>();
  readonly #idle: Bot[] = [];
  #kit: Kit | undefined;
  #isClosed = false;

  async start(match: Match): Promise<Started> {
    const { rules } = match;
    const source = match.source as BotSource;
    const command = (await source.prepare?.()) ?? source.command;
    if (this.#isClosed) throw new Error("the run was stopped");
    const index = new WordIndex(openPacked(match.words));
    const knownWords = scratchFile(
      "known.txt",
      Array.from(new KnownWords(index), (word) => `${word}\n`).join(""),
    );
    this.#kit = { match, index, command, knownWords, relay: new Relay(match.name) };
    await this.#addIdle(mostWorkers(rules));
    const { traits } = this.#idle[0];
    // A bot that does not batch has one question at a time, so more at once take more processes.
    const started = startedWith(
      traits,
      rules,
      traits.batches ? rules.threads : (rules.concurrency ?? rules.threads),
    );
    await this.#addIdle(started.workers - this.#idle.length);
    return started;
  }

  async run(task: Task, onEntries: EntriesListener): Promise<Reply> {
    const { rules } = (this.#kit as Kit).match;
    const idle = this.#idle.pop();
    const used = task.retryAfter === undefined ? idle : void idle?.process.stop();
    return withLogbook(task, rules, onEntries, async (logbook) => {
      const bot = used ?? (await this.#launch());
      if (!(bot instanceof Bot)) return bot;
      const beacon = Beacon.for(task, rules);
      const playing = playTask(task, bot, logbook, { beacon });
      const outcome = await this.#watch(
        bot,
        beacon,
        playing.then((rest) => ({ rest, journal: bot.takeJournal() })),
      );
      if ("rest" in outcome) this.#idle.push(bot);
      return outcome;
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#running].map((bot) => bot.process.stop()));
    this.#kit?.knownWords.remove();
  }

  async #addIdle(count: number): Promise<void> {
    const add = async (): Promise<void> => {
      const bot = await this.#launch();
      if ("fault" in bot) throw new HangmanError("BAD_STRATEGY", bot.fault.error);
      if ("failure" in bot) throw errorOf(bot.failure);
      this.#idle.push(bot);
    };
    await Promise.all(Array.from({ length: count }, add));
  }

  async #launch(): Promise<Watched<Bot>> {
    if (this.#isClosed) throw new Error("the run was stopped");
    const { match, index, command, knownWords, relay } = this.#kit as Kit;
    const began = performance.now();
    const bot = new Bot(match, index, command, relay);
    this.#running.add(bot);
    bot.process.ended.then(() => this.#running.delete(bot));
    const ready = bot.greet(knownWords.path).then(() => bot.spendGrace(performance.now() - began));
    return this.#watch(
      bot,
      Beacon.for({ width: 0 }, match.rules),
      ready.then(() => bot),
    );
  }

  async #watch<Value extends object>(
    bot: Bot,
    beacon: Beacon,
    work: Promise<Value>,
  ): Promise<Watched<Value>> {
    let endWatch = (): void => {};
    const outcome = await new Promise<Watched<Value>>((settle) => {
      endWatch = watchBeacon(
        beacon,
        bot.match.rules,
        (fault) => settle({ fault }),
        () => bot.hasBlundered,
      );
      work.then(settle, (thrown) =>
        settle(
          thrown instanceof GuesserGone
            ? { fault: faultAt(beacon, "crashed", thrown.message) }
            : { failure: failureOf(thrown) },
        ),
      );
    });
    endWatch();
    if (!("fault" in outcome)) return outcome;
    const { fault } = outcome;
    return {
      fault: { ...fault, error: await bot.explain(fault.error, fault.reason === "crashed") },
    };
  }
}
