import { FAILED_TO_START, FORFEIT_REASONS } from "../game/ending.js";
import type { GameRecord, PlayedGame } from "../game/record.js";
import { MAX_LIVES, MAX_TRIALS } from "../game/rules.js";
import type { ListInfo, ReportedSettings } from "../results/report.js";
import { codePointLength } from "../system/text.js";
import { MAX_LETTERS, MAX_WORD_LENGTH } from "../words/limits.js";

export const FORMAT = "hangman-run";
export const VERSION = 1;

export interface SavedStrategy {
  readonly name: string;
  readonly spec: string | null;
  /** Of the strategy's own files; null for a built-in or an object. */
  readonly sha256: string | null;
  /** Of what else decides its play, such as the files that it imports. Older files lack it. */
  readonly partsSha256?: string | null;
}

/** A saved run's first line. */
export interface Header {
  readonly format: typeof FORMAT;
  readonly version: number;
  readonly settings: ReportedSettings;
  readonly strategies: readonly SavedStrategy[];
  /** Without it the games came by length, so that a part of them is no fair sample. */
  readonly order?: "shuffled";
}

/** Every later line. */
export interface SavedGame extends GameRecord {
  /** The strategy's claim of determinism was found false. */
  readonly claimWasFalse?: true;
  /** The strategy's notes for the report, those that came since its last game. */
  readonly notes?: readonly string[];
}

export function makeHeader(
  settings: ReportedSettings,
  strategies: readonly SavedStrategy[],
): Header {
  return { format: FORMAT, version: VERSION, settings, strategies, order: "shuffled" };
}

/** Files with no `order` come from the release in which a locale set only letter case. */
export function migrated(header: Header): Header {
  const { order, settings } = header;
  if (order !== undefined || !(settings.reading.locale || settings.reading.foldAccents))
    return header;
  return {
    ...header,
    settings: { ...settings, reading: { ...settings.reading, isCaseOnly: true } },
  };
}

const isText = (value: unknown): value is string => typeof value === "string";
const isTextOrNull = (value: unknown): boolean => value === null || isText(value);
const isWithin = (value: unknown, least: number, most = Number.MAX_SAFE_INTEGER): boolean =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
const isList = (list: ListInfo | undefined): boolean =>
  isText(list?.name) && isWithin(list.size, 0) && isText(list.sha256);

export function isValidHeader({ settings, strategies }: Header): boolean {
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
    [words, known].every(isList) &&
    (holdout === null || typeof holdout === "number") &&
    (shard === null || (isWithin(shard?.count, 1) && isWithin(shard.index, 1, shard.count))) &&
    (length === null || (Array.isArray(length) && length.every((end) => isWithin(end, 1)))) &&
    typeof reading === "object" &&
    reading !== null &&
    strategies.every(
      (entry) => isText(entry?.name) && isTextOrNull(entry.spec) && isTextOrNull(entry.sha256),
    )
  );
}

export function isValidGame(
  game: SavedGame | null,
  { settings, strategies }: Header,
): game is SavedGame {
  if (typeof game !== "object" || game === null) return false;
  const { word, trial, outcome, guesses, misses, reason, error, named = [], notes = [] } = game;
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
    Array.isArray(notes) &&
    notes.every(isText) &&
    isWithin(trial, 0, settings.trials - 1) &&
    (outcome === "won"
      ? isWithin(misses, 0, settings.lives - 1)
      : (outcome === "lost" || isForfeit) && misses === settings.lives)
  );
}

/** Whether the game is on record without having been played, so that resuming should play it. */
export function isUnplayed({ reason, error }: SavedGame): boolean {
  return (
    reason === "abandoned" || (reason === "crashed" && error?.startsWith(FAILED_TO_START) === true)
  );
}

export function playedGameOf(game: SavedGame, wordId: number): PlayedGame {
  const { trial, outcome, guesses, named, misses, reason, error = "" } = game;
  const forfeit = outcome === "forfeit" && reason ? { reason, error } : undefined;
  const turns = codePointLength(guesses) + (named?.length ?? 0);
  return { wordId, trial, outcome, guesses, named, misses, turns, forfeit };
}
