import type { GameRecord } from "../game/record.js";
import { flag } from "../results/commands.js";
import { isSavedRun, openRun } from "../saved/reader.js";
import { badOption } from "../system/errors.js";
import { isFile } from "../system/paths.js";
import { shellLine } from "../system/shell.js";
import { printable, quote } from "../system/text.js";
import { announceFiles } from "../system/used-files.js";
import { checkWord, packLists } from "../words/lists.js";
import { isLetter } from "../words/spelling.js";
import { WordText } from "../words/word-text.js";
import { findKnown } from "./known.js";
import type { WatchedGame } from "./turns.js";

/** Which game of a saved run is meant. */
export interface GameChoice {
  readonly word: string;
  readonly trial: number;
  /** It may be left out if only one strategy played the word. */
  readonly strategy?: string;
  /** Where the run's list is now. */
  readonly known?: string;
}

/** A pipe does not count, since it cannot be read again. */
export const isRunFile = async (path: string): Promise<boolean> => isFile(path) && isSavedRun(path);

/** The command that shows a saved game, or null if the run came through a pipe. */
export function savedGameCommand(path: string, choice: GameChoice): string | null {
  if (path === "-" || !isFile(path)) return null;
  return shellLine([
    "hangman",
    "watch",
    path.startsWith("-") ? `./${path}` : path,
    ...flag("word", choice.word),
    ...flag("strategy", choice.strategy),
    ...flag("trial", choice.trial, 0),
    ...flag("known", choice.known),
  ]);
}

const listOf = (items: readonly (string | number)[]): string =>
  printable([...new Set(items)].slice(0, 20).join(", "));

/** Chooses among the games on one word. */
function choose(games: readonly GameRecord[], path: string, choice: GameChoice): GameRecord {
  const { word, strategy, trial } = choice;
  const none = `${printable(path)} has no game on ${quote(word)}`;
  if (games.length === 0)
    throw badOption(`${none}. hangman compare --per-game lists the games that it has.`);
  const names = games.map((game) => game.strategy).sort();
  if (strategy === undefined && names[0] !== names.at(-1))
    throw badOption(
      `Several strategies played ${quote(word)}. Choose one with --strategy: ${listOf(names)}.`,
    );
  const own = games.filter((game) => game.strategy === (strategy ?? names[0]));
  if (own.length === 0)
    throw badOption(
      `${none} by ${quote(strategy ?? "")}. Give --strategy one of: ${listOf(names)}.`,
    );
  const game = own.find((each) => each.trial === trial);
  if (game) return game;
  const trials = own.map((each) => each.trial).sort((a, b) => a - b);
  throw badOption(`${none} in trial ${trial}. Give --trial one of: ${listOf(trials)}.`);
}

/** Reads one game of a saved run, and the words that its strategy knew. */
export async function findSavedGame(path: string, choice: GameChoice): Promise<WatchedGame> {
  const run = await openRun(path);
  const { lives, seed, reading } = run.header.settings;
  const games: GameRecord[] = [];
  // With the letters of every game, the alphabet and so the estimates are those of `hangman review`.
  const characters = new Set<string>();
  const wanted = checkWord(choice.word, reading);
  await run.readGames((game) => {
    // An earlier release may have played the word in a form that is now read differently.
    if (game.word === wanted || game.word === choice.word) games.push(game);
    for (const character of game.word + game.guesses) characters.add(character);
  });
  const exact = games.filter(({ word }) => word === choice.word);
  const game = choose(exact.length > 0 ? exact : games, path, choice);
  const { known, settings } = await findKnown(run.header, choice.known);
  announceFiles([settings.known.name]);
  const lists = { secrets: WordText.ofWords([game.word]), known };
  const { index, secrets } = packLists(lists, settings.reading, [...characters].filter(isLetter));
  return { game, index, wordId: secrets[0], lives, seed };
}
