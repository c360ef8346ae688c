import type { Source } from "../plugin/source.js";
import type { ReportedSettings } from "../results/report.js";
import { HangmanError } from "../system/errors.js";
import { printable } from "../system/text.js";
import {
  type Difference,
  describeDifferences,
  settingDifferences,
  shardDifferences,
  strategyDifferences,
} from "./differences.js";
import { identityOf, wasEdited } from "./fingerprint.js";
import type { Header, SavedStrategy } from "./format.js";

/** What becomes of a saved strategy in the run that goes on from it. */
export interface Heir {
  /** Its place among the strategies of now. */
  readonly place: number;
  /** If its code has changed: the error to throw, should the file hold a game that it played. */
  readonly edit?: HangmanError;
}

function mismatch(path: string, differences: readonly Difference[]): HangmanError {
  return new HangmanError(
    "RUN_MISMATCH",
    `${printable(path)} holds a different run (${describeDifferences(differences, "in the file", "now")}). ` +
      "Resume with its settings, or choose another --out.",
  );
}

/** With one seed, a sample is part of every larger one. A shard of it is not. */
export function hasGrown(before: ReportedSettings, now: ReportedSettings): boolean {
  return before.games !== null && (now.games ?? Infinity) > before.games && now.shard === null;
}

/** By spec first: a module that failed to load had no name of its own yet. */
function placesOf(saved: readonly SavedStrategy[], now: readonly SavedStrategy[]): number[] {
  const places = saved.map(() => -1);
  for (const field of ["spec", "name"] as const) {
    saved.forEach(({ [field]: text }, at) => {
      const isAlike = (other: SavedStrategy, place: number): boolean =>
        !places.includes(place) &&
        text !== null &&
        identityOf(other[field] ?? "") === identityOf(text);
      if (places[at] < 0) places[at] = now.findIndex(isAlike);
    });
  }
  return places;
}

/** Each saved strategy's heir, by its saved name. It throws if the file holds another run. */
export function heirsOf(
  path: string,
  saved: Header,
  now: Header,
  sources: readonly Source[],
): Map<string, Heir> {
  const before = hasGrown(saved.settings, now.settings)
    ? { ...saved.settings, games: now.settings.games }
    : saved.settings;
  const places = placesOf(saved.strategies, now.strategies);
  const areSame = places.length === sources.length && !places.includes(-1);
  const differences = [
    ...settingDifferences(before, now.settings),
    ...shardDifferences(before, now.settings),
    ...(areSame ? [] : strategyDifferences(saved.strategies, now.strategies)),
  ];
  if (differences.length > 0) throw mismatch(path, differences);
  return new Map(
    saved.strategies.map((old, at) => {
      const place = places[at];
      const heir = { ...now.strategies[place], name: old.name };
      const edit = wasEdited(old, heir, sources[place])
        ? mismatch(path, strategyDifferences([old], [heir]))
        : undefined;
      return [old.name, { place, edit }];
    }),
  );
}
