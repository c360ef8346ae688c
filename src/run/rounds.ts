// Games are handed out in rounds that follow the order of play, so that the first are finished first.
import { type Branch, dealt, type GameKey, gameKey, sizeOf, type Task } from "../engine/task.js";
import type { WordIndex } from "../words/word-index.js";

export interface Rounds {
  readonly method: Task["method"];
  /** The next round, of about `size` games in about `parts` parts. It is empty when none is left. */
  next(size: number, parts: number): Branch[][];
  /** Keeps back, for a later round, the branches that are not yet due. */
  admit(branches: readonly Branch[], elapsedMs: number): Pick<Task, "branches" | "due">;
}

/** Each word's trials together, so that they share the candidates that the first one found. */
export function* everyTrial(
  wordIds: Iterable<number>,
  firstTrial: number,
  endTrial: number,
): Generator<GameKey> {
  for (const wordId of wordIds) {
    for (let trial = firstTrial; trial < endTrial; trial++) yield gameKey(wordId, trial);
  }
}

export function loopRounds(games: Iterable<GameKey>): Rounds {
  const source = games[Symbol.iterator]();
  return {
    method: "loop",
    next(size, parts) {
      const round: GameKey[] = [];
      for (let game = source.next(); !game.done && round.push(game.value) < size; )
        game = source.next();
      return dealt(round, parts);
    },
    admit: (branches) => ({ branches }),
  };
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

/**
 * All words start down the walk together, so each position is asked about once. But a worker hands
 * back a position that holds no word of the rounds so far, and it waits here for its round.
 */
export class WalkRounds implements Rounds {
  readonly method = "walk";
  /** By word id, a word's place in the order, counted from 1. */
  readonly #places: Int32Array;
  #openings: Branch[];
  #later: { branch: Branch; firstPlace: number }[] = [];
  #lastPlaceDue = 0;

  /** Rounds begin after `headStartMs`. They would only slow a strategy that needs no longer. */
  constructor(
    index: WordIndex,
    order: ArrayLike<number>,
    private readonly headStartMs: number,
  ) {
    this.#places = new Int32Array(index.size);
    for (let at = 0; at < order.length; at++) this.#places[order[at]] = at + 1;
    this.#openings = index.shapes
      .map(({ first, end }) => ({ path: [], games: this.#wordsAmong(first, end) }))
      .filter(({ games }) => games.length > 0);
  }

  next(size: number, parts: number): Branch[][] {
    if (this.#openings.length > 0) return bundled(this.#openings.splice(0), parts);
    if (this.#later.length === 0) return [];
    const first = this.#later.reduce(
      (least, { firstPlace }) => Math.min(least, firstPlace),
      Infinity,
    );
    this.#lastPlaceDue = first + size - 1;
    const due = this.#later.filter(({ firstPlace }) => firstPlace <= this.#lastPlaceDue);
    this.#later = this.#later.filter(({ firstPlace }) => firstPlace > this.#lastPlaceDue);
    return bundled(
      due.map(({ branch }) => branch),
      parts,
    );
  }

  admit(branches: readonly Branch[], elapsedMs: number): Pick<Task, "branches" | "due"> {
    if (elapsedMs < this.headStartMs) return { branches };
    const due: number[] = [];
    const admitted = branches.filter((branch) => {
      let firstPlace = Infinity;
      for (const wordId of branch.games) {
        firstPlace = Math.min(firstPlace, this.#places[wordId]);
        if (this.#places[wordId] <= this.#lastPlaceDue) due.push(wordId);
      }
      if (firstPlace > this.#lastPlaceDue) this.#later.push({ branch, firstPlace });
      return firstPlace <= this.#lastPlaceDue;
    });
    return { branches: admitted, due: Int32Array.from(due) };
  }

  #wordsAmong(first: number, end: number): Float64Array {
    const words = new Float64Array(end - first);
    let count = 0;
    for (let wordId = first; wordId < end; wordId++)
      if (this.#places[wordId] > 0) words[count++] = wordId;
    return words.slice(0, count);
  }
}
