import { existsSync, readFileSync, statSync } from "node:fs";
import type { PlayedGame } from "../game/record.js";
import type { Source } from "../plugin/source.js";
import type { ReportedSettings } from "../results/report.js";
import { quote } from "../system/text.js";
import type { Reading } from "../words/read-options.js";
import type { WordIndex } from "../words/word-index.js";
import { WordTable } from "../words/word-table.js";
import { filesOf, fingerprint, furtherFilesOf } from "./fingerprint.js";
import { type Header, isUnplayed, makeHeader, playedGameOf, type SavedGame } from "./format.js";
import { badPath, lockOutput } from "./output-path.js";
import { badRunFile, openRun, type SavedRun } from "./reader.js";
import { type Heir, hasGrown, heirsOf } from "./resume.js";
import { RunWriter } from "./writer.js";

interface Games {
  readonly reported: ReportedSettings;
  readonly index: WordIndex;
  readonly secrets: Int32Array;
}

/** `place` is that of the game's strategy, among the run's. */
type SavedGameListener = (place: number, game: PlayedGame, saved: SavedGame) => void;

/** Whether the file holds no more than the start of this header, as after a kill or a full disk. */
function holdsNoGames(path: string, header: Header): boolean {
  if (!existsSync(path)) return true;
  const line = JSON.stringify(header);
  return (
    statSync(path).size < Buffer.byteLength(line) && line.startsWith(readFileSync(path, "utf8"))
  );
}

/** The file behind `--out`. It is left untouched until the run is sure to begin. */
export class SaveFile {
  /** Whether its games are a fair sample at every moment. */
  isFair = true;
  #header: Header | undefined;
  #writer: RunWriter | undefined;

  private constructor(
    private readonly path: string,
    private readonly resumes: boolean,
    private readonly release: () => void,
  ) {}

  /** Makes the path this run's own, or refuses it. */
  static async lock(
    path: string,
    { resume, force, words, known }: Record<"resume" | "force" | "words" | "known", unknown>,
    sources: readonly Source[],
  ): Promise<SaveFile> {
    const inputs = [
      ...[words, known].filter((list) => typeof list === "string"),
      ...sources.flatMap((source) => [...filesOf(source), ...furtherFilesOf(source)]),
    ];
    return new SaveFile(
      path,
      resume === true,
      await lockOutput(path, Boolean(resume || force), inputs),
    );
  }

  /** A run that is resumed reads its lists as it did before. */
  async readingFor(reading: Reading): Promise<Reading> {
    if (!this.resumes || !(reading.locale || reading.foldAccents)) return reading;
    // What is wrong with the file, if anything, is for `open` to say.
    const run = await openRun(this.path).catch(() => undefined);
    await run?.close();
    return run?.header.settings.reading.isCaseOnly ? { ...reading, isCaseOnly: true } : reading;
  }

  /** When resuming, hands over the games that need not be played again. */
  async open(
    games: Games,
    entrants: readonly { name: string; source: Source }[],
    onSaved: SavedGameListener,
  ): Promise<void> {
    const header = makeHeader(
      games.reported,
      entrants.map(({ name, source }) => fingerprint(name, source)),
    );
    this.#header = header;
    if (!this.resumes || holdsNoGames(this.path, header)) return;
    const run = await openRun(this.path);
    try {
      if (run.isGzipped)
        throw badPath(this.path, "it is compressed. Unpack it with gunzip, and resume that file.");
      const heirs = heirsOf(
        this.path,
        run.header,
        header,
        entrants.map(({ source }) => source),
      );
      this.isFair = run.header.order !== undefined;
      await this.#resume(run, { ...header, order: run.header.order }, heirs, games, onSaved);
    } finally {
      await run.close();
    }
  }

  /** Returns a function that saves a strategy's games, and with them its notes as they come. */
  saverFor(
    strategy: string,
    claimWasFalse: boolean,
    notes: ReadonlySet<string>,
  ): (game: PlayedGame, word: string) => void {
    this.#writer ??= RunWriter.create(this.path, this.#header as Header);
    return this.#writer.saverFor(strategy, claimWasFalse, notes);
  }

  flush(): void {
    this.#writer?.flush();
  }

  close(): void {
    try {
      this.#writer?.close();
    } finally {
      this.release();
    }
  }

  async #resume(
    run: SavedRun,
    header: Header,
    heirs: Map<string, Heir>,
    { index, secrets }: Games,
    onSaved: SavedGameListener,
  ): Promise<void> {
    const nameNow = (saved: string): string =>
      header.strategies[(heirs.get(saved) as Heir).place].name;
    const places = new WordTable(secrets.length);
    for (const wordId of secrets) places.add(index.word(wordId));
    let isOutdated =
      hasGrown(run.header.settings, header.settings) ||
      [...heirs].some(([name, { edit }]) => edit || nameNow(name) !== name);
    const { validBytes } = await run.readGames((saved, line) => {
      const wordId = secrets[places.add(saved.word)];
      const { place, edit } = heirs.get(saved.strategy) as Heir;
      if (wordId === undefined)
        throw badRunFile(
          this.path,
          line,
          `${quote(saved.word)} is not a secret of this run. Delete the line.`,
        );
      if (isUnplayed(saved)) isOutdated = true;
      else if (edit) throw edit;
      else onSaved(place, playedGameOf(saved, wordId), saved);
    });
    this.#writer = isOutdated
      ? await RunWriter.rewrite(this.path, header, (saved) =>
          isUnplayed(saved) ? undefined : { ...saved, strategy: nameNow(saved.strategy) },
        )
      : RunWriter.extend(this.path, validBytes);
  }
}
