import type { Command } from "@commander-js/extra-typings";
import { Position } from "../game/position.js";
import { findSource } from "../plugin/source.js";
import { showGame } from "../review/turns.js";
import type { EvaluateOptions } from "../run/options.js";
import { checkTrial } from "../run/play-game.js";
import { type RunningStrategy, withStrategy } from "../run/running-strategy.js";
import { checkSettings } from "../run/settings.js";
import { seededRandom } from "../system/random.js";
import { checkWord, loadLists, packLists, withLength } from "../words/lists.js";
import * as flags from "./flags.js";
import { catchInterrupts } from "./interrupt.js";
import { note, printLines } from "./output.js";

async function watch(
  strategy: string,
  options: EvaluateOptions & { word?: string; trial?: number },
): Promise<void> {
  const choices = checkSettings({ ...options, threads: 1, signal: catchInterrupts() });
  const { lives, seed, length, reading } = choices;
  const source = findSource(strategy);
  const trial = checkTrial(options.trial);
  const given = options.word === undefined ? [] : [checkWord(options.word, reading)];
  const lists = await loadLists(choices, note);
  const packed = packLists(lists, reading, given);
  const { index } = packed;
  const pool =
    length && given.length === 0 ? withLength(packed, length, lists.source.name) : packed.secrets;
  const wordId = packed.extras[0] ?? pool[Math.floor(seededRandom(seed, "#watch")() * pool.length)];
  async function show(running: RunningStrategy): Promise<void> {
    const game = await running.playOne(wordId, trial);
    const { notes, remarks } = running.metrics;
    for (const text of notes) note(`${game.strategy}: ${text}`);
    printLines(
      showGame(game, Position.opening(index.shapeOf(wordId), wordId, lives), seed, remarks),
    );
  }
  await withStrategy(source, { index, settings: choices, keepsRemarks: true }, show);
}

export function define(program: Command): void {
  flags
    .listCommand(program, "watch")
    .description("show one bot's game, turn by turn")
    .argument("<strategy>", "a built-in name, a path, or exec:<command line>")
    .option("--word <word>", "the secret (default: one drawn from --words by the seed)")
    .option("--trial <n>", "which of the word's games, from 0 (default: 0)", flags.number)
    .addOption(flags.wordsFlag())
    .addOption(flags.knownFlag())
    .addOption(flags.holdoutFlag())
    .addOption(flags.lengthFlag())
    .addOption(flags.livesFlag())
    .addOption(flags.seedFlag())
    .addOption(flags.wordGuessesFlag())
    .addOption(flags.timeoutFlag())
    .addOption(flags.startTimeoutFlag())
    .addOption(flags.memoryFlag())
    .action(watch);
}
