import type { CheckedPuzzle } from "../embed/puzzle.js";
import type { Move } from "../game/position.js";

/** A word's id and a trial in one number. On trial 0 it is the word id itself. */
export type GameKey = number;

const WORD_IDS = 2 ** 24;

export const gameKey = (wordId: number, trial: number): GameKey => trial * WORD_IDS + wordId;
export const wordIdOf = (game: GameKey): number => game & (WORD_IDS - 1);
export const trialOf = (game: GameKey): number => Math.floor(game / WORD_IDS);

/** Games that stand in the same position: that after the letters of `path`. */
export interface Branch {
  readonly path: readonly Move[];
  readonly games: readonly GameKey[];
}

/** Asks for the next guess in a game whose word only a person knows. */
export interface Question {
  /** The game's number in its session. */
  readonly game: number;
  /** The position at each turn so far. The guess is for the last. */
  readonly turns: readonly CheckedPuzzle[];
}

/** Games for one worker. It holds all its own state, so any worker can take it, or take it again. */
export interface Task {
  /** `walk` plays a branch's games together; `loop` has one branch, and plays game by game. */
  readonly method: "walk" | "loop";
  /** For the walk, each has words of one shape, in ascending order. */
  readonly branches: readonly Branch[];
  /** How many positions to ask about at once. */
  readonly concurrency: number;
  /** The walk asks only about positions that hold one of these word ids. Default: every secret. */
  readonly due?: Int32Array;
  /** A word whose opening a new worker is asked first, so that a hang costs no start timeout. */
  readonly warmUp?: number;
  /** It asks again, in a fresh worker, about a position that met a fault after this many turns. */
  readonly retryAfter?: number;
  /** It has no games, and only asks this. */
  readonly question?: Question;
}

/** A position that a player was asked about. */
export interface AskedPosition {
  /** The game's word; in the walk, any word that comes to the position. */
  readonly exampleWord: number;
  readonly trial: number;
  readonly path: readonly Move[];
}

/** A task that plays many games at once takes this many steps for each game slot before it is paused. */
export const STEPS_PER_SLOT = 20;

export function sizeOf(branches: readonly Branch[]): number {
  return branches.reduce((sum, { games }) => sum + games.length, 0);
}

export function keepGames(
  branches: readonly Branch[],
  keeps: (game: GameKey) => boolean,
): Branch[] {
  return branches
    .map(({ path, games }) => ({ path, games: games.filter(keeps) }))
    .filter(({ games }) => games.length > 0);
}

const PACKETS_PER_PART = 32;

/** Deals games out in packets. With many of those, the parts are played in about the games' own order. */
export function dealGames(
  games: readonly GameKey[],
  parts: number,
  packetsPerPart = PACKETS_PER_PART,
): Branch[][] {
  const packet = Math.ceil(games.length / parts / packetsPerPart);
  const dealt = Array.from({ length: parts }, (): GameKey[][] => []);
  for (let at = 0; at < games.length; at += packet)
    dealt[(at / packet) % parts].push(games.slice(at, at + packet));
  return dealt
    .filter((own) => own.length > 0)
    .map((own) => [{ path: [], games: ([] as GameKey[]).concat(...own) }]);
}

/** Two parts of about equal size, or fewer if splitting would ask a position twice. */
export function halve(method: Task["method"], branches: readonly Branch[]): Branch[][] {
  if (method === "loop") return dealGames(branches[0]?.games ?? [], 2);
  const halves: Branch[][] = [[], []];
  let excess = 0;
  for (const branch of branches) {
    halves[excess > 0 ? 1 : 0].push(branch);
    excess += excess > 0 ? -branch.games.length : branch.games.length;
  }
  return halves.filter((half) => half.length > 0);
}
