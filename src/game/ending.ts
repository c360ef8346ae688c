import { failureOf, isOutage, messageOf } from "../system/errors.js";
import { truncate } from "../system/text.js";
import type { Position } from "./position.js";

export const FORFEIT_REASONS = [
  "illegal",
  "repeated",
  "threw",
  "timeout",
  "crashed",
  "abandoned",
  "refused",
] as const;
export type ForfeitReason = (typeof FORFEIT_REASONS)[number];
export type Outcome = "won" | "lost" | "forfeit";

export const MAX_ERROR_LENGTH = 300;

export interface Forfeit {
  readonly reason: ForfeitReason;
  /** The error's message, or the offending guess. */
  readonly error: string;
}

export interface Ending {
  readonly position: Position;
  readonly forfeit?: Forfeit;
}

/** Thrown by a guesser that cannot answer any more. The game loop passes it on to its caller. */
export class GuesserStopped extends Error {}

export function forfeitFor(reason: ForfeitReason, cause: unknown): Forfeit {
  return { reason, error: truncate(messageOf(cause), MAX_ERROR_LENGTH) };
}

/** Whether an error from a guesser must stop play, instead of only forfeiting its game. */
export function isFatal(thrown: unknown): boolean {
  return thrown instanceof GuesserStopped || isOutage(failureOf(thrown));
}

const REASONS_BY_CODE: Record<string, ForfeitReason> = { TIMEOUT: "timeout", REFUSED: "refused" };

export function forfeitForThrowing(thrown: unknown): Forfeit {
  if (isFatal(thrown)) throw thrown;
  return forfeitFor(REASONS_BY_CODE[failureOf(thrown).code] ?? "threw", thrown);
}

/** Whether the game was ended from outside, and so says nothing of how the strategy plays. */
export function isFault(reason: ForfeitReason | undefined): boolean {
  return reason === "timeout" || reason === "crashed" || reason === "abandoned";
}
