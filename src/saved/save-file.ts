import { existsSync, readFileSync, statSync } from "node:fs";
import { type PlayedGame, playedGameOf } from "../game/record.js";
import { namedFilesOf } from "../plugin/code-files.js";
import { type Details, joinDetails, type StrategyDetails } from "../results/details.js";
import type { ReportedSettings } from "../results/report.js";
import { quote } from "../system/text.js";
import type { WordIndex } from "../words/word-index.js";
import { WordTable } from "../words/word-table.js";
import { fingerprint, furtherFilesOf, type StrategyToSave } from "./fingerprint.js";
import { type Header, makeHeader, type SavedGame, type SavedStrategy } from "./format.js";
import { badPath, lockOutput, requireOtherFile } from "./output-path.js";
import { badRunFile, openRun, type SavedRun } from "./reader.js";
import { hasGrown, matchStrategies, type StrategyMatch } from "./resume.js";
import { StrategySaver } from "./strategy-saver.js";
import { RunWriter } from "./writer.js";

/** What saving needs to know of a run's plan. */
interface PlanToSave {
  readonly settings: Record<"resume" | "force" | "words" | "known" | "weights", unknown>;
  readonly reported: ReportedSettings;
  readonly index: WordIndex;
  readonly secrets: Int32Array;
  readonly listNotes: readonly string[];
}

/** A strategy of a resumed run, which takes what the file holds of it. */
export interface Restorable {
  /** Whether the first release saved the file, with its games in order of length. */
  wasPlayedByLength: boolean;
  deterministic: boolean;
  restoreGame(game: PlayedGame, place: number | undefined): void;
  restoreDetails(details: StrategyDetails): void;
}

/** Whether the file holds no more than the start of this header, as after a kill or a full disk. */
function holdsNoGames(path: string, header: Header): boolean {
  if (!existsSync(path)) return true;
  const line = JSON.stringify(header);
  return (
    statSync(path).size < Buffer.byteLength(line) && line.startsWith(readFileSync(path, "utf8"))
  );
}

/** Resuming plays the games that were abandoned. */
const isKept = ({ reason }: SavedGame): boolean => reason !== "abandoned";

/** The file behind `--out`. One that exists is left untouched until there is something to add. */
export class SaveFile {
  #header: Header;
  #savers: StrategySaver[] = [];
  #writer: RunWriter | undefined;
  /** For a run that is resumed: readies the file for more games. */
  #reopen: (() => Promise<RunWriter>) | undefined;

  private constructor(
    readonly path: string,
    private readonly plan: PlanToSave,
    private readonly strategies: readonly StrategyToSave[],
    private readonly unlock: () => void,
  ) {
    this.#header = makeHeader(plan.reported, strategies.map(fingerprint), plan.listNotes);
  }

  /** Makes the path this run's own, or refuses it. */
  static async lock(
    path: string,
    plan: PlanToSave,
    strategies: readonly StrategyToSave[],
  ): Promise<SaveFile> {
    const { resume, force, words, known, weights } = plan.settings;
    const inputs = [
      ...[words, known, weights].filter((list) => typeof list === "string"),
      ...strategies.flatMap((each) => [...namedFilesOf(each.source), ...furtherFilesOf(each)]),
    ];
    for (const { identity } of strategies) requireOtherFile(path, identity.outputFiles ?? []);
    const unlock = await lockOutput(path, Boolean(resume || force), inputs);
    return new SaveFile(path, plan, strategies, unlock);
  }

  /** Whether the file now holds this run. */
  get isOpen(): boolean {
    return this.#writer?.isOpen === true;
  }

  /** When resuming, hands each strategy what the file holds of it. It changes nothing. */
  async restore(targets: readonly Restorable[]): Promise<void> {
    if (!this.plan.settings.resume || holdsNoGames(this.path, this.#header)) return;
    const run = await openRun(this.path);
    try {
      if (run.isGzipped)
        throw badPath(this.path, "it is compressed. Unpack it with gunzip, and resume that file.");
      await this.#read(run, targets);
    } finally {
      await run.close();
    }
  }

  /** Call it once the run is sure to go on. It returns each strategy's saver. */
  async begin(unsaved: readonly Details[]): Promise<readonly StrategySaver[]> {
    this.#writer = await this.#reopen?.();
    const write = (line: string): void => this.#openWriter().add(line);
    this.#savers = this.#header.strategies.map(
      (entry, at) => new StrategySaver(entry, unsaved[at], write),
    );
    return this.#savers;
  }

  /** Shows that the run has begun, unless that would empty an older one. */
  createIfMissing(): void {
    if (!existsSync(this.path)) this.#openWriter();
  }

  /** At once, so that a run that is killed has the facts too. */
  async amendHeader(strategy: number, facts: Partial<SavedStrategy>): Promise<void> {
    this.#savers[strategy].entry = { ...this.#savers[strategy].entry, ...facts };
    this.#header = { ...this.#header, strategies: this.#savers.map(({ entry }) => entry) };
    if (!this.#writer?.isFile) return;
    this.#writer.close();
    try {
      await RunWriter.rewrite(this.path, this.#header, (game) => game);
    } finally {
      this.#writer = RunWriter.append(this.path);
    }
  }

  flush(): void {
    this.#writer?.flush();
  }

  /** What no game's line could carry, such as a failure to start, goes into the header. */
  async close(): Promise<void> {
    try {
      this.#writer?.close();
      if (this.#writer?.isFile && this.#savers.some((saver) => saver.hasUnsavedDetails)) {
        const strategies = this.#savers.map((saver) => saver.takeHeaderEntry());
        await RunWriter.rewrite(this.path, { ...this.#header, strategies }, (game) => game);
      }
    } finally {
      this.unlock();
    }
  }

  #openWriter(): RunWriter {
    this.#writer ??= RunWriter.create(this.path, this.#header);
    return this.#writer;
  }

  async #read(run: SavedRun, targets: readonly Restorable[]): Promise<void> {
    const { path } = this;
    const { index, secrets } = this.plan;
    const matches = matchStrategies(path, run.header, this.#header, this.strategies);
    const matchOf = (game: SavedGame): StrategyMatch => matches.get(game.strategy) as StrategyMatch;
    const entries = [...this.#header.strategies];
    let isOutdated = hasGrown(run.header.settings, this.#header.settings);
    for (const { saved, index: at, edit } of matches.values()) {
      isOutdated ||= edit !== undefined || saved.name !== entries[at].name;
      targets[at].wasPlayedByLength = run.header.order === undefined;
      if (edit) continue;
      const { sha256, probes, deterministic = entries[at].deterministic } = saved;
      targets[at].deterministic = deterministic === true;
      entries[at] = {
        ...entries[at],
        sha256,
        probes,
        deterministic,
        ...joinDetails(saved),
      };
      targets[at].restoreDetails(saved);
    }
    const secretNumbers = new WordTable(secrets.length);
    for (const wordId of secrets) secretNumbers.add(index.word(wordId));
    const { validBytes, failures } = await run.readGames((game, line) => {
      const wordId = secrets[secretNumbers.add(game.word)];
      const { index: at, edit } = matchOf(game);
      if (wordId === undefined)
        throw badRunFile(
          path,
          line,
          `${quote(game.word)} is not one of this run's words. Delete the line.`,
        );
      targets[at].restoreDetails(game);
      if (isKept(game)) {
        if (edit) throw edit;
        targets[at].restoreGame(playedGameOf(game, wordId), game.place);
      } else {
        isOutdated = true;
        entries[at] = { ...entries[at], ...joinDetails(entries[at], game) };
      }
    });
    this.#header = { ...this.#header, strategies: entries, order: run.header.order };
    this.#reopen = async () => {
      if (!isOutdated && failures.size === 0) return RunWriter.append(path, validBytes);
      await RunWriter.rewrite(path, this.#header, (game) =>
        isKept(game) ? { ...game, strategy: entries[matchOf(game).index].name } : undefined,
      );
      return RunWriter.append(path);
    };
  }
}
