import { isFault } from "../game/ending.js";
import { describeGame, everyGuess, type GameRecord, recordOf } from "../game/record.js";
import { findSource, type Source } from "../plugin/source.js";
import { checkSettings, type Settings } from "../run/checked-settings.js";
import { checkDeterminism } from "../run/determinism-check.js";
import { type StartedStrategy, withStrategy } from "../run/started-strategy.js";
import {
  checkKeys,
  type GameOptions,
  RUN_OPTIONS,
  type StrategySource,
} from "../run/user-options.js";
import { HangmanError, isOutage } from "../system/errors.js";
import { pluralize, quote } from "../system/text.js";
import { loadList } from "../words/load.js";
import { type CheckWords, chooseCheckWords } from "./check-words.js";

/** A check chooses its own known words. */
const LIST_OPTIONS = ["known", "holdout", "holdoutBy", "weights", "weightColumn"] as const;

export type CheckOptions = Omit<GameOptions, (typeof LIST_OPTIONS)[number]>;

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

const GAMES_AT_ONCE = 8;

/** Runs the checks on one strategy. */
class StrategyChecker {
  name: string;
  readonly checks: Check[] = [];
  readonly #games: GameRecord[] = [];
  #hasMetFault = false;

  constructor(
    private readonly source: Source,
    private readonly words: CheckWords,
    private readonly settings: Settings,
  ) {
    this.name = source.label ?? source.name;
  }

  async run(): Promise<CheckResult> {
    await this.#checkEverything().catch((thrown) => {
      if (!(thrown instanceof HangmanError) || isOutage(thrown)) throw thrown;
      if (thrown.code === "BAD_OPTION" || thrown.code === "BAD_OUTPUT_PATH") throw thrown;
      this.#add("starts", false, thrown.message);
    });
    return { strategy: this.name, ok: this.checks.every(({ ok }) => ok), checks: this.checks };
  }

  async #checkEverything(): Promise<void> {
    const { known, unknown, phrases, index } = this.words;
    await this.#withFreshCopy(async (strategy) => {
      this.name = strategy.name;
      const claim = strategy.traits.deterministic ? "deterministic" : "not deterministic";
      this.#add("starts", true, claim);
      const wordsByCheck = { "legal guesses": known, "unknown words": unknown, phrases };
      for (const [name, wordIds] of Object.entries(wordsByCheck))
        this.#games.push(...(await this.#checkLegality(name, strategy, wordIds)));
      if (!this.#hasMetFault) await this.#checkDeterminism(strategy);
      for (const note of new Set(strategy.take("note").map(({ text }) => text)))
        this.settings.onNote(`${strategy.name}: ${note}`);
    });
    await this.#checkRepeatability();
    await this.#withFreshCopy((strategy) => this.#checkLegality("long games", strategy, unknown), {
      lives: index.alphabet.letters.length,
    });
  }

  #add(name: string, ok: boolean, detail: string): void {
    this.checks.push({ name, ok, detail });
  }

  /** After a timeout or a crash, it does nothing. */
  async #withFreshCopy<Value>(
    use: (strategy: StartedStrategy) => Promise<Value>,
    changes: Partial<Settings> = {},
  ): Promise<Value | undefined> {
    if (this.#hasMetFault) return undefined;
    const settings = { ...this.settings, ...changes };
    return withStrategy(
      this.source,
      { index: this.words.index, settings, keepsRemarks: true },
      use,
    );
  }

  /** It stops at a timeout or a crash. `failure` describes the first forfeit. */
  async #play(
    strategy: StartedStrategy,
    wordIds: readonly number[],
  ): Promise<{ games: GameRecord[]; failure?: string }> {
    const games: GameRecord[] = [];
    let failure: string | undefined;
    for (const wordId of wordIds) {
      if (this.#hasMetFault) break;
      const game = await strategy.playOne(wordId);
      const lastRemark = strategy.take("remark").at(-1)?.text;
      games.push(game);
      this.#hasMetFault = isFault(game.reason);
      if (game.reason) failure ??= [describeGame(game), lastRemark].filter(Boolean).join(" ");
    }
    return { games, failure };
  }

  async #checkLegality(
    name: string,
    strategy: StartedStrategy,
    wordIds: readonly number[],
  ): Promise<GameRecord[]> {
    const { games, failure } = await this.#play(strategy, wordIds);
    const wins = games.filter(({ outcome }) => outcome === "won").length;
    if (games.length > 0 || !this.#hasMetFault)
      this.#add(name, !failure, failure ?? `${pluralize(games.length, "game")}, ${wins} won`);
    return games;
  }

  async #checkDeterminism(strategy: StartedStrategy): Promise<void> {
    const { index, known, unknown } = this.words;
    const { seed } = this.settings;
    const name = "determinism claim";
    if (!strategy.traits.deterministic)
      return this.#add(name, true, "it does not claim to be deterministic");
    for (const wordIds of [index.knownIds, known, unknown]) {
      const { mismatch, fault } = await checkDeterminism(strategy, index, wordIds, seed);
      this.#hasMetFault = fault !== undefined;
      if (fault !== undefined) return this.#add(name, false, `could not be tested: ${fault}`);
      if (mismatch === undefined) continue;
      const rule = "A deterministic strategy must always give the same guess in the same position.";
      return this.#add(name, false, `played ${quote(mismatch)} in two ways. ${rule}`);
    }
    this.#add(name, true, "it was deterministic on a sample of words");
  }

  /** A game that was played differently the first time. */
  #findChanged(games: readonly GameRecord[]): GameRecord | undefined {
    const before = new Map(this.#games.map((game) => [game.word, String(everyGuess(game))]));
    return games.find((game) => before.get(game.word) !== String(everyGuess(game)));
  }

  async #checkRepeatability(): Promise<void> {
    if (this.#hasMetFault) return;
    const { known, unknown, phrases } = this.words;
    // In the opposite order, so that state carried from game to game shows.
    const wordIds = [...known, ...unknown, ...phrases].reverse();
    const problem =
      (await this.#withFreshCopy((strategy) => this.#replayInTurn(strategy, wordIds))) ??
      (await this.#replaySideBySide(wordIds));
    const detail = problem ?? `${pluralize(wordIds.length, "game")} replayed`;
    this.#add("same seed, same games", !problem, detail);
  }

  async #replayInTurn(strategy: StartedStrategy, wordIds: number[]): Promise<string | undefined> {
    const { games, failure } = await this.#play(strategy, wordIds);
    const changed = this.#findChanged(games);
    if (this.#hasMetFault) return failure;
    return (
      changed &&
      `played ${quote(changed.word)} in two ways. Keep no state between games, and take random numbers only from the game's own generator or seed.`
    );
  }

  async #replaySideBySide(wordIds: number[]): Promise<string | undefined> {
    // A bot gets a process for each game, or else all that it needs to know in each turn line.
    if (this.source.kind === "bot") return undefined;
    const { word } = this.words.index;
    const games = await this.#withFreshCopy((strategy) => strategy.playSample(wordIds, "loop"), {
      concurrency: GAMES_AT_ONCE,
    });
    const changed = this.#findChanged(
      (games ?? []).map((game) => recordOf(game, this.name, word(game.wordId))),
    );
    return (
      changed &&
      `played ${quote(changed.word)} differently when ${GAMES_AT_ONCE} games ran at once. Other games run whenever a guess is awaited, so they share any state that is kept outside newGame. Keep each game's state inside newGame.`
    );
  }
}

/** Checks strategies in turn, on the same words. */
export async function* checkAll(
  strategies: readonly StrategySource[],
  options: CheckOptions,
): AsyncGenerator<CheckResult> {
  const settings = checkSettings({ ...options, threads: 1 });
  checkKeys(options, [], [...RUN_OPTIONS, ...LIST_OPTIONS]);
  const sources = strategies.map((strategy) => findSource(strategy, settings));
  const { content } = await loadList(settings.words, settings.reading, settings.onNote);
  const words = chooseCheckWords(content.words, settings.seed, settings.reading);
  for (const source of sources) yield await new StrategyChecker(source, words, settings).run();
}
