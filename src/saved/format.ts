import { FORFEIT_REASONS } from "../game/ending.js";
import type { GameRecord } from "../game/record.js";
import { MAX_LIVES, MAX_TRIALS } from "../game/rules.js";
import type { StrategyDetails } from "../results/details.js";
import type { ListInfo, ReportedSettings } from "../results/report.js";
import type { Failure } from "../system/errors.js";
import { codePointLength } from "../system/text.js";
import { MAX_LETTERS, MAX_WORD_LENGTH } from "../words/limits.js";

export const FORMAT = "hangman-run";
export const VERSION = 1;
/** It goes up whenever some word lists come to be read differently. */
export const READER_VERSION = 3;

/** Its details are those that came after its last game. */
export interface SavedStrategy extends StrategyDetails {
  readonly name: string;
  readonly spec: string | null;
  /** Of the strategy's own files; null for a built-in or an object. */
  readonly sha256: string | null;
  /** Of what else decides its play, such as the files that it imports. Older files lack it. */
  readonly partsSha256?: string | null;
  /** Of each value that it says decides its play, such as a server's URL. */
  readonly valuesSha256?: Readonly<Record<string, string | null>>;
  /** In a shard: how it played a few known words, the same in every shard. Earlier releases saved none. */
  readonly probes?: Readonly<Record<string, string>>;
  /** Its own line on how it guesses. */
  readonly description?: string;
  /** Whether it claims to be. */
  readonly deterministic?: boolean;
  /** Why it could not start, or could not go on. */
  readonly failure?: Failure;
  /** Whether we could see all that it learned from. Earlier releases did not save this. */
  readonly learnsOnlyFromKnown?: boolean;
}

/** A saved run's first line. */
export interface Header {
  readonly format: typeof FORMAT;
  readonly version: number;
  readonly settings: ReportedSettings;
  readonly strategies: readonly SavedStrategy[];
  /** Without it the games came by length, so that a part of them is no fair sample. */
  readonly order?: "shuffled";
  /** The `READER_VERSION` that read its lists. Earlier releases saved none. */
  readonly readerVersion?: number;
  /** The notes on reading its lists. */
  readonly notes?: readonly string[];
}

/** Every later line. Its details are those that came since the strategy's line before. */
export interface SavedGame extends GameRecord, StrategyDetails {
  /** Its place in the order of play, counted from 1. Earlier releases saved none. */
  readonly place?: number;
  /** Its word's weight, if the run has weights and that is above 0. */
  readonly weight?: number;
}

export function makeHeader(
  settings: ReportedSettings,
  strategies: readonly SavedStrategy[],
  notes: readonly string[],
): Header {
  return {
    format: FORMAT,
    version: VERSION,
    settings,
    strategies,
    order: "shuffled",
    readerVersion: READER_VERSION,
    ...(notes.length > 0 && { notes }),
  };
}

/** Fills in the settings that an earlier release did not save. */
export function migrated(saved: Header): Header {
  return { ...saved, settings: { ...saved.settings, weights: saved.settings.weights ?? null } };
}

const isText = (value: unknown): value is string => typeof value === "string";
const isTextOrNull = (value: unknown): boolean => value === null || isText(value);
const isWithin = (value: unknown, least: number, most = Number.MAX_SAFE_INTEGER): boolean =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
/** Counts were added up, so a word may weigh more than the limit on one count. */
const isSavedWeight = (value: number): boolean => Number.isFinite(value) && value >= 0;
const isList = (list: ListInfo | undefined): boolean =>
  isText(list?.name) && isWithin(list.size, 0) && isText(list.sha256);

const hasValidDetails = ({ notes = [], counts = {} }: StrategyDetails): boolean =>
  Array.isArray(notes) &&
  notes.every(isText) &&
  Object.values(counts ?? [null]).every(Number.isFinite);

export function isValidHeader({ settings, strategies, notes }: Header): boolean {
  if (typeof settings !== "object" || settings === null || !Array.isArray(strategies)) return false;
  const {
    lives,
    seed,
    trials,
    words,
    known,
    secrets,
    overlap,
    shard,
    length,
    games,
    holdout,
    reading,
  } = settings;
  return (
    isWithin(lives, 1, MAX_LIVES) &&
    isWithin(trials, 1, MAX_TRIALS) &&
    [seed, secrets, overlap, games ?? 0].every((count) => isWithin(count, 0)) &&
    [words, known, settings.weights ?? words].every(isList) &&
    (holdout === null || typeof holdout === "number") &&
    (shard === null || (isWithin(shard?.count, 1) && isWithin(shard.index, 1, shard.count))) &&
    (length === null || (Array.isArray(length) && length.every((end) => isWithin(end, 1)))) &&
    hasValidDetails({ notes }) &&
    typeof reading === "object" &&
    reading !== null &&
    strategies.every(
      (entry) =>
        isText(entry?.name) &&
        isTextOrNull(entry.spec) &&
        isTextOrNull(entry.sha256) &&
        isText(entry.description ?? "") &&
        hasValidDetails(entry) &&
        (entry.failure === undefined || isText(entry.failure?.message)),
    )
  );
}

export function isValidGame(
  game: SavedGame | null,
  { settings, strategies }: Header,
): game is SavedGame {
  if (typeof game !== "object" || game === null) return false;
  const { word, trial, outcome, guesses, misses, reason, error, named = [], place = 1 } = game;
  const isForfeit =
    outcome === "forfeit" &&
    reason !== undefined &&
    FORFEIT_REASONS.includes(reason) &&
    isText(error);
  return (
    strategies.some(({ name }) => name === game.strategy) &&
    isText(word) &&
    isWithin(codePointLength(word), 1, MAX_WORD_LENGTH) &&
    isText(guesses) &&
    guesses.length <= 2 * MAX_LETTERS &&
    Array.isArray(named) &&
    named.length <= settings.lives &&
    named.every((each) => isText(each?.word) && isWithin(each.turn, 1)) &&
    hasValidDetails(game) &&
    isWithin(place, 1) &&
    isSavedWeight(game.weight ?? 0) &&
    isWithin(trial, 0, settings.trials - 1) &&
    (outcome === "won"
      ? isWithin(misses, 0, settings.lives - 1)
      : (outcome === "lost" || isForfeit) && misses === settings.lives)
  );
}

const INVENTED_FORFEITS: Record<string, RegExp> = {
  crashed: /^failed to start: (.*)/s,
  abandoned: /^(it could not be started again.*)/s,
};

/**
 * Earlier releases saved a forfeit for every game of a strategy that could not be started. If this is
 * such a line, no game was played, and the result is why.
 */
export function startFailureIn({ place, reason, error = "" }: SavedGame): Failure | undefined {
  const message = place === undefined && reason && INVENTED_FORFEITS[reason]?.exec(error)?.[1];
  return message ? { code: "BAD_STRATEGY", message } : undefined;
}
