import { performance } from "node:perf_hooks";
import { Heartbeat } from "../engine/heartbeat.js";
import { playTask } from "../engine/play-task.js";
import type { Task } from "../engine/task.js";
import { GuesserStopped } from "../game/ending.js";
import { Bot } from "../plugin/bot.js";
import { CannotPlay } from "../plugin/bot-process.js";
import { requireUnchanged } from "../plugin/code-files.js";
import type { Traits, WorkerConfig } from "../plugin/player.js";
import type { BotSource } from "../plugin/source.js";
import { errorOf, type Failure, failureOf, HangmanError, STOPPED } from "../system/errors.js";
import { OutputRelay } from "../system/output-relay.js";
import { type TempFile, tempFile } from "../system/temp-files.js";
import { openPacked } from "../words/layout.js";
import { WordIndex } from "../words/word-index.js";
import { KnownWords } from "../words/word-set.js";
import { collectResults } from "./collect-results.js";
import {
  type Fault,
  type FinishedTask,
  maxWorkers,
  type ResultsListener,
  type Runner,
} from "./runner.js";
import { faultAt, watchHeartbeat, withAdvice } from "./watchdog.js";

/** What every copy of the bot is started with. */
interface BotSetup {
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
  #setup: BotSetup | undefined;
  #isClosed = false;

  constructor(private readonly onOutput: (line: string) => void) {}

  async start(config: WorkerConfig): Promise<Traits> {
    const source = config.source as BotSource;
    const command = (await source.prepare?.()) ?? source.command;
    if (this.#isClosed) throw errorOf(STOPPED);
    const index = new WordIndex(openPacked(config.words));
    const knownWords = tempFile(
      "known.txt",
      Array.from(new KnownWords(index), (word) => `${word}\n`).join(""),
    );
    this.#setup = {
      config,
      index,
      command,
      knownWords,
      relay: new OutputRelay(config.name, this.onOutput),
    };
    const launches = Array.from({ length: maxWorkers(config.rules) }, async () => {
      const bot = await this.#launch();
      if ("fault" in bot) throw new HangmanError("BAD_STRATEGY", bot.fault.error);
      if ("failure" in bot) throw errorOf(bot.failure);
      this.#idle.push(bot);
    });
    await Promise.all(launches);
    return this.#idle[0].traits;
  }

  async run(task: Task, onResults: ResultsListener): Promise<FinishedTask> {
    const { rules } = (this.#setup as BotSetup).config;
    const idle = this.#idle.pop();
    // A position that met a fault is asked about again in a fresh process.
    const reused = task.retryAfter === undefined ? idle : void idle?.process.stop();
    return collectResults(task, rules, onResults, async (buffer) => {
      const bot = reused ?? (await this.#launch());
      if (!(bot instanceof Bot)) return bot;
      const heartbeat = Heartbeat.for(task, rules);
      const playing = playTask(task, bot, buffer, { heartbeat }).then((rest) => ({ rest }));
      const ending = await this.#watch(bot, heartbeat, playing);
      if ("rest" in ending) this.#idle.push(bot);
      return { ...ending, metrics: bot.takeMetrics() };
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#running].map((bot) => bot.process.stop()));
    this.#setup?.knownWords.remove();
  }

  async #launch(): Promise<Watched<Bot>> {
    if (this.#isClosed) throw errorOf(STOPPED);
    const { config, index, command, knownWords, relay } = this.#setup as BotSetup;
    const began = performance.now();
    const bot = new Bot(config, index, command, relay);
    this.#running.add(bot);
    bot.process.ended.then(() => this.#running.delete(bot));
    const ready = bot
      .greet(knownWords.path)
      .then(() => bot.spendStartupTime(performance.now() - began));
    const heartbeat = Heartbeat.for({ concurrency: 0 }, config.rules);
    const launched = await this.#watch(
      bot,
      heartbeat,
      ready.then(() => bot),
    );
    requireUnchanged(config.files);
    return launched;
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
          thrown instanceof GuesserStopped && !(thrown instanceof CannotPlay)
            ? { fault: faultAt(heartbeat, "crashed", thrown.message) }
            : { failure: failureOf(thrown) },
        ),
      );
    });
    endWatch();
    if (!("fault" in outcome)) return outcome;
    // A process that we ended is no crash.
    if (this.#isClosed) return { failure: STOPPED };
    const { mistake, hasTried } = await bot.diagnose(outcome.fault.reason === "crashed");
    // More time is no remedy for a bot that has tried to answer.
    const fault = hasTried ? outcome.fault : withAdvice(outcome.fault);
    return { fault: mistake ? { ...fault, error: `${fault.error}. ${mistake}` } : fault };
  }
}
