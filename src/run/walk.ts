import { unguessedCounts } from "../game/candidates.js";
import { type Forfeit, forfeitFor, forfeitForThrowing } from "../game/ending.js";
import { type Guesser, isPending } from "../game/loop.js";
import { Position } from "../game/position.js";
import { type CandidateSource, TurnView } from "../game/view.js";
import { type Family, familyOf, partition } from "../words/family.js";
import type { Sitting } from "./sitting.js";
import type { Branch } from "./task.js";
import { TimeSlice } from "./time-slice.js";

/**
 * Plays a branch's secrets together: asks once, splits the words by where the letter falls, and
 * descends. Secrets and candidates share one array. It is sorted by slot and split stably, so each
 * position's range has its known words first, in list order: those are its candidates.
 */
class Walk implements CandidateSource {
  awaited: Position | undefined;
  readonly #sitting: Sitting;
  /** The words of the position in hand. */
  readonly #words: Family;
  /** By slot, counted from the shape's first. */
  readonly #isSecret: Uint8Array;
  /** The positions still to ask about, each with two bounds in `#ranges`. */
  readonly #waiting: Position[] = [];
  readonly #ranges: number[] = [];

  constructor({ path, games }: Branch, sitting: Sitting) {
    const shape = sitting.index.shapeOf(games[0]);
    const root = Position.opening(shape, games[0], sitting.lives).afterAll(path);
    const known = sitting.candidates.family(root);
    const slots = new Int32Array(known.end - known.start + games.length);
    slots.set(known.slots.subarray(known.start, known.end));
    this.#sitting = sitting;
    this.#words = familyOf(shape, slots, 0, known.end - known.start);
    this.#isSecret = new Uint8Array(shape.end - shape.first);
    for (const slot of games) {
      this.#isSecret[slot - shape.first] = 1;
      if (slot >= shape.knownEnd) slots[this.#words.end++] = slot;
    }
    this.#reach(root, 0, this.#words.end);
  }

  family(): Family {
    const { shape, slots, start, end } = this.#words;
    if (slots[end - 1] < shape.knownEnd) return this.#words;
    let knownEnd = start;
    while (slots[knownEnd] < shape.knownEnd) knownEnd++;
    return familyOf(shape, slots, start, knownEnd);
  }

  letterCounts(position: Position): number[] {
    return unguessedCounts(this.family(), position);
  }

  /** Plays until the branch or the time runs out, and tells which. */
  async play(guesser: Guesser, slice: TimeSlice): Promise<"finished" | "paused"> {
    const { logbook, onTurn } = this.#sitting;
    for (let position = this.#next(); position; position = this.#next()) {
      let guess: unknown;
      let forfeit: Forfeit | undefined;
      onTurn?.(position, 0);
      this.awaited = position;
      try {
        guess = guesser.guess(new TurnView(position, this));
        if (isPending(guess)) guess = await guess;
      } catch (thrown) {
        forfeit = forfeitForThrowing(thrown);
      }
      this.awaited = undefined;
      if (forfeit) this.#finish(position, forfeit, this.#words.start, this.#words.end);
      else this.#answer(position, guess);
      if (slice.isUp() || logbook.isFull) return "paused";
    }
    return "finished";
  }

  /** The positions not yet asked about, in the order in which they would have been. */
  takeRest(): Branch[] {
    const { shape, slots } = this.#words;
    const rest: Branch[] = [];
    for (let position = this.#next(); position; position = this.#next()) {
      const words = Array.from(slots.subarray(this.#words.start, this.#words.end));
      rest.push({
        path: position.path,
        games: words.filter((slot) => this.#isSecret[slot - shape.first]),
      });
    }
    return rest;
  }

  #next(): Position | undefined {
    const position = this.#waiting.pop();
    if (position === undefined) return undefined;
    this.#words.end = this.#ranges.pop() as number;
    this.#words.start = this.#ranges.pop() as number;
    return position;
  }

  #answer(position: Position, guess: unknown): void {
    const { shape, slots, start, end } = this.#words;
    const letter = shape.alphabet.read(guess);
    const refusal = position.refusal(letter);
    if (refusal) {
      this.#finish(position, forfeitFor(refusal, guess), start, end);
    } else if (end - start === 1) {
      this.#reach(position.after(letter), start, end);
    } else {
      const bounds = partition(this.#words, letter);
      for (let group = bounds.length - 2; group >= 0; group--) {
        const from = bounds[group];
        const to = bounds[group + 1];
        if (this.#holdsSecret(from, to)) this.#reach(position.after(letter, slots[from]), from, to);
      }
    }
  }

  #holdsSecret(start: number, end: number): boolean {
    const { shape, slots } = this.#words;
    for (let at = end - 1; at >= start; at--) {
      if (this.#isSecret[slots[at] - shape.first] === 1) return true;
    }
    return false;
  }

  #reach(position: Position, start: number, end: number): void {
    if (position.isOver) {
      this.#finish(position, undefined, start, end);
    } else {
      this.#waiting.push(position);
      this.#ranges.push(start, end);
    }
  }

  #finish(position: Position, forfeit: Forfeit | undefined, start: number, end: number): void {
    const { shape, slots } = this.#words;
    const { logbook } = this.#sitting;
    logbook.begin(position, forfeit, 0);
    for (let at = start; at < end; at++) {
      if (this.#isSecret[slots[at] - shape.first] === 1) logbook.addSlot(slots[at]);
    }
    logbook.commit();
  }
}

/** Walks the branches for one slice of time, and returns what is left of them. */
export async function walk(branches: readonly Branch[], sitting: Sitting): Promise<Branch[]> {
  const guesser = sitting.player.guesserFor(() => () => 0);
  const slice = new TimeSlice();
  for (const [at, branch] of branches.entries()) {
    const walk = new Walk(branch, sitting);
    if ((await walk.play(guesser, slice)) === "paused")
      return [...walk.takeRest(), ...branches.slice(at + 1)];
  }
  return [];
}
