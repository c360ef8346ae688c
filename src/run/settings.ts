import { availableParallelism } from "node:os";
import { DEFAULTS, MAX_LIVES, MAX_TRIALS } from "../game/rules.js";
import type { Strategy } from "../plugin/contract.js";
import type { Shard } from "../results/report.js";
import { HangmanError } from "../system/errors.js";
import { grouped, quoted } from "../system/text.js";
import { MAX_WORD_LENGTH } from "../words/limits.js";
import type { ListSource } from "../words/load.js";
import { checkReading, type Reading, type ReadOptions } from "../words/read-options.js";

/** A built-in name, a path or `exec:<command line>`, with any options; or the strategy itself. */
export type StrategySource = string | Strategy;

export interface Progress {
  /** Games ended, over all strategies. */
  readonly done: number;
  /** It may fall: a strategy that turns out to be deterministic plays one trial only. */
  readonly total: number;
  /** The strategy that is playing. */
  readonly strategy: string;
}

/** What every kind of run takes. */
export interface GameOptions extends ReadOptions {
  /** The secrets. Default: `"english"`. */
  readonly words?: ListSource;
  /** All that strategies may learn from. Default: the same list as `words`. */
  readonly known?: ListSource;
  /** Play this seeded share of `words`, and let strategies know only the rest. Default: none. */
  readonly holdout?: number;
  /** From 1 to 255. Default: 6. */
  readonly lives?: number;
  /** Default: 1. */
  readonly seed?: number;
  /** Seconds for a guess, for modules and bots. Default: 10. */
  readonly timeout?: number;
  /** Megabytes of heap for each worker of a module. Default: 512. */
  readonly memory?: number;
  /** Stops the run, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Told of warnings, such as entries skipped in a list. Default: they are dropped. */
  readonly onNote?: (note: string) => void;
}

export interface EvaluateOptions extends GameOptions {
  /** Default: random, frequency and pattern. */
  readonly strategies?: readonly StrategySource[];
  /** Only secrets of this length: `5`, `"4-8"` or `[4, 8]`. Default: all. */
  readonly length?: number | string | readonly [number, number];
  /** Play a seeded sample of this many secrets. Default: all. */
  readonly games?: number;
  /** Games per word, for strategies that are not deterministic. Default: 1. */
  readonly trials?: number;
  /** The most worker threads to use. Default: the cores available. */
  readonly threads?: number;
  /** Play one of n disjoint parts of the secrets, as in `"2/5"`. Default: all. */
  readonly shard?: string;
  /** A file in which to save every game. Default: none. */
  readonly out?: string;
  /** Play only the games that `out` lacks. Default: false. */
  readonly resume?: boolean;
  /** Overwrite `out` if it exists. Default: false. */
  readonly force?: boolean;
  readonly onProgress?: (progress: Progress) => void;
}

function badOption(flag: string, wanted: string, given: unknown): HangmanError {
  return new HangmanError("BAD_OPTION", `--${flag} takes ${wanted}, not ${quoted(String(given))}.`);
}

export function wholeNumber(flag: string, value: number, least: number, most?: number): number {
  if (Number.isSafeInteger(value) && value >= least && value <= (most ?? value)) return value;
  const range = most === undefined ? `of ${least} or more` : `from ${least} to ${grouped(most)}`;
  throw badOption(flag, `a whole number ${range}`, value);
}

function checkLength(length: NonNullable<EvaluateOptions["length"]>): [number, number] {
  const text = Array.isArray(length) ? length.join("-") : String(length);
  const [least, most = least] = /^\d+(-\d+)?$/.test(text) ? text.split("-").map(Number) : [0];
  if (least >= 1 && least <= most && most <= MAX_WORD_LENGTH) return [least, most];
  throw badOption("length", `a length from 1 to ${MAX_WORD_LENGTH}, or a range such as 4-8`, text);
}

function checkShard(shard: string): Shard {
  const [index, count] = (/^(\d{1,9})\/(\d{1,9})$/.exec(shard) ?? []).slice(1).map(Number);
  if (index >= 1 && index <= count) return { index, count };
  throw badOption("shard", "i/n with i from 1 to n, such as 2/5", shard);
}

function checkHoldout({ holdout, known }: GameOptions): number | null {
  if (holdout === undefined) return null;
  if (known !== undefined) {
    throw new HangmanError(
      "BAD_OPTION",
      "--holdout does not go with --known, as both choose the known words. Drop one of them.",
    );
  }
  if (typeof holdout === "number" && holdout > 0 && holdout < 1) return holdout;
  throw badOption("holdout", "a share between 0 and 1, such as 0.1", holdout);
}

function checkTimeout(timeout: number): number {
  if (typeof timeout === "number" && timeout > 0 && timeout <= 86_400) return timeout;
  throw badOption("timeout", "a number of seconds above 0, up to 86,400", timeout);
}

/** Options that have been checked, with their defaults filled in. */
export interface Settings {
  readonly words: ListSource;
  readonly known: ListSource | null;
  readonly reading: Reading;
  readonly holdout: number | null;
  readonly length: readonly [number, number] | null;
  readonly games: number | null;
  readonly shard: Shard | null;
  readonly lives: number;
  readonly seed: number;
  readonly trials: number;
  readonly threads: number;
  readonly timeout: number;
  readonly memory: number;
}

export function checkSettings(options: EvaluateOptions): Settings {
  return {
    words: options.words ?? DEFAULTS.words,
    known: options.known ?? null,
    reading: checkReading(options),
    holdout: checkHoldout(options),
    length: options.length === undefined ? null : checkLength(options.length),
    games: options.games === undefined ? null : wholeNumber("games", options.games, 1),
    shard: options.shard === undefined ? null : checkShard(options.shard),
    lives: wholeNumber("lives", options.lives ?? DEFAULTS.lives, 1, MAX_LIVES),
    seed: wholeNumber("seed", options.seed ?? DEFAULTS.seed, 0),
    trials: wholeNumber("trials", options.trials ?? DEFAULTS.trials, 1, MAX_TRIALS),
    threads: wholeNumber(
      "threads",
      options.threads ?? Math.min(availableParallelism(), 256),
      1,
      256,
    ),
    timeout: checkTimeout(options.timeout ?? DEFAULTS.timeout),
    memory: wholeNumber("memory", options.memory ?? DEFAULTS.memory, 32, 1_000_000),
  };
}
