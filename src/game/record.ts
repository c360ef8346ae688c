import { codePointLength, pluralize, printable } from "../system/text.js";
import type { Forfeit, ForfeitReason, Outcome } from "./ending.js";

/** A turn on which the whole word was named. */
export interface NamedWord {
  /** Counted from 1. */
  readonly turn: number;
  readonly word: string;
}

/** One finished game. A saved run holds these, a line each. */
export interface GameRecord {
  readonly strategy: string;
  readonly word: string;
  readonly trial: number;
  readonly outcome: Outcome;
  /** The legal letters guessed, in the order played. */
  readonly guesses: string;
  /** The words named, if there were any. */
  readonly named?: readonly NamedWord[];
  /** A forfeit counts as every life lost. */
  readonly misses: number;
  readonly reason?: ForfeitReason;
  /** A forfeit's message, or its offending guess. */
  readonly error?: string;
}

/** All that the totals need of a game, in one number, since millions may wait to be counted. */
export type GameSummary = number;

const OUTCOMES: readonly Outcome[] = ["won", "lost", "forfeit"];

export function summarize(
  outcome: Outcome,
  turns: number,
  misses: number,
  endedWithWord = false,
): GameSummary {
  const code = outcome === "won" ? 0 : outcome === "lost" ? 1 : 2;
  return (turns << 11) | (misses << 3) | (endedWithWord ? 4 : 0) | code;
}

export const outcomeOf = (summary: GameSummary): Outcome => OUTCOMES[summary & 3];
export const endedWithWord = (summary: GameSummary): boolean => (summary & 4) !== 0;
export const missesOf = (summary: GameSummary): number => (summary >> 3) & 255;
export const turnsOf = (summary: GameSummary): number => summary >> 11;

/** A finished game during a run. Unlike a `GameRecord`, it holds its word's id. */
export interface PlayedGame extends Omit<GameRecord, "strategy" | "word" | "reason" | "error"> {
  readonly wordId: number;
  readonly summary: GameSummary;
  readonly forfeit: Forfeit | undefined;
}

export type GameListener = (game: PlayedGame) => void;

export function recordOf(game: PlayedGame, strategy: string, word: string): GameRecord {
  const { trial, outcome, guesses, named, misses, forfeit } = game;
  return { strategy, word, trial, outcome, guesses, ...(named && { named }), misses, ...forfeit };
}

export function playedGameOf(game: GameRecord, wordId: number): PlayedGame {
  const { trial, outcome, guesses, named, misses, reason, error = "" } = game;
  const forfeit = outcome === "forfeit" && reason ? { reason, error } : undefined;
  const turns = codePointLength(guesses) + (named?.length ?? 0);
  const summary = summarize(outcome, turns, misses, named?.at(-1)?.turn === turns);
  return { wordId, trial, outcome, guesses, named, misses, summary, forfeit };
}

/** A game's letters and named words together, in the order played. */
export function everyGuess({
  guesses,
  named = [],
}: Pick<GameRecord, "guesses" | "named">): string[] {
  const all = Array.from(guesses);
  for (const { turn, word } of named) all.splice(turn - 1, 0, word);
  return all;
}

/** Equal for two games that were played in the same way. */
export function transcriptOf(game: PlayedGame): string {
  return `${everyGuess(game)} ${game.forfeit?.reason ?? game.outcome}`;
}

/** How a bot's game ended, in a sentence. */
export function describeGame(game: GameRecord): string {
  const { strategy, word, outcome, misses, reason, error } = game;
  const turns = everyGuess(game).length;
  const how =
    outcome === "forfeit"
      ? `forfeited "${word}" on turn ${turns + 1} (${reason}: ${error})`
      : `${outcome} "${word}" in ${pluralize(turns, "guess", "guesses")}, with ${pluralize(misses, "miss", "misses")}`;
  return printable(`${strategy} ${how}.`);
}

/** A game that a timeout or a crash ended after these guesses. */
export function forfeitedGame(
  wordId: number,
  trial: number,
  guesses: readonly string[],
  lives: number,
  forfeit: Forfeit,
): PlayedGame {
  const isLetter = (guess: string): boolean => codePointLength(guess) === 1;
  const named = guesses.flatMap((word, at) => (isLetter(word) ? [] : [{ turn: at + 1, word }]));
  return {
    wordId,
    trial,
    outcome: "forfeit",
    summary: summarize("forfeit", guesses.length, lives),
    guesses: guesses.filter(isLetter).join(""),
    named: named.length > 0 ? named : undefined,
    misses: lives,
    forfeit,
  };
}
