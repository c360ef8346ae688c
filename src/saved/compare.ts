import { type GameRecord, playedGameOf, recordOf } from "../game/record.js";
import { isPlainBuiltIn } from "../plugin/source.js";
import type { Contestant } from "../results/contestant.js";
import { FairSample } from "../results/fair-sample.js";
import { describeNote, type Note } from "../results/notes.js";
import { type Baseline, rank } from "../results/ranking.js";
import type { Report } from "../results/report.js";
import { Tally } from "../results/tally.js";
import { type Failure, HangmanError } from "../system/errors.js";
import { codePointLength, pluralize, printable } from "../system/text.js";
import type { WeightChoice } from "../words/load-weights.js";
import type { WordLookup } from "../words/word-index.js";
import { WordTable } from "../words/word-table.js";
import { GameSet } from "./game-set.js";
import { badRunFile, type SavedRun } from "./reader.js";
import { gatherRuns, lacksShards, type RunFiles, settingsOf } from "./runs.js";
import { weighRuns } from "./weigh-runs.js";

/** One strategy of one run, while the run's files are read. */
interface SavedStrategyGames {
  readonly name: string;
  readonly tally: Tally;
  readonly seen: GameSet;
  /** Whether it plays several trials of each word, as one that is not deterministic does. */
  repeatsWords: boolean;
  wasPlayedByLength?: boolean;
  failure?: Failure;
}

/** Reads saved runs a game at a time. Their strategies share one numbering of the words. */
class RunReader {
  readonly notes: Note[] = [];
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

  async read(run: RunFiles, isAmbiguous: (name: string) => boolean): Promise<Contestant[]> {
    const settings = settingsOf(run);
    const [{ path, header }] = run;
    const strategies = new Map<string, SavedStrategyGames>();
    const weights: number[] | undefined = settings.weights ? [] : undefined;
    for (const { name } of header.strategies) {
      strategies.set(name, {
        name: isAmbiguous(name) ? `${name} (${path})` : name,
        tally: new Tally(this.#lookup, settings.lives),
        seen: new GameSet(settings.trials),
        repeatsWords: false,
      });
    }
    for (const file of run) await this.#readFile(file, strategies, weights);
    return header.strategies.map(
      ({
        name: savedName,
        spec,
        description,
        deterministic,
        learnsOnlyFromKnown = isPlainBuiltIn(spec),
      }) => {
        const { seen, repeatsWords, ...strategy } = strategies.get(savedName) as SavedStrategyGames;
        return {
          ...strategy,
          spec,
          description,
          deterministic,
          learnsOnlyFromKnown,
          settings,
          weights,
          gamesEnded: seen.size,
          gamesPlanned: settings.secrets * (repeatsWords ? settings.trials : 1),
          lacksShards: lacksShards(run),
        };
      },
    );
  }

  /** Each shard has an order of play of its own, and so a fair sample of its own. */
  async #readFile(
    file: SavedRun,
    strategies: Map<string, SavedStrategyGames>,
    weights?: number[],
  ): Promise<void> {
    const { path, header } = file;
    const { secrets, trials } = header.settings;
    const parts = new Map(
      [...strategies].map(([name, all]) => [name, { all, sample: new FairSample(all.tally) }]),
    );
    const words = new GameSet(1);
    let repeats = 0;
    const { incompleteLine, failures } = await file.readGames((saved, line) => {
      const part = parts.get(saved.strategy);
      const game = playedGameOf(saved, this.#table.add(saved.word));
      if (words.add(game.wordId, 0) && words.size > secrets) throw tooManyWords(file, line);
      if (!part?.all.seen.add(game.wordId, game.trial)) return void repeats++;
      part.sample.add(game, saved.place);
      if (weights) weights[game.wordId] = saved.weight ?? 0;
      part.all.tally.addDetails(saved);
      part.all.repeatsWords ||= game.trial > 0 || (saved.place ?? 0) > secrets;
      this.onRecord?.(recordOf(game, part.all.name, saved.word));
    });
    for (const [name, { all, sample }] of parts) {
      const isComplete = sample.size >= secrets * (all.repeatsWords ? trials : 1);
      sample.updateTally(isComplete);
      all.wasPlayedByLength ||= header.order === undefined && sample.size > 0 && !isComplete;
      all.tally.addDetails(header.strategies.find((saved) => saved.name === name) ?? {});
      all.failure ??= failures.get(name);
    }
    if (incompleteLine) this.notes.push({ code: "cut short", path, line: incompleteLine });
    if (repeats > 0) this.notes.push({ code: "repeats", path, games: repeats });
  }
}

function tooManyWords({ path, header }: SavedRun, line: number): HangmanError {
  return badRunFile(
    path,
    line,
    `the run has ${pluralize(header.settings.secrets, "secret")}, but the file has games on more words than that. Restore it from a copy, or run it again.`,
  );
}

function noFairGames(paths: readonly string[], contestants: readonly Contestant[]): HangmanError {
  const files = printable(paths.join(", "));
  const saved = contestants.reduce((sum, { gamesEnded }) => sum + gamesEnded, 0);
  return new HangmanError(
    "BAD_RUN_FILE",
    saved === 0
      ? `There are no games yet in ${files}. Play them with bench --resume.`
      : `No figures can be given yet for ${files}. It has ${pluralize(saved, "saved game")}, but a fair sample starts with the first game in the order of play, and that has not ended. Play the rest with bench --resume.`,
  );
}

/** The report on saved runs, as `bench` would have made it. */
export async function compareRuns(
  paths: readonly string[],
  onRecord?: (record: GameRecord) => void,
  baseline?: Baseline,
  weightChoice: WeightChoice = { reading: {} },
): Promise<Report> {
  const start = performance.now();
  const { runs, leftOut, notes } = await gatherRuns(paths);
  const names = runs.flatMap((run) => run[0].header.strategies.map(({ name }) => name));
  const isAmbiguous = (name: string): boolean => names.indexOf(name) !== names.lastIndexOf(name);
  const reader = new RunReader(onRecord);
  const contestants: Contestant[] = [];
  for (const run of runs) contestants.push(...(await reader.read(run, isAmbiguous)));
  const weighed = await weighRuns(contestants, settingsOf(runs[0]), weightChoice);
  const ranking = rank(weighed.contestants, baseline, "bench --resume plays the rest.");
  // Rows for each game need no fair sample.
  const hasRows = onRecord !== undefined && contestants.some(({ gamesEnded }) => gamesEnded > 0);
  if (ranking.results.length === 0 && !hasRows) throw noFairGames(paths, contestants);
  return {
    schemaVersion: 1,
    settings: weighed.settings,
    ...ranking,
    leftOut: [...leftOut, ...ranking.leftOut],
    notes: [
      ...new Set(runs.flat().flatMap(({ header }) => header.notes ?? [])),
      ...[...notes, ...reader.notes].map(describeNote),
      ...weighed.notes,
      ...ranking.notes,
    ],
    timing: { seconds: (performance.now() - start) / 1000, ...ranking.timing },
  };
}
