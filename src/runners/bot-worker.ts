import { playTask } from "../engine/play-task.js";
import { Bot } from "../plugin/bot.js";
import type { BotSource } from "../plugin/source.js";
import { OutputRelay } from "../system/output-relay.js";
import { type TempFile, tempFile } from "../system/temp-files.js";
import { openPacked } from "../words/layout.js";
import { WordIndex } from "../words/word-index.js";
import { KnownWords } from "../words/word-set.js";
import type { Worker, WorkerFactory } from "./worker.js";

function botWorker(bot: Bot, knownWords: string): Worker {
  return {
    start: () => bot.greet(knownWords).then(() => bot.traits),
    run: (task, memory) => playTask(task, { player: bot, memory }),
    stop: () => bot.process.stop(),
    diagnose: (hasCrashed) => bot.diagnose(hasCrashed),
    get hasTriedToAnswer() {
      return bot.hasTriedToAnswer;
    },
  };
}

/** A process of the bot for each worker. Those do the thinking, so the calling thread serves all. */
export function botWorkers(source: BotSource, onOutput: (line: string) => void): WorkerFactory {
  let launch: () => Bot;
  let knownWords: TempFile | undefined;
  return {
    isWatched: true,
    async prepare(config) {
      const command = (await source.prepare?.()) ?? source.command;
      const index = new WordIndex(openPacked(config.words));
      const relay = new OutputRelay(config.name, onOutput);
      launch = () => {
        knownWords ??= tempFile(
          "known.txt",
          Array.from(new KnownWords(index), (word) => `${word}\n`).join(""),
        );
        return new Bot(config, index, command, relay);
      };
    },
    create: () => botWorker(launch(), (knownWords as TempFile).path),
    close: () => knownWords?.remove(),
  };
}
