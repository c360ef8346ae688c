import { performance } from "node:perf_hooks";
import { type GameRecord, recordOf } from "../game/record.js";
import type { Contestant } from "../results/pairing.js";
import { type Baseline, findBaseline, pairsDue, rank } from "../results/ranking.js";
import type { Report, StrategyResult } from "../results/report.js";
import { Tally } from "../results/tally.js";
import { HangmanError } from "../system/errors.js";
import { codePointLength, formatNumber, pluralize, printable } from "../system/text.js";
import type { WordLookup } from "../words/word-index.js";
import { WordTable } from "../words/word-table.js";
import { playedGameOf } from "./format.js";
import { GameSet } from "./game-set.js";
import { badRunFile } from "./reader.js";
import { gatherRuns, type RunFiles, settingsOf } from "./runs.js";

interface SavedContestant extends Contestant {
  readonly games: GameSet;
  readonly isShuffled: boolean;
  isRepeated: boolean;
}

/** Reads saved runs a game at a time, keeping only each word's totals. */
class RunPool {
  readonly entries: SavedContestant[] = [];
  readonly notes: string[] = [];
  readonly #table = new WordTable();
  readonly #lookup: WordLookup;

  constructor(private readonly onRecord?: (record: GameRecord) => void) {
    const { words } = this.#table;
    this.#lookup = {
      get size() {
        return words.length;
      },
      word: (wordId) => words[wordId],
      length: (wordId) => codePointLength(words[wordId]),
    };
  }

  async read(run: RunFiles, isAmbiguous: (name: string) => boolean): Promise<void> {
    const settings = settingsOf(run);
    const entries = new Map<string, SavedContestant>();
    for (const { name, spec } of run[0].header.strategies) {
      entries.set(name, {
        name: isAmbiguous(name) ? `${name} (${run[0].path})` : name,
        spec,
        settings,
        tally: new Tally(this.#lookup, settings.lives),
        games: new GameSet(settings.trials),
        isShuffled: run.every(({ header }) => header.order === "shuffled"),
        isRepeated: false,
      });
    }
    this.entries.push(...entries.values());
    for (const { path, header, readGames } of run) {
      const words = new GameSet(1);
      let repeats = 0;
      const { tornLine } = await readGames((saved, line) => {
        const entry = entries.get(saved.strategy) as SavedContestant;
        const game = playedGameOf(saved, this.#table.add(saved.word));
        if (words.add(game.wordId, 0) && words.size > header.settings.secrets) {
          const most = pluralize(header.settings.secrets, "secret");
          throw badRunFile(
            path,
            line,
            `the run has ${most}, but the file has games on more words than that. Restore it from a copy, or run it again.`,
          );
        }
        if (!entry.games.add(game.wordId, game.trial)) {
          repeats++;
          return;
        }
        entry.tally.add(game);
        entry.tally.addNotes(saved);
        entry.isRepeated ||= game.trial > 0;
        this.onRecord?.(recordOf(game, entry.name, saved.word));
      });
      if (tornLine) this.notes.push(`${path}, line ${tornLine} is cut short, and is left out.`);
      if (repeats > 0)
        this.notes.push(`${path} repeats ${pluralize(repeats, "game")}; each counts once.`);
    }
  }
}

function partialNote({ name, settings, games, isRepeated, isShuffled }: SavedContestant): string[] {
  const expected = settings.secrets * (isRepeated ? settings.trials : 1);
  if (games.size >= expected) return [];
  const state =
    games.size === 0
      ? "is left out, as it has none"
      : `is partial: it has ${formatNumber(games.size)}`;
  const bias =
    isShuffled || games.size === 0
      ? ""
      : " They are not a fair sample, as an older release played them by length, so its figures may be far off.";
  return [
    `${name} ${state} of its ${pluralize(expected, "game")}.${bias} bench --resume plays the rest.`,
  ];
}

/** Strategies that played different words are tested on the shared ones only. */
function pairingNotes({ results, baseline, comparisons }: ReturnType<typeof rank>): string[] {
  const resultOf = (name: string): StrategyResult =>
    results.find(({ strategy }) => strategy === name) as StrategyResult;
  const uneven = comparisons.filter(
    ({ a, b, words }) => words < Math.max(resultOf(a).words, resultOf(b).words),
  );
  const apart = pairsDue({ results, baseline }) - comparisons.length;
  const notes = uneven.slice(0, 3).map(({ a, b, words }) => {
    const leftOut = resultOf(a).words + resultOf(b).words - 2 * words;
    return `${a} and ${b} are compared on the ${pluralize(words, "word")} that they share; ${formatNumber(leftOut)} more are left out of that test, though not of their rows.`;
  });
  if (uneven.length > 3)
    notes.push(`So are ${pluralize(uneven.length - 3, "more pair")}, each on its shared words.`);
  if (apart > 0)
    notes.push(
      `${pluralize(apart, "pair")} of strategies cannot be compared, having no words in common.`,
    );
  return notes;
}

/** The report on saved runs, as `bench` would have made it. */
export async function compareRuns(
  paths: readonly string[],
  onRecord?: (record: GameRecord) => void,
  baseline?: Baseline,
): Promise<Report> {
  const start = performance.now();
  const { runs, notes } = await gatherRuns(paths);
  const names = runs.flatMap((run) => run[0].header.strategies.map(({ name }) => name));
  const pool = new RunPool(onRecord);
  for (const run of runs)
    await pool.read(run, (name) => names.indexOf(name) !== names.lastIndexOf(name));
  const contestants = pool.entries.filter(({ games }) => games.size > 0);
  if (contestants.length === 0) {
    throw new HangmanError(
      "BAD_RUN_FILE",
      `There are no games yet in ${printable(paths.join(", "))}. Play them with bench --resume.`,
    );
  }
  const ranking = rank(contestants, findBaseline(pool.entries, baseline));
  return {
    schemaVersion: 1,
    settings: settingsOf(runs[0]),
    ...ranking,
    notes: [
      ...notes,
      ...pool.notes,
      ...pool.entries.flatMap(partialNote),
      ...pairingNotes(ranking),
      ...ranking.notes,
    ],
    timing: { seconds: (performance.now() - start) / 1000 },
  };
}
