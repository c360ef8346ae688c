// The options as users give them, and the check of each by itself.
import { availableParallelism } from "node:os";
import {
  DEFAULTS,
  MAX_CONCURRENCY,
  MAX_LIVES,
  MAX_THREADS,
  MAX_TIMEOUT,
  MAX_TRIALS,
} from "../game/rules.js";
import { DEFAULT_STRATEGIES } from "../plugin/built-ins.js";
import type { Strategy } from "../plugin/contract.js";
import type { Shard } from "../results/report.js";
import { HangmanError, messageOf } from "../system/errors.js";
import { suggestion } from "../system/suggest.js";
import { formatNumber, quote } from "../system/text.js";
import { MAX_WORD_LENGTH } from "../words/limits.js";
import type { ListSource } from "../words/load.js";
import type { WeightSource } from "../words/load-weights.js";
import type { ReadOptions } from "../words/read-options.js";
import { isWordCounts } from "../words/word-weights.js";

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
  /** Whether `holdout` takes single words, or whole families of related words. Default: `"word"`. */
  readonly holdoutBy?: "word" | "family";
  /** How often each word is used: a path, or an object or a Map of counts. Default: none. */
  readonly weights?: WeightSource;
  /** The column of `weights` that holds the counts: a name, or a number from 1. Default: the only one. */
  readonly weightColumn?: string | number;
  /** From 1 to 255. Default: 6. */
  readonly lives?: number;
  /** Default: 1. */
  readonly seed?: number;
  /** Whether strategies may name the whole word. Default: false. */
  readonly wordGuesses?: boolean;
  /** Seconds for a guess, for modules and bots. Default: 10. */
  readonly timeout?: number;
  /** Seconds for a worker's start and its first guess together. Default: 60, or 6 times `timeout`. */
  readonly startTimeout?: number;
  /** Megabytes of heap for each worker of a module. Default: 512. */
  readonly memory?: number;
  /** The Python interpreter. Default: the active virtual environment's, or else the first on the path. */
  readonly python?: string;
  /** Whether to score a Python solver that caught a missing package or file. Default: false. */
  readonly allowFallback?: boolean;
  /** Whether to drop what strategies print. Default: false. */
  readonly quiet?: boolean;
  /** Stops the run, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Told of warnings, such as entries skipped in a list. Default: they are dropped. */
  readonly onNote?: (note: string) => void;
  /** Told of each line that a module or a bot prints. Default: it goes to standard error. */
  readonly onOutput?: (line: string) => void;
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
  /** The most threads to play on. Default: the cores available. */
  readonly threads?: number;
  /** The most positions that a strategy is asked about at once. Default: its own, or one a thread. */
  readonly concurrency?: number;
  /** Play one of n disjoint parts of the secrets, as in `"2/5"`. Default: all. */
  readonly shard?: string;
  /** Compare each strategy with this one: a name, a spec, or a place from 0. Default: all pairs. */
  readonly baseline?: string | number;
  /** A file in which to save every game. Default: none. */
  readonly out?: string;
  /** Play only the games that `out` lacks. Default: false. */
  readonly resume?: boolean;
  /** Overwrite `out` if it exists. Default: false. */
  readonly force?: boolean;
  readonly onProgress?: (progress: Progress) => void;
}

/** Gives an option's value as the run uses it, or throws. */
type Check<Value> = (value: unknown, name: string) => Value;

function refuse(name: string, wanted: string, given: unknown): never {
  const shown = typeof given === "string" ? `the text ${quote(given)}` : quote(messageOf(given));
  throw new HangmanError("BAD_OPTION", `${name} takes ${wanted}, not ${shown}.`);
}

const accepting =
  <Value>(wanted: string, fits: (value: unknown) => boolean): Check<Value> =>
  (value, name) =>
    fits(value) ? (value as Value) : refuse(name, wanted, value);

export function wholeNumber(least: number, most?: number): Check<number> {
  const range =
    most === undefined ? `of ${least} or more` : `from ${least} to ${formatNumber(most)}`;
  return accepting(
    `a whole number ${range}`,
    (value) =>
      Number.isSafeInteger(value) && Number(value) >= least && Number(value) <= (most ?? Infinity),
  );
}

const isText = (value: unknown): boolean => typeof value === "string";
const text = accepting<string>("text", isText);
const nameOrNumber = accepting<string | number>(
  "a name or a number",
  (value) => isText(value) || typeof value === "number",
);
const boolean = accepting<boolean>("true or false", (value) => typeof value === "boolean");
const callback = <Value>(): Check<(value: Value) => void> =>
  accepting("a function", (value) => typeof value === "function");
const list = accepting<ListSource>(
  "a bundled name, a path or an array of words",
  (value) => isText(value) || Array.isArray(value),
);
const seconds = accepting<number>(
  "a number of seconds above 0, up to 86,400",
  (value) => typeof value === "number" && value > 0 && value <= MAX_TIMEOUT,
);

const length: Check<readonly [number, number]> = (value, name) => {
  const typed = Array.isArray(value) ? value.join("-") : String(value);
  const [least, most = least] = /^\d+(-\d+)?$/.test(typed) ? typed.split("-").map(Number) : [0];
  if (least >= 1 && least <= most && most <= MAX_WORD_LENGTH) return [least, most];
  return refuse(name, `a length from 1 to ${MAX_WORD_LENGTH}, or a range such as 4-8`, value);
};

const shard: Check<Shard> = (value, name) => {
  const [index, count] = (/^(\d{1,9})\/(\d{1,9})$/.exec(String(value)) ?? []).slice(1).map(Number);
  return index >= 1 && index <= count
    ? { index, count }
    : refuse(name, "i/n with i from 1 to n, such as 2/5", value);
};

const CHECKS = {
  strategies: accepting<readonly StrategySource[]>(
    'an array of one or more, such as ["pattern"]',
    (value) => Array.isArray(value) && value.length > 0,
  ),
  words: list,
  known: list,
  holdout: accepting<number>(
    "a share between 0 and 1, such as 0.1",
    (value) => typeof value === "number" && value > 0 && value < 1,
  ),
  holdoutBy: accepting<"word" | "family">(
    "word or family",
    (value) => value === "word" || value === "family",
  ),
  weights: accepting<WeightSource>(
    "a path, or an object or a Map from each word to its count",
    (value) => isText(value) || isWordCounts(value),
  ),
  weightColumn: nameOrNumber,
  length,
  games: wholeNumber(1),
  shard,
  trials: wholeNumber(1, MAX_TRIALS),
  lives: wholeNumber(1, MAX_LIVES),
  seed: wholeNumber(0),
  wordGuesses: boolean,
  threads: wholeNumber(1, MAX_THREADS),
  concurrency: wholeNumber(1, MAX_CONCURRENCY),
  timeout: seconds,
  startTimeout: seconds,
  memory: wholeNumber(32, 1_000_000),
  python: text,
  allowFallback: boolean,
  quiet: boolean,
  baseline: nameOrNumber,
  out: text,
  resume: boolean,
  force: boolean,
  signal: accepting<AbortSignal>(
    "an AbortSignal",
    (value) => typeof (value as AbortSignal).throwIfAborted === "function",
  ),
  onNote: callback<string>(),
  onOutput: callback<string>(),
  onProgress: callback<Progress>(),
  column: nameOrNumber,
  header: accepting<"yes" | "no" | boolean>(
    "yes or no",
    (value) => isText(value) || typeof value === "boolean",
  ),
  categoryColumn: nameOrNumber,
  sheet: nameOrNumber,
  listFormat: text,
  match: accepting<string | RegExp>(
    "a regular expression",
    (value) => isText(value) || value instanceof RegExp,
  ),
  encoding: text,
  locale: text,
  foldAccents: boolean,
} satisfies Record<keyof EvaluateOptions, Check<unknown>>;

const FALLBACKS = {
  strategies: DEFAULT_STRATEGIES,
  words: DEFAULTS.words,
  lives: DEFAULTS.lives,
  seed: DEFAULTS.seed,
  trials: DEFAULTS.trials,
  memory: DEFAULTS.memory,
  wordGuesses: false,
  threads: Math.min(availableParallelism(), MAX_THREADS),
  // One for each run, or runs side by side would pile their listeners on it.
  get signal(): AbortSignal {
    return new AbortController().signal;
  },
  onNote: (): void => {},
  onOutput: (line: string): void => console.error("%s", line),
};

/** An option that was not given, and has no default, is null. */
export type Checked = {
  readonly [Name in keyof typeof CHECKS]:
    | ReturnType<(typeof CHECKS)[Name]>
    | (Name extends keyof typeof FALLBACKS ? never : null);
};

const HAS_NO_FLAG = ["strategies", "signal", "onNote", "onOutput", "onProgress"];

export const flagFor = (option: string): string =>
  `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

export function checkEach(options: EvaluateOptions): Checked {
  if (typeof options !== "object" || options === null || Array.isArray(options))
    refuse("This function", "an object of options", options);
  const entries = Object.entries(CHECKS).map(([name, check]) => {
    const value =
      options[name as keyof EvaluateOptions] ?? FALLBACKS[name as keyof typeof FALLBACKS] ?? null;
    return [
      name,
      value === null ? null : check(value, HAS_NO_FLAG.includes(name) ? name : flagFor(name)),
    ];
  });
  return Object.fromEntries(entries);
}

/** The options of `evaluate` that mean nothing for a single game or a check. */
export const RUN_OPTIONS = [
  ...["strategies", "length", "games", "trials", "threads", "concurrency", "shard", "baseline"],
  ...["out", "resume", "force", "onProgress"],
];

/** Refuses any key that is not used, since a misspelt or ignored one would silently change the result. */
export function checkKeys(
  options: object,
  own: readonly string[] = [],
  unused: readonly string[] = [],
): void {
  const names = [...Object.keys(CHECKS).filter((name) => !unused.includes(name)), ...own];
  const key = Object.keys(options).find((name) => !names.includes(name));
  if (key === undefined) return;
  const problem = unused.includes(key)
    ? `This function does not use ${quote(key)}, which is an option of evaluate. `
    : `There is no option ${quote(key)}. ${suggestion(key, names)}`;
  throw new HangmanError("BAD_OPTION", `${problem}The options are: ${names.join(", ")}.`);
}
