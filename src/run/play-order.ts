import { type GameKey, gameKey, trialOf, wordIdOf } from "../engine/task.js";
import type { GameSet } from "../saved/game-set.js";
import type { Plan } from "./plan.js";

/** Each word's trials come together, so that they share the candidates that the first one found. */
export function* everyTrial(
  wordIds: Iterable<number>,
  firstTrial: number,
  endTrial: number,
): Generator<GameKey> {
  for (const wordId of wordIds) {
    for (let trial = firstTrial; trial < endTrial; trial++) yield gameKey(wordId, trial);
  }
}

function countBelow(sorted: Float64Array, limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** One strategy's games, in the seeded order of play. */
export class PlayOrder {
  readonly #skipped: Float64Array;

  /** `unplaced` are the games that an earlier release saved. They take no place in the numbering. */
  constructor(
    private readonly plan: Pick<Plan, "order" | "wordPlaces">,
    private readonly trials: number,
    unplaced: readonly GameKey[] = [],
  ) {
    this.#skipped = Float64Array.from(unplaced.filter((game) => trialOf(game) < trials))
      .map((game) => this.#placeAmongAll(wordIdOf(game), trialOf(game)))
      .sort();
  }

  /** Counted from 1. */
  placeOf(wordId: number, trial: number): number {
    const place = this.#placeAmongAll(wordId, trial);
    return this.#skipped.length === 0 ? place : place - countBelow(this.#skipped, place);
  }

  /** The games that are still to be played. */
  without(played: GameSet): Iterable<GameKey> {
    const { order } = this.plan;
    const games = this.trials > 1 ? everyTrial(order, 0, this.trials) : order;
    function* unplayed(): Generator<GameKey> {
      for (const game of games) if (!played.has(wordIdOf(game), trialOf(game))) yield game;
    }
    return played.size > 0 ? unplayed() : games;
  }

  #placeAmongAll(wordId: number, trial: number): number {
    return (this.plan.wordPlaces[wordId] - 1) * this.trials + trial + 1;
  }
}
