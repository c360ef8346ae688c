// Hands out games in rounds that follow the order of play, so that a stopped run has a fair sample.
import { type Branch, dealGames, type GameKey, sizeOf, type Task } from "../engine/task.js";
import type { WordIndex } from "../words/word-index.js";
import type { Execution, RoundSizes } from "./choose-execution.js";
import { placesIn } from "./plan.js";

export interface Rounds {
  readonly method: Task["method"];
  /** The next round, in parts that can be played side by side. It is empty when none is left. */
  next(): Branch[][];
  /** Keeps back, for a later round, the branches that are not yet due. */
  admit(branches: readonly Branch[]): Pick<Task, "branches" | "due">;
}

function* sizesOf({ first, growth, largest }: RoundSizes): Generator<number, never> {
  for (let size = first; ; size = Math.min(size * growth, largest)) yield size;
}

/** Rounds for the loop, which plays game by game. */
export class LoopRounds implements Rounds {
  readonly method = "loop";
  readonly #games: Iterator<GameKey>;
  readonly #sizes: Iterator<number, never>;

  constructor(
    games: Iterable<GameKey>,
    private readonly execution: Pick<Execution, "rounds" | "workers">,
  ) {
    this.#games = games[Symbol.iterator]();
    this.#sizes = sizesOf(execution.rounds);
  }

  next(): Branch[][] {
    const round: GameKey[] = [];
    for (const size = this.#sizes.next().value; round.length < size; ) {
      const game = this.#games.next();
      if (game.done) break;
      round.push(game.value);
    }
    return dealGames(round, this.execution.workers, this.execution.rounds.packetsPerPart);
  }

  admit(branches: readonly Branch[]): Pick<Task, "branches"> {
    return { branches };
  }
}

/** Each large branch by itself, and small ones together. The largest come first. */
function bundled(branches: readonly Branch[], parts: number): Branch[][] {
  const share = sizeOf(branches) / parts;
  const bundles: Branch[][] = [];
  let size = share;
  for (const branch of branches.toSorted((a, b) => b.games.length - a.games.length)) {
    if (size >= share) {
      bundles.push([]);
      size = 0;
    }
    bundles[bundles.length - 1].push(branch);
    size += branch.games.length;
  }
  return bundles;
}

/** The walk's parts are uneven, so it takes several for each worker if all are to end together. */
const PARTS_PER_WORKER = 4;

/**
 * Rounds for the walk. All words start down it together, so that each position is asked about once.
 * A worker hands back any position that holds no word of the rounds so far, and it waits here.
 */
export class WalkRounds implements Rounds {
  readonly method = "walk";
  /** By word id, a word's place among those to play, counted from 1. */
  readonly #places: Int32Array;
  readonly #words: number;
  readonly #sizes: Iterator<number, never>;
  readonly #parts: number;
  #waiting: { branch: Branch; firstPlace: number }[];
  #lastPlaceDue = 0;

  constructor(
    index: WordIndex,
    order: ArrayLike<number>,
    { rounds, workers, concurrency }: Pick<Execution, "rounds" | "workers" | "concurrency">,
  ) {
    this.#places = placesIn(order, index);
    this.#words = order.length;
    this.#sizes = sizesOf(rounds);
    // A task that waits for many guesses at once needs all the positions that it can get.
    this.#parts = concurrency > workers ? workers : PARTS_PER_WORKER * workers;
    this.#waiting = index.shapes
      .map(({ first, end }) => ({ path: [], games: this.#wordsAmong(first, end) }))
      .filter(({ games }) => games.length > 0)
      .map((branch) => ({
        branch,
        firstPlace: rounds.first < order.length ? this.#firstPlaceIn(branch) : 0,
      }));
  }

  next(): Branch[][] {
    while (this.#waiting.length > 0) {
      this.#lastPlaceDue += this.#sizes.next().value;
      const due = this.#waiting.filter(({ firstPlace }) => firstPlace <= this.#lastPlaceDue);
      this.#waiting = this.#waiting.filter(({ firstPlace }) => firstPlace > this.#lastPlaceDue);
      const branches = due.map(({ branch }) => branch);
      if (branches.length > 0) return bundled(branches, this.#parts);
    }
    return [];
  }

  admit(branches: readonly Branch[]): Pick<Task, "branches" | "due"> {
    if (this.#lastPlaceDue >= this.#words) return { branches };
    const due: number[] = [];
    const admitted = branches.filter((branch) => {
      const firstPlace = this.#firstPlaceIn(branch, due);
      if (firstPlace > this.#lastPlaceDue) this.#waiting.push({ branch, firstPlace });
      return firstPlace <= this.#lastPlaceDue;
    });
    return { branches: admitted, due: Int32Array.from(due) };
  }

  /** It adds the words that are due to `due`. */
  #firstPlaceIn({ games }: Branch, due: number[] = []): number {
    let firstPlace = this.#words;
    for (let at = 0; at < games.length; at++) {
      const place = this.#places[games[at]];
      if (place < firstPlace) firstPlace = place;
      if (place <= this.#lastPlaceDue) due.push(games[at]);
    }
    return firstPlace;
  }

  #wordsAmong(first: number, end: number): number[] {
    const words: number[] = [];
    for (let id = first; id < end; id++) if (this.#places[id] > 0) words.push(id);
    return words;
  }
}
