import { DEFAULTS } from "../game/rules.js";
import { shellLine } from "../system/shell.js";
import { ARRAY_NAME } from "../words/bundled.js";
import type { ReportedSettings } from "./report.js";

/** A flag and its value, or nothing if the value is missing or is the default. */
export function flag(name: string, value: unknown, usual?: string | number): string[] {
  if (value === null || value === undefined || value === false || value === usual) return [];
  if (value === true) return [`--${name}`];
  return String(value).startsWith("-") ? [`--${name}=${value}`] : [`--${name}`, String(value)];
}

function gameFlags({ words, known, reading, ...settings }: ReportedSettings): string[] {
  return [
    ...flag("words", words.name, DEFAULTS.words),
    ...flag("known", known.name, words.name),
    ...flag("holdout", settings.holdout),
    ...flag("holdout-by", settings.holdoutBy),
    ...flag("weights", settings.weights?.name),
    ...flag("weight-column", settings.weightColumn),
    ...flag("lives", settings.lives, DEFAULTS.lives),
    ...flag("seed", settings.seed, DEFAULTS.seed),
    ...flag("timeout", settings.timeout, DEFAULTS.timeout),
    ...flag("start-timeout", settings.startTimeout),
    ...flag("word-guesses", settings.wordGuesses),
    ...flag("memory", settings.memory, DEFAULTS.memory),
    ...flag("python", settings.python),
    ...flag("allow-fallback", settings.allowFallback),
    ...flag("column", reading.column),
    ...flag("header", reading.header),
    ...flag("category-column", reading.categoryColumn),
    ...flag("sheet", reading.sheet),
    ...flag("list-format", reading.listFormat),
    ...flag("encoding", reading.encoding),
    ...flag("match", reading.match),
    ...flag("locale", reading.locale),
    ...flag("fold-accents", reading.foldAccents),
  ];
}

const canBeTyped = ({ words, known, weights }: ReportedSettings): boolean =>
  [words, known, weights].every((list) => list?.name !== ARRAY_NAME);

export function watchCommand(
  spec: string | null,
  settings: ReportedSettings,
  game: { word: string; trial: number },
): string | null {
  if (spec === null || !canBeTyped(settings)) return null;
  return shellLine([
    "hangman",
    "watch",
    spec,
    ...flag("word", game.word),
    ...flag("trial", game.trial, 0),
    ...gameFlags(settings),
  ]);
}

export function benchCommand(
  specs: readonly (string | null)[],
  settings: ReportedSettings,
  baseline?: string | null,
): string | null {
  if (specs.includes(null) || !canBeTyped(settings)) return null;
  const { length, games, trials, shard } = settings;
  return shellLine([
    "hangman",
    "bench",
    ...(specs as string[]),
    ...gameFlags(settings),
    ...flag("length", length && [...new Set(length)].join("-")),
    ...flag("games", games),
    ...flag("trials", trials, DEFAULTS.trials),
    ...flag("shard", shard && `${shard.index}/${shard.count}`),
    ...flag("baseline", baseline),
  ]);
}
