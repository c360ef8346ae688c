import type { Command } from "@commander-js/extra-typings";
import { Position } from "../game/position.js";
import { DEFAULTS } from "../game/rules.js";
import { findSource } from "../plugin/source.js";
import { showGame } from "../review/turns.js";
import { checkSettings, type Settings } from "../run/checked-settings.js";
import { checkTrial } from "../run/play-game.js";
import { withStrategy } from "../run/started-strategy.js";
import type { EvaluateOptions } from "../run/user-options.js";
import { seededRandom } from "../system/random.js";
import { checkWord, loadLists, type PackedLists, packLists, withLength } from "../words/lists.js";
import * as flags from "./flags.js";
import type { Io } from "./io.js";

function drawWord(packed: PackedLists, { length, seed }: Settings, listName: string): number {
  const pool = length ? withLength(packed, length, listName) : packed.secrets;
  return pool[Math.floor(seededRandom(seed, "#watch")() * pool.length)];
}

async function watch(
  io: Io,
  strategy: string,
  options: EvaluateOptions & { word?: string; trial?: number },
): Promise<void> {
  // The strategy knows what it would know in bench, but the word that is drawn is a familiar one.
  const isFamiliar = !options.words && !options.word && options.holdout === undefined;
  const listChoice = isFamiliar && { words: "everyday", known: options.known ?? DEFAULTS.words };
  const settings = checkSettings({ ...options, ...listChoice, threads: 1, ...io.listeners() });
  const { lives, seed, reading } = settings;
  const source = findSource(strategy, settings);
  const trial = checkTrial(options.trial);
  const given = options.word === undefined ? [] : [checkWord(options.word, reading)];
  const lists = await loadLists(settings, io.note);
  const packed = packLists(lists, reading, given);
  const { index } = packed;
  const wordId = packed.extras[0] ?? drawWord(packed, settings, lists.source.name);
  await withStrategy(source, { index, settings, keepsRemarks: true }, async (running) => {
    const game = await running.playOne(wordId, trial);
    const { notes, remarks } = running.metrics;
    for (const text of notes) io.note(`${game.strategy}: ${text}`);
    io.printLines(
      showGame(game, Position.opening(index.shapeOf(wordId), wordId, lives), index, seed, remarks),
    );
  });
}

export function define(program: Command, io: Io): void {
  const command = flags
    .listCommand(program, "watch")
    .description("show one bot's game, turn by turn")
    .argument("<strategy>", "a built-in name, a path, or exec:<command line>")
    .option("--word <word>", "the secret (default: a word chosen by --seed)")
    .option("--trial <n>", "which trial to show, counted from 0 (default: 0)", flags.number)
    .option(
      "--words <list>",
      "the secret words (default: english, but a random secret comes from everyday)",
    )
    .addOption(flags.knownFlag())
    .addOption(flags.holdoutFlag())
    .addOption(flags.holdoutByFlag())
    .addOption(flags.weightsFlag())
    .addOption(flags.weightColumnFlag())
    .addOption(flags.lengthFlag())
    .addOption(flags.livesFlag())
    .addOption(flags.seedFlag())
    .addOption(flags.outputFlag());
  flags.withStrategyFlags(command).action((strategy, options) => watch(io, strategy, options));
}
