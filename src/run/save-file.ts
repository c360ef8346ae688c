import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import type { Source } from "../plugin/source.js";
import type { PlayedGame } from "../results/game.js";
import { describeDifferences, runDifferences, shardDifferences } from "../saved/differences.js";
import {
  type Header,
  isUnplayed,
  makeHeader,
  playedGameOf,
  type SavedGame,
  type SavedStrategy,
} from "../saved/format.js";
import { badRunFile, readGames, readHeader } from "../saved/reader.js";
import { checkOutputPath, RunWriter } from "../saved/writer.js";
import { HangmanError } from "../system/errors.js";
import { printable, quoted } from "../system/text.js";
import { WordTable } from "../words/word-table.js";
import type { Entrant } from "./entrants.js";
import type { Plan } from "./plan.js";
import type { EvaluateOptions } from "./settings.js";

const LARGEST_HASHED = 2 ** 28;

/** A module's file, or the files that a bot's command line names. */
function filesOf(source: Source): string[] {
  const paths =
    source.kind === "module" ? [source.file] : source.kind === "bot" ? source.command : [];
  return paths.filter(
    (path) => existsSync(path) && statSync(path).isFile() && statSync(path).size < LARGEST_HASHED,
  );
}

function savedStrategy({ name, source }: Entrant): SavedStrategy {
  const files = filesOf(source);
  const hash = files.reduce((sum, file) => sum.update(readFileSync(file)), createHash("sha256"));
  return { name, spec: source.spec, sha256: files.length > 0 ? hash.digest("hex") : null };
}

/** Whether the file holds no more than the start of this header, as after a kill or a full disk. */
function holdsNoGames(path: string, header: Header): boolean {
  if (!existsSync(path)) return true;
  const line = JSON.stringify(header);
  return (
    statSync(path).size < Buffer.byteLength(line) && line.startsWith(readFileSync(path, "utf8"))
  );
}

export type SavedGameListener = (game: PlayedGame, saved: SavedGame) => void;

/** The file behind `--out`. It is left untouched until the run is sure to begin. */
export class SaveFile {
  readonly #path: string;
  readonly #resumes: boolean;
  #open: (() => RunWriter) | undefined;
  #writer: RunWriter | undefined;

  constructor(
    path: string,
    { resume = false, force = false, words, known }: EvaluateOptions,
    sources: readonly Source[],
  ) {
    if (resume && force) {
      throw new HangmanError(
        "BAD_OPTION",
        "--resume keeps the saved games and --force drops them. Choose one.",
      );
    }
    const lists = [words, known].filter((list) => typeof list === "string");
    checkOutputPath(path, resume || force, [...lists, ...sources.flatMap(filesOf)]);
    this.#path = path;
    this.#resumes = resume;
  }

  /** When resuming, hands over the games that need not be played again. */
  async prepare(
    plan: Plan,
    entrants: readonly Entrant[],
    onSaved: SavedGameListener,
  ): Promise<void> {
    const path = this.#path;
    const header = makeHeader(plan.settings, entrants.map(savedStrategy));
    if (!this.#resumes || holdsNoGames(path, header)) {
      this.#open = () => RunWriter.create(path, header);
      return;
    }
    const found = await this.#requireSameRun(header);
    const secrets = new WordTable(plan.secrets.length);
    for (const slot of plan.secrets) secrets.add(plan.vocabulary.word(slot));
    let hasUnplayed = false;
    const { soundBytes } = await readGames(path, found, (saved, line) => {
      const slot = plan.secrets[secrets.add(saved.word)];
      if (slot === undefined)
        throw badRunFile(
          path,
          line,
          `${quoted(saved.word)} is not a secret of this run. Delete the line.`,
        );
      if (isUnplayed(saved)) hasUnplayed = true;
      else onSaved(playedGameOf(saved, slot), saved);
    });
    this.#writer = hasUnplayed
      ? await RunWriter.withoutUnplayed(path)
      : RunWriter.extend(path, soundBytes);
  }

  get writer(): RunWriter {
    this.#writer ??= (this.#open as () => RunWriter)();
    return this.#writer;
  }

  flush(): void {
    this.#writer?.flush();
  }

  close(): void {
    try {
      this.flush();
    } finally {
      this.#writer?.close();
    }
  }

  async #requireSameRun(header: Header): Promise<Header> {
    const found = await readHeader(this.#path);
    const differences = [
      ...runDifferences(found, header),
      ...shardDifferences(found.settings, header.settings),
    ];
    if (differences.length === 0) return found;
    throw new HangmanError(
      "RUN_MISMATCH",
      `${printable(this.#path)} holds a different run (${describeDifferences(differences, "in the file", "now")}). ` +
        "Resume with its settings, or choose another --out.",
    );
  }
}
