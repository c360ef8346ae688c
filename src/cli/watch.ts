import type { Command } from "@commander-js/extra-typings";
import { DEFAULTS } from "../game/rules.js";
import { findSource, isPlainBuiltIn } from "../plugin/source.js";
import { findSavedGame, isRunFile } from "../review/saved-game.js";
import { gameAsJson, gameAsTable, type WatchedGame } from "../review/turns.js";
import { checkSettings, type Settings } from "../run/checked-settings.js";
import { checkTrial } from "../run/play-game.js";
import { withStrategy } from "../run/started-strategy.js";
import { type EvaluateOptions, flagFor } from "../run/user-options.js";
import { badOption } from "../system/errors.js";
import { seededRandom } from "../system/random.js";
import { checkWord, loadLists, type PackedLists, packLists, withLength } from "../words/lists.js";
import * as flags from "./flags.js";
import type { Io } from "./io.js";

interface WatchFlags extends Omit<EvaluateOptions, "known"> {
  readonly word?: string;
  readonly trial?: number;
  readonly strategy?: string;
  readonly known?: string;
}

/** The rest are settled by the run. */
const SAVED_GAME_FLAGS = ["word", "trial", "strategy", "known", "output"];

function drawWord(packed: PackedLists, { length, seed }: Settings, listName: string): number {
  const pool = length ? withLength(packed, length, listName) : packed.secrets;
  return pool[Math.floor(seededRandom(seed, "#watch")() * pool.length)];
}

function savedGame(path: string, options: WatchFlags): Promise<WatchedGame> {
  const { word, strategy, known } = options;
  const other = Object.keys(options).find((name) => !SAVED_GAME_FLAGS.includes(name));
  if (other)
    throw badOption(
      `A saved game is shown as it was played, so ${flagFor(other)} does not apply. Drop it, or name a strategy to play a new game.`,
    );
  if (word === undefined) throw badOption("Choose a game of the saved run with --word <word>.");
  const choice = { word, strategy, known, trial: checkTrial(options.trial) };
  return findSavedGame(path, choice);
}

async function newGame(io: Io, strategy: string, options: WatchFlags): Promise<WatchedGame> {
  if (options.strategy !== undefined)
    throw badOption(
      "--strategy chooses among the strategies of a saved run. Give a file from bench --out, or drop it.",
    );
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
  return withStrategy(source, { index, settings, keepsRemarks: true }, async (running) => {
    const game = await running.playOne(wordId, trial);
    const remarks = running.take("remark");
    for (const { text } of running.take("note")) io.note(`${game.strategy}: ${text}`);
    return { game, index, wordId, lives, seed, remarks };
  });
}

export function define(program: Command, io: Io): void {
  const command = flags
    .listCommand(program, "watch")
    .description("show one bot's game, turn by turn")
    .argument(
      "<strategy>",
      "a built-in name, a path, exec:<command line>, or a run saved by bench --out",
    )
    .option("--word <word>", "the secret (default: a word chosen by --seed)")
    .option("--strategy <name>", "whose game to show, if a saved run has several strategies")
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
    .addOption(flags.formatFlag(["table", "json"]))
    .addOption(flags.outputFlag());
  flags.withStrategyFlags(command).action(async (source, { format, ...options }) => {
    const isSaved = !isPlainBuiltIn(source) && (await isRunFile(source));
    const watched = await (isSaved ? savedGame(source, options) : newGame(io, source, options));
    io.printLines(format === "json" ? [gameAsJson(watched)] : gameAsTable(watched));
  });
}
