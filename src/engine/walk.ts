import { unguessedCounts } from "../game/candidates.js";
import { type Forfeit, forfeitFor, forfeitForThrowing } from "../game/ending.js";
import { type Guesser, isPending } from "../game/loop.js";
import { Position } from "../game/position.js";
import { type CandidateSource, TurnView } from "../game/view.js";
import { type Family, familyOf } from "../words/family.js";
import { partition, splitPair } from "../words/partition.js";
import type { Sitting } from "./sitting.js";
import { type Branch, slotOf } from "./task.js";
import { TimeSlice } from "./time-slice.js";

/** Apart from the walk's loop, so that V8 has room to inline the making of the view. */
function ask(
  guesser: Guesser,
  position: Position,
  source: CandidateSource,
  onTurn: Sitting["onTurn"],
): unknown {
  onTurn?.(position, 0);
  return guesser.guess(new TurnView(position, source));
}

/**
 * Plays a branch's secrets together: asks once, splits the words by where the letter falls, and
 * descends. Secrets and candidates share one array. It is sorted by slot and split stably, so each
 * position's range has its known words first, in list order: those are its candidates.
 */
class Walk implements CandidateSource {
  turn = 0;
  readonly #sitting: Sitting;
  /** The words of the position in hand. */
  readonly #words: Family;
  /** By slot, counted from the shape's first. */
  readonly #isSecret: Uint8Array;
  /** The positions still to ask about, each with two bounds in `#ranges`. */
  readonly #waiting: Position[];
  readonly #ranges: number[] = [];
  readonly #bounds: Int32Array;

  constructor({ path, games }: Branch, sitting: Sitting) {
    const shape = sitting.index.shapeOf(slotOf(games[0]));
    const root = Position.opening(shape, slotOf(games[0]), sitting.lives).afterAll(path);
    const known = sitting.candidates.family(root);
    const slots = new Int32Array(known.end - known.start + games.length);
    slots.set(known.slots.subarray(known.start, known.end));
    this.#sitting = sitting;
    this.#words = familyOf(shape, slots, 0, known.end - known.start);
    this.#isSecret = new Uint8Array(shape.end - shape.first);
    this.#bounds = new Int32Array(slots.length + 2);
    this.#addSecrets(games);
    this.#waiting = [root];
    this.#ranges.push(0, this.#words.end);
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
    const { logbook } = this.#sitting;
    for (let position = this.#next(); position; ) {
      let guess: unknown;
      let forfeit: Forfeit | undefined;
      try {
        guess = ask(guesser, position, this, this.#sitting.onTurn);
        if (isPending(guess)) guess = await guess;
      } catch (thrown) {
        forfeit = forfeitForThrowing(thrown);
      }
      this.turn++;
      const sequel: Position | undefined = this.#answer(position, guess, forfeit);
      if (slice.isUp() || logbook.isFull) {
        if (sequel) this.#reach(sequel, this.#words.start, this.#words.end);
        return "paused";
      }
      position = sequel ?? this.#next();
    }
    return "finished";
  }

  /** The positions not yet asked about, in the order in which they would have been. */
  takeRest(): Branch[] {
    const { shape, slots } = this.#words;
    const rest: Branch[] = [];
    for (let position = this.#next(); position; position = this.#next()) {
      const words = new Float64Array(slots.subarray(this.#words.start, this.#words.end));
      rest.push({
        path: position.path,
        games: words.filter((slot) => this.#isSecret[slot - shape.first]),
      });
    }
    return rest;
  }

  #addSecrets(secrets: Float64Array): void {
    const words = this.#words;
    for (let at = 0; at < secrets.length; at++) {
      const slot = slotOf(secrets[at]);
      this.#isSecret[slot - words.shape.first] = 1;
      if (slot >= words.shape.knownEnd) words.slots[words.end++] = slot;
    }
  }

  #next(): Position | undefined {
    const position = this.#waiting.pop();
    if (position === undefined) return undefined;
    this.#words.end = this.#ranges.pop() as number;
    this.#words.start = this.#ranges.pop() as number;
    return position;
  }

  /** Most positions hold one word. If its game goes on, its next position is returned, not queued. */
  #answer(position: Position, guess: unknown, forfeit: Forfeit | undefined): Position | undefined {
    const { shape, start, end } = this.#words;
    const letter = shape.alphabet.read(guess);
    const refusal = position.refusal(letter);
    if (refusal) {
      this.#finish(position, forfeit ?? forfeitFor(refusal, guess), start, end);
    } else if (end - start > 1) {
      const split = end - start === 2 ? splitPair : partition;
      this.#descend(position, letter, split(this.#words, letter, this.#bounds));
    } else {
      const sequel = position.after(letter);
      if (!sequel.isOver) return sequel;
      this.#finish(sequel, undefined, start, end);
    }
    return undefined;
  }

  #descend(position: Position, letter: number, groups: number): void {
    const { slots } = this.#words;
    for (let group = groups - 1; group >= 0; group--) {
      const start = this.#bounds[group];
      const end = this.#bounds[group + 1];
      if (this.#holdsSecret(start, end))
        this.#reach(position.after(letter, slots[start]), start, end);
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
