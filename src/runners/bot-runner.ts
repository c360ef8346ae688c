import { performance } from "node:perf_hooks";
import { Heartbeat } from "../engine/heartbeat.js";
import { playTask } from "../engine/play-task.js";
import type { Task } from "../engine/task.js";
import { GuesserStopped } from "../game/ending.js";
import { Bot } from "../plugin/bot.js";
import type { WorkerConfig } from "../plugin/player.js";
import type { BotSource } from "../plugin/source.js";
import { errorOf, type Failure, failureOf, HangmanError } from "../system/errors.js";
import { type TempFile, tempFile } from "../system/processes.js";
import { OutputRelay } from "../system/relay.js";
import { openPacked } from "../words/layout.js";
import { WordIndex } from "../words/word-index.js";
import { KnownWords } from "../words/word-set.js";
import { collectResults } from "./collect-results.js";
import {
  type EntriesListener,
  type Fault,
  maxWorkers,
  type Reply,
  type Runner,
  type Started,
  startedWith,
} from "./runner.js";
import { faultAt, watchHeartbeat } from "./watchdog.js";

/** What every copy of the bot is started with. */
interface Kit {
  readonly config: WorkerConfig;
  readonly index: WordIndex;
  readonly command: readonly string[];
  readonly knownWords: TempFile;
  readonly relay: OutputRelay;
}

type Watched<Value> = Value | { fault: Fault } | { failure: Failure };

/** Plays an external bot, a process for each worker. They do the thinking, so one thread serves all. */
export class BotRunner implements Runner {
  readonly #running = new Set<Bot>();
  readonly #idle: Bot[] = [];
  #kit: Kit | undefined;
  #isClosed = false;

  async start(config: WorkerConfig): Promise<Started> {
    const { rules } = config;
    const source = config.source as BotSource;
    const command = (await source.prepare?.()) ?? source.command;
    if (this.#isClosed) throw new Error("the run was stopped");
    const index = new WordIndex(openPacked(config.words));
    const knownWords = tempFile(
      "known.txt",
      Array.from(new KnownWords(index), (word) => `${word}\n`).join(""),
    );
    this.#kit = { config, index, command, knownWords, relay: new OutputRelay(config.name) };
    await this.#addIdle(maxWorkers(rules));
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
    const { rules } = (this.#kit as Kit).config;
    const idle = this.#idle.pop();
    const used = task.retryAfter === undefined ? idle : void idle?.process.stop();
    return collectResults(task, rules, onEntries, async (resultBuffer) => {
      const bot = used ?? (await this.#launch());
      if (!(bot instanceof Bot)) return bot;
      const heartbeat = Heartbeat.for(task, rules);
      const playing = playTask(task, bot, resultBuffer, { heartbeat });
      const outcome = await this.#watch(
        bot,
        heartbeat,
        playing.then((rest) => ({ rest, metrics: bot.takeMetrics() })),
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
    const { config, index, command, knownWords, relay } = this.#kit as Kit;
    const began = performance.now();
    const bot = new Bot(config, index, command, relay);
    this.#running.add(bot);
    bot.process.ended.then(() => this.#running.delete(bot));
    const ready = bot
      .greet(knownWords.path)
      .then(() => bot.spendStartupTime(performance.now() - began));
    return this.#watch(
      bot,
      Heartbeat.for({ concurrency: 0 }, config.rules),
      ready.then(() => bot),
    );
  }

  async #watch<Value extends object>(
    bot: Bot,
    heartbeat: Heartbeat,
    work: Promise<Value>,
  ): Promise<Watched<Value>> {
    let endWatch = (): void => {};
    const outcome = await new Promise<Watched<Value>>((settle) => {
      endWatch = watchHeartbeat(
        heartbeat,
        bot.config.rules,
        (fault) => settle({ fault }),
        () => bot.hasTriedToAnswer,
      );
      work.then(settle, (thrown) =>
        settle(
          thrown instanceof GuesserStopped
            ? { fault: faultAt(heartbeat, "crashed", thrown.message) }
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
