// Decides whether a saved run is the one that is being resumed.
import type { ReportedSettings } from "../results/report.js";
import { HangmanError } from "../system/errors.js";
import { printable } from "../system/text.js";
import { BUNDLED_LISTS } from "../words/bundled.js";
import {
  type Difference,
  describeDifferences,
  editOf,
  settingDifferences,
  shardDifferences,
  strategyDifferences,
} from "./differences.js";
import { isEarlierHashOf, type StrategyToSave, withoutIgnoredOptions } from "./fingerprint.js";
import { type Header, READER_VERSION, type SavedStrategy } from "./format.js";

/** A saved strategy, and the one that goes on from it. */
export interface StrategyMatch {
  readonly saved: SavedStrategy;
  /** Its index among the strategies of the resumed run. */
  readonly index: number;
  /** If it has been edited: the error to throw, should the file hold a game that it played. */
  readonly edit?: HangmanError;
}

const RESTORE = "Resume with its settings and strategies as they were, or choose another --out.";

export function runMismatch(path: string, how: string, advice = RESTORE): HangmanError {
  return new HangmanError(
    "RUN_MISMATCH",
    `${printable(path)} holds a different run (${how}). ${advice}`,
  );
}

const mismatch = (
  path: string,
  differences: readonly Difference[],
  advice?: string,
): HangmanError =>
  runMismatch(path, describeDifferences(differences, "in the file", "now"), advice);

export const hadEarlierReader = ({ readerVersion = 1 }: Header): boolean =>
  readerVersion < READER_VERSION;

/** A run holds a hash of its words and not of their file, so either one may have changed. */
function readDifferently(path: string): string {
  return `An earlier release saved ${printable(path)}. Unless the list or its flags have changed since then, the list is now read differently. You can still open the run with hangman compare.`;
}

/** Throws again why the lists of a run to resume could not be read, and adds if they once could. */
export async function explainRefusedList(path: string, thrown: unknown): Promise<never> {
  if (!(thrown instanceof HangmanError && ["BAD_LIST", "NO_WORDS"].includes(thrown.code)))
    throw thrown;
  const { openRun } = await import("./reader.js");
  const run = await openRun(path).catch(() => undefined);
  await run?.close();
  if (!run || !hadEarlierReader(run.header)) throw thrown;
  throw new HangmanError(thrown.code, `${thrown.message} ${readDifferently(path)}`);
}

/** Whether a list of the user's has the name that it had, but other words. */
function hasOtherWords(before: ReportedSettings, now: ReportedSettings): boolean {
  // With a holdout, the known words also depend on other settings.
  const lists =
    before.holdout === null && now.holdout === null
      ? (["words", "weights", "known"] as const)
      : (["words", "weights"] as const);
  return lists.some((flag) => {
    const [old, list] = [before[flag], now[flag]];
    return (
      old && old.name === list?.name && old.sha256 !== list.sha256 && !BUNDLED_LISTS.has(old.name)
    );
  });
}

/** With one seed, a sample is the start of every larger one. A shard of it is not. */
export function hasGrown(before: ReportedSettings, now: ReportedSettings): boolean {
  return before.games !== null && (now.games ?? Infinity) > before.games && now.shard === null;
}

/** By spec first, since a module that failed to load had no name of its own yet. */
function indexesOf(saved: readonly SavedStrategy[], now: readonly StrategyToSave[]): number[] {
  const indexes = saved.map(() => -1);
  for (const field of ["spec", "name"] as const) {
    saved.forEach(({ [field]: text }, at) => {
      const isAlike = ({ name, source, identity }: StrategyToSave, index: number): boolean =>
        !indexes.includes(index) &&
        text !== null &&
        withoutIgnoredOptions({ name, spec: source.spec }[field] ?? "", identity) ===
          withoutIgnoredOptions(text, identity);
      if (indexes[at] < 0) indexes[at] = now.findIndex(isAlike);
    });
  }
  return indexes;
}

/** Each saved strategy's match, by its saved name. It throws if the file holds another run. */
export function matchStrategies(
  path: string,
  saved: Header,
  now: Header,
  strategies: readonly StrategyToSave[],
): Map<string, StrategyMatch> {
  const before = hasGrown(saved.settings, now.settings)
    ? { ...saved.settings, games: now.settings.games }
    : saved.settings;
  const indexes = indexesOf(saved.strategies, strategies);
  const areSame = indexes.length === strategies.length && !indexes.includes(-1);
  const differences = [
    ...settingDifferences(before, now.settings),
    ...shardDifferences(before, now.settings),
    ...(areSame ? [] : strategyDifferences(saved.strategies, now.strategies)),
  ];
  if (hadEarlierReader(saved) && hasOtherWords(before, now.settings))
    throw mismatch(
      path,
      differences,
      `${readDifferently(path)} To start again, choose another --out.`,
    );
  if (differences.length > 0) throw mismatch(path, differences);
  return new Map(
    saved.strategies.map((old, at) => {
      const index = indexes[at];
      const current = now.strategies[index];
      const hasSameFiles =
        old.sha256 === current.sha256 || isEarlierHashOf(old.sha256, strategies[index].source);
      const edit = editOf(old, hasSameFiles ? { ...current, sha256: old.sha256 } : current);
      return [old.name, { saved: old, index, edit: edit && mismatch(path, [edit]) }];
    }),
  );
}
