import { isFault } from "../game/ending.js";
import { describeGame, everyGuess, type GameRecord } from "../game/record.js";
import { findSource, type Source } from "../plugin/source.js";
import { checkDeterminism } from "../run/determinism-check.js";
import { checkKeys, type GameOptions, type StrategySource } from "../run/options.js";
import { withEntrant } from "../run/runners.js";
import type { Entrant } from "../run/running-strategy.js";
import { checkSettings, type Settings } from "../run/settings.js";
import { failureOf, HangmanError, isOutage } from "../system/errors.js";
import { pluralize, quote } from "../system/text.js";
import { loadAndTell } from "../words/load.js";
import { type Course, layCourse } from "./course.js";

export type CheckOptions = Omit<GameOptions, "known" | "holdout">;

export interface Check {
  readonly name: string;
  readonly ok: boolean;
  /** What was tried, or what went wrong. */
  readonly detail: string;
}

export interface CheckResult {
  readonly strategy: string;
  /** Whether every check passed. */
  readonly ok: boolean;
  /** In the order run. After a timeout or a crash, the rest are not run. */
  readonly checks: readonly Check[];
}

/** One strategy's way through the course. */
class Inspection {
  name: string;
  readonly checks: Check[] = [];
  readonly #games: GameRecord[] = [];
  #hasMetFault = false;

  constructor(
    private readonly source: Source,
    private readonly course: Course,
    private readonly settings: Settings,
  ) {
    this.name = source.label ?? source.name;
  }

  async run(): Promise<void> {
    const { known, unknown, phrases, index } = this.course;
    await this.#withFreshCopy(async (entrant) => {
      this.name = entrant.name;
      this.#add(
        "starts",
        true,
        entrant.traits.deterministic ? "deterministic" : "not deterministic",
      );
      for (const [name, wordIds] of Object.entries({
        "legal guesses": known,
        "unknown words": unknown,
        phrases,
      }))
        this.#games.push(...(await this.#checkLegality(name, entrant, wordIds)));
      if (!this.#hasMetFault) await this.#checkDeterminism(entrant);
      for (const note of entrant.metrics.notes) this.settings.onNote(`${entrant.name}: ${note}`);
    });
    // In the opposite order, so that state carried from game to game shows.
    await this.#withFreshCopy((entrant) =>
      this.#checkRepeatability(entrant, [...known, ...unknown, ...phrases].reverse()),
    );
    await this.#withFreshCopy(
      (entrant) => this.#checkLegality("long games", entrant, unknown),
      index.alphabet.letters.length,
    );
  }

  #add(name: string, ok: boolean, detail: string): void {
    this.checks.push({ name, ok, detail });
  }

  async #withFreshCopy(
    use: (entrant: Entrant) => Promise<unknown>,
    lives = this.settings.lives,
  ): Promise<void> {
    if (!this.#hasMetFault)
      await withEntrant(
        this.source,
        this.course.index,
        { ...this.settings, lives },
        use,
        "remarks",
      );
  }

  /** It stops at a timeout or a crash. `failure` tells of the first forfeit. */
  async #play(
    entrant: Entrant,
    wordIds: readonly number[],
  ): Promise<{ games: GameRecord[]; failure?: string }> {
    const games: GameRecord[] = [];
    let failure: string | undefined;
    for (const wordId of wordIds) {
      if (this.#hasMetFault) break;
      const game = await entrant.playOne(wordId);
      const lastRemark = entrant.metrics.remarks.splice(0).at(-1)?.text;
      games.push(game);
      this.#hasMetFault = isFault(game.reason);
      if (game.reason) failure ??= [describeGame(game), lastRemark].filter(Boolean).join(" ");
    }
    return { games, failure };
  }

  async #checkLegality(
    name: string,
    entrant: Entrant,
    wordIds: readonly number[],
  ): Promise<GameRecord[]> {
    const { games, failure } = await this.#play(entrant, wordIds);
    const wins = games.filter(({ outcome }) => outcome === "won").length;
    if (games.length > 0 || !this.#hasMetFault)
      this.#add(name, !failure, failure ?? `${pluralize(games.length, "game")}, ${wins} won`);
    return games;
  }

  async #checkDeterminism(entrant: Entrant): Promise<void> {
    const { index, known, unknown } = this.course;
    const name = "determinism claim";
    if (!entrant.traits.deterministic) return this.#add(name, true, "none made");
    for (const wordIds of [index.knownIds, known, unknown]) {
      const { mismatch, fault } = await checkDeterminism(
        entrant,
        index,
        wordIds,
        this.settings.seed,
      );
      this.#hasMetFault = fault !== undefined;
      if (fault !== undefined) return this.#add(name, false, `could not be tested: ${fault}`);
      if (mismatch !== undefined)
        return this.#add(
          name,
          false,
          `played ${quote(mismatch)} in two ways. A deterministic guess depends on the view alone.`,
        );
    }
    this.#add(name, true, "holds on a sample");
  }

  async #checkRepeatability(entrant: Entrant, wordIds: readonly number[]): Promise<void> {
    const { games, failure } = await this.#play(entrant, wordIds);
    const before = new Map(this.#games.map((game) => [game.word, String(everyGuess(game))]));
    const changed = games.find((game) => before.get(game.word) !== String(everyGuess(game)));
    const advice =
      "Keep no state between games, and use no randomness but that given for the game.";
    const problem = this.#hasMetFault
      ? failure
      : changed && `played ${quote(changed.word)} in two ways. ${advice}`;
    this.#add(
      "same seed, same games",
      !problem,
      problem ?? `${pluralize(games.length, "game")} replayed`,
    );
  }
}

async function checkSource(
  source: Source,
  course: Course,
  settings: Settings,
): Promise<CheckResult> {
  const inspection = new Inspection(source, course, settings);
  const { checks } = inspection;
  try {
    await inspection.run();
  } catch (thrown) {
    if (
      !(thrown instanceof HangmanError) ||
      thrown.code === "BAD_OPTION" ||
      isOutage(failureOf(thrown))
    )
      throw thrown;
    checks.push({ name: "starts", ok: false, detail: thrown.message });
  }
  return { strategy: inspection.name, ok: checks.every(({ ok }) => ok), checks };
}

/** Checks strategies in turn, on one course. */
export async function* checkAll(
  strategies: readonly StrategySource[],
  options: CheckOptions,
): AsyncGenerator<CheckResult> {
  const settings = checkSettings({ ...options, threads: 1 });
  for (const note of checkKeys(options)) settings.onNote(note);
  const sources = strategies.map((strategy) => findSource(strategy));
  const { content } = await loadAndTell(settings.words, settings.reading, settings.onNote);
  const course = layCourse(content.words, settings.seed, settings.reading);
  for (const source of sources) yield await checkSource(source, course, settings);
}
