import type { Move } from "../game/position.js";
import type { WordIndex } from "../words/word-index.js";

/** A word's slot and a trial in one number. On trial 0 it is the slot itself. */
export type GameKey = number;

const SLOTS = 2 ** 24;

export const gameKey = (slot: number, trial: number): GameKey => trial * SLOTS + slot;
export const slotOf = (game: GameKey): number => game & (SLOTS - 1);
export const trialOf = (game: GameKey): number => Math.floor(game / SLOTS);

/** Games that stand in the same position: that after the letters of `path`. */
export interface Branch {
  readonly path: readonly Move[];
  /** Game keys, in a typed array since that crosses threads many times faster. */
  readonly games: Float64Array;
}

/** Work for one lane. It holds all its own state, so any worker can take it, or take it again. */
export interface Task {
  /** `walk` plays a branch's games together; `loop` has one branch, and plays game by game. */
  readonly method: "walk" | "loop";
  readonly branches: readonly Branch[];
}

/** A task of games that have not begun. For the walk they must be of one shape, and ascending. */
export function freshTask(method: Task["method"], games: ArrayLike<GameKey>): Task {
  return {
    method,
    branches: games.length > 0 ? [{ path: [], games: new Float64Array(games) }] : [],
  };
}

export function sizeOf({ branches }: Task): number {
  return branches.reduce((sum, { games }) => sum + games.length, 0);
}

export function withoutGames(task: Task, isGone: (game: GameKey) => boolean): Task {
  const branches = task.branches
    .map(({ path, games }) => ({ path, games: games.filter((game) => !isGone(game)) }))
    .filter(({ games }) => games.length > 0);
  return { ...task, branches };
}

/** Two tasks of about equal size, or just the one if splitting would ask a position twice. */
export function halve(task: Task): Task[] {
  const { method, branches } = task;
  if (method === "loop" && branches.length > 0) {
    const [{ games }] = branches;
    const middle = Math.ceil(games.length / 2);
    return [
      freshTask(method, games.subarray(0, middle)),
      freshTask(method, games.subarray(middle)),
    ];
  }
  const halves: Branch[][] = [[], []];
  let excess = 0;
  for (const branch of branches) {
    halves[excess > 0 ? 1 : 0].push(branch);
    excess += excess > 0 ? -branch.games.length : branch.games.length;
  }
  return halves.filter((half) => half.length > 0).map((half) => ({ method, branches: half }));
}

/** How many of the ascending slots are below `limit`. */
export function countBelow(slots: Int32Array, limit: number): number {
  let low = 0;
  for (let high = slots.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (slots[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Ascending slots, cut into a list for each shape, the largest first. */
function byShape(index: WordIndex, slots: Int32Array): Float64Array[] {
  return index.shapes
    .map(
      ({ first, end }) =>
        new Float64Array(slots.subarray(countBelow(slots, first), countBelow(slots, end))),
    )
    .filter((games) => games.length > 0)
    .sort((a, b) => b.length - a.length);
}

/** Enough tasks that the lanes end together, and few enough that handing them out is cheap. */
const TASKS_PER_RUN = 48;
const MOST_GAMES_IN_A_LOOP = 16_384;

/** A task for each large shape; small shapes share one. */
export function* walkTasks(index: WordIndex, slots: Int32Array): Generator<Task> {
  let branches: Branch[] = [];
  let size = 0;
  for (const games of byShape(index, slots)) {
    branches.push({ path: [], games });
    size += games.length;
    if (size < slots.length / TASKS_PER_RUN) continue;
    yield { method: "walk", branches };
    branches = [];
    size = 0;
  }
  if (size > 0) yield { method: "walk", branches };
}

/** The games must number about `count`. */
export function* loopTasks(games: Iterable<GameKey>, count: number): Generator<Task> {
  const size = Math.min(Math.ceil(count / TASKS_PER_RUN), MOST_GAMES_IN_A_LOOP);
  let batch: GameKey[] = [];
  for (const game of games) {
    if (batch.push(game) < size) continue;
    yield freshTask("loop", batch);
    batch = [];
  }
  if (batch.length > 0) yield freshTask("loop", batch);
}

/** Each word's trials together, so that they share the candidates that the first one found. */
export function* everyTrial(
  slots: Iterable<number>,
  firstTrial: number,
  endTrial: number,
): Generator<GameKey> {
  for (const slot of slots) {
    for (let trial = firstTrial; trial < endTrial; trial++) yield gameKey(slot, trial);
  }
}
