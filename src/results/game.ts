import type { Forfeit, ForfeitReason, Outcome } from "../game/ending.js";
import { codePointLength, counted, printable } from "../system/text.js";

/** One finished game. A saved run holds these, a line each. */
export interface GameRecord {
  readonly strategy: string;
  readonly word: string;
  readonly trial: number;
  readonly outcome: Outcome;
  /** The legal guesses, in the order played. */
  readonly guesses: string;
  /** A forfeit counts as every life lost. */
  readonly misses: number;
  readonly reason?: ForfeitReason;
  /** A forfeit's message, or its offending guess. */
  readonly error?: string;
}

/** A game as it streams past. The object may be reused for the next: keep a record, not this. */
export interface PlayedGame {
  /** The word's number in the run. */
  readonly slot: number;
  readonly trial: number;
  readonly outcome: Outcome;
  readonly turns: number;
  readonly guesses: string;
  readonly misses: number;
  readonly forfeit: Forfeit | undefined;
}

export type GameListener = (game: PlayedGame) => void;

export function recordOf(game: PlayedGame, strategy: string, word: string): GameRecord {
  const { trial, outcome, guesses, misses, forfeit } = game;
  return { strategy, word, trial, outcome, guesses, misses, ...forfeit };
}

/** How a bot's game ended, in a sentence. */
export function describeGame({
  strategy,
  word,
  outcome,
  guesses,
  misses,
  reason,
  error,
}: GameRecord): string {
  const turns = codePointLength(guesses);
  const how =
    outcome === "forfeit"
      ? `forfeited "${word}" on turn ${turns + 1} (${reason}: ${error})`
      : `${outcome} "${word}" in ${counted(turns, "guess", "guesses")}, with ${counted(misses, "miss", "misses")}`;
  return printable(`${strategy} ${how}.`);
}
