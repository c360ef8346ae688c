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
  /** Game keys, in a typed array since that crosses threads many times faster. */
  readonly games: Float64Array;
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

const PACKETS_A_HAND = 32;

/** Deals games out in small packets, so that the hands are played in about the games' own order. */
export function dealt(games: ArrayLike<GameKey>, parts: number): Branch[][] {
  const all = new Float64Array(games);
  const packet = Math.ceil(all.length / parts / PACKETS_A_HAND);
  return Array.from({ length: Math.min(parts, all.length) }, (_, part) => {
    const own = new Float64Array(Math.ceil(all.length / parts) + packet);
    let size = 0;
    for (let at = part * packet; at < all.length; at += parts * packet) {
      own.set(all.subarray(at, at + packet), size);
      size += Math.min(packet, all.length - at);
    }
    return [{ path: [], games: own.slice(0, size) }];
  });
}

/** Two parts of about equal size, or fewer if splitting would ask a position twice. */
export function halve(method: Task["method"], branches: readonly Branch[]): Branch[][] {
  if (method === "loop") return dealt(branches[0]?.games ?? [], 2);
  const halves: Branch[][] = [[], []];
  let excess = 0;
  for (const branch of branches) {
    halves[excess > 0 ? 1 : 0].push(branch);
    excess += excess > 0 ? -branch.games.length : branch.games.length;
  }
  return halves.filter((half) => half.length > 0);
}
