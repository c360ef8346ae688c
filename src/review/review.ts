import { everyGuess } from "../game/record.js";
import { describeNote } from "../results/notes.js";
import { describeDifferences, runDifferences } from "../saved/differences.js";
import type { Header } from "../saved/format.js";
import { GameSet } from "../saved/game-set.js";
import { openRun, type SavedRun } from "../saved/reader.js";
import { HangmanError } from "../system/errors.js";
import { codePointLength } from "../system/text.js";
import { announceFiles } from "../system/used-files.js";
import { packLists } from "../words/lists.js";
import { WordTable } from "../words/word-table.js";
import { WordText } from "../words/word-text.js";
import { Estimator } from "./estimator.js";
import { findKnown, type KnownList } from "./known.js";
import { type ReviewedGame, replayAll } from "./replay.js";
import { savedGameCommand } from "./saved-game.js";
import { type CommandFor, ReviewTotals, type StrategyReview } from "./totals.js";
import { judgeUnknownWords } from "./unknown-words.js";

export interface Review {
  readonly schemaVersion: 1;
  readonly strategies: readonly StrategyReview[];
  readonly notes: readonly string[];
}

function requireOneRun(first: SavedRun, other: SavedRun): void {
  const differences = runDifferences(first.header, other.header);
  if (differences.length === 0) return;
  throw new HangmanError(
    "RUN_MISMATCH",
    `These files are not parts of one run (${describeDifferences(differences, `in ${first.path}`, `in ${other.path}`)}). Review them one at a time.`,
  );
}

/** A run's games. They are all read before any is judged, as the index must hold every secret. */
class SavedGames {
  /** Until the index is made, a game's `wordId` is its word's number here. */
  readonly secrets = new WordTable();
  /** The letters guessed. Some may come from words of the run's list that were never played. */
  readonly letters = new Set<string>();
  readonly notes: string[] = [];
  readonly byStrategy = new Map<string, { games: ReviewedGame[]; seen: GameSet }>();

  constructor({ strategies, settings }: Header) {
    for (const { name } of strategies)
      this.byStrategy.set(name, { games: [], seen: new GameSet(settings.trials) });
  }

  async read(run: SavedRun): Promise<void> {
    const { incompleteLine } = await run.readGames((game) => {
      const { trial, outcome, guesses, named } = game;
      const wordId = this.secrets.add(game.word);
      const own = this.byStrategy.get(game.strategy);
      if (!own?.seen.add(wordId, trial)) return;
      const isPlain = named === undefined && codePointLength(guesses) === guesses.length;
      own.games.push({
        wordId,
        path: run.path,
        trial,
        outcome,
        guesses: isPlain ? guesses : everyGuess(game),
      });
      for (const letter of guesses) this.letters.add(letter);
    });
    if (incompleteLine)
      this.notes.push(describeNote({ code: "cut short", path: run.path, line: incompleteLine }));
  }
}

function judgeAll(
  saved: SavedGames,
  header: Header,
  { known, settings }: KnownList,
  knownName: string | undefined,
): StrategyReview[] {
  // Games are saved in no fixed order, which must not change a sample or the last digit of a sum.
  const { words } = saved.secrets;
  const secrets = WordText.ofWords(words.toSorted());
  const { index, extras: wordIds } = packLists({ secrets, known }, settings.reading, [
    ...words,
    ...saved.letters,
  ]);
  const estimator = new Estimator(index);
  return header.strategies.map(({ name }) => {
    const strategy = header.strategies.length > 1 ? name : undefined;
    const commandFor: CommandFor = ({ path, trial }, word) =>
      savedGameCommand(path, { word, trial, strategy, known: knownName });
    const games = saved.byStrategy.get(name)?.games ?? [];
    for (const game of games) game.wordId = wordIds[game.wordId];
    games.sort((a, b) => a.wordId - b.wordId || a.trial - b.trial);
    const totals = new ReviewTotals();
    replayAll(games, index, settings.lives, totals);
    const estimated = judgeUnknownWords(games, estimator, commandFor, settings);
    return { strategy: name, ...totals.findings(commandFor), estimated };
  });
}

/** Judges the guesses of one saved run, in one file or in its shards. */
export async function reviewRun(paths: readonly string[], knownName?: string): Promise<Review> {
  const first = await openRun(paths[0]);
  const knownList = await findKnown(first.header, knownName);
  announceFiles([knownList.settings.known.name]);
  const saved = new SavedGames(first.header);
  await saved.read(first);
  for (const path of paths.slice(1)) {
    const part = await openRun(path);
    requireOneRun(first, part);
    await saved.read(part);
  }
  const strategies = judgeAll(saved, first.header, knownList, knownName);
  return { schemaVersion: 1, strategies, notes: saved.notes };
}
