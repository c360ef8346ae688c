import { type Forfeit, forfeitFor } from "../game/ending.js";
import { Position } from "../game/position.js";
import type { Player } from "../plugin/player.js";
import { NO_LETTER } from "../words/alphabet.js";
import { partition, splitPair } from "../words/partition.js";
import type { Shape } from "../words/shape.js";
import { type WordGroup, wordGroup } from "../words/word-group.js";
import type { WordIndex } from "../words/word-index.js";
import type { ResultBuffer } from "./result-buffer.js";
import { type Branch, type Task, wordIdOf } from "./task.js";

// What a word is to the walk. A known word that is not played is 0.
const SECRET = 1;
const DUE_SECRET = 2;

function assign(roles: Uint8Array, wordIds: ArrayLike<number>, role: number): void {
  for (let at = 0; at < wordIds.length; at++) roles[wordIds[at]] = role;
}

/** Each word's role, by its id. The trees of a task share this, since no two of them share a word. */
export function rolesFor({ branches, due }: Task, index: WordIndex): Uint8Array {
  const roles = new Uint8Array(index.size);
  for (const { games } of branches) assign(roles, games, due ? SECRET : DUE_SECRET);
  if (due) assign(roles, due, DUE_SECRET);
  return roles;
}

/**
 * The positions that grow from one branch. Each answer splits a position's words by where the letter
 * falls. Secrets and candidates share one array. It is sorted by word id and split stably, so each
 * position's range has its known words first, in list order: those are its candidates.
 */
export class PositionTree {
  readonly #shape: Shape;
  readonly #wordIds: Int32Array;
  /** The positions still to ask about, each with two bounds in `#ranges`. */
  readonly #waiting: Position[] = [];
  readonly #ranges: number[] = [];
  readonly #notDue: Branch[] = [];
  readonly #bounds: Int32Array;
  readonly #wordGuesses: boolean;

  constructor(
    { path, games }: Branch,
    { index, candidates, config }: Player,
    private readonly resultBuffer: ResultBuffer,
    private readonly roles: Uint8Array,
  ) {
    const shape = index.shapeOf(wordIdOf(games[0]));
    const root = Position.opening(shape, wordIdOf(games[0]), config.rules.lives).afterAll(path);
    const { wordIds, start, end } = candidates.words(root);
    this.#shape = shape;
    this.#wordIds = new Int32Array(end - start + games.length);
    this.#wordIds.set(wordIds.subarray(start, end));
    this.#bounds = new Int32Array(this.#wordIds.length + 2);
    this.#wordGuesses = config.rules.wordGuesses;
    this.reach(root, 0, this.#addSecrets(games, end - start));
  }

  get hasWaiting(): boolean {
    return this.#waiting.length > 0;
  }

  /** A group for `next` to fill. */
  noWords(): WordGroup {
    return wordGroup(this.#shape, this.#wordIds, 0, 0);
  }

  /** Takes a waiting position, and makes `words` its words. */
  next(words: WordGroup): Position | undefined {
    const position = this.#waiting.pop();
    if (position === undefined) return undefined;
    words.end = this.#ranges.pop() as number;
    words.start = this.#ranges.pop() as number;
    return position;
  }

  /** Most positions hold one word. If its game goes on, its next position is returned, not queued. */
  answer(
    position: Position,
    words: WordGroup,
    guess: unknown,
    forfeit: Forfeit | undefined,
  ): Position | undefined {
    const { start, end } = words;
    const next = position.play(guess, this.#wordGuesses);
    if (typeof next === "string") {
      this.#finish(position, forfeit ?? forfeitFor(next, guess), start, end);
    } else if (end - start === 1) {
      if (!next.isOver) return next;
      this.#finish(next, undefined, start, end);
    } else if (next.letter === NO_LETTER) {
      this.#name(position, next.lastGuess, words);
    } else {
      const split = end - start === 2 ? splitPair : partition;
      this.#descend(position, next.letter, split(words, next.letter, this.#bounds));
    }
    return undefined;
  }

  /** Ends, queues or sets aside the secrets among these words. */
  reach(
    position: Position,
    start: number,
    end: number,
    role = this.#highestRole(start, end),
  ): void {
    if (position.isOver) {
      this.#finish(position, undefined, start, end);
    } else if (role === DUE_SECRET) {
      this.#waiting.push(position);
      this.#ranges.push(start, end);
    } else {
      this.#notDue.push(this.#branchAt(position, start, end));
    }
  }

  takeRest(): Branch[] {
    const words = this.noWords();
    const rest: Branch[] = [];
    for (let position = this.next(words); position; position = this.next(words))
      rest.push(this.#branchAt(position, words.start, words.end));
    return rest.concat(this.#notDue);
  }

  /** Puts the secrets that are not known after the `known` that are, and returns where they end. */
  #addSecrets(secrets: readonly number[], known: number): number {
    const { knownEnd } = this.#shape;
    let end = known;
    for (let at = 0; at < secrets.length; at++) {
      if (secrets[at] >= knownEnd) this.#wordIds[end++] = secrets[at];
    }
    return end;
  }

  #descend(position: Position, letter: number, groups: number): void {
    for (let group = groups - 1; group >= 0; group--) {
      const start = this.#bounds[group];
      const end = this.#bounds[group + 1];
      const role = this.#highestRole(start, end);
      if (role > 0) this.reach(position.after(letter, this.#wordIds[start]), start, end, role);
    }
  }

  /** The word that is named, if it is here, goes to the front and wins. The others miss. */
  #name(position: Position, word: string, { shape, wordIds, start, end }: WordGroup): void {
    const range = wordIds.subarray(start, end);
    const place = range.findIndex((wordId) => shape.word(wordId) === word);
    if (place > 0) range.set([range[place], ...range.subarray(0, place)]);
    const others = place < 0 ? start : start + 1;
    for (const [from, to] of [
      [start, others],
      [others, end],
    ]) {
      if (this.#highestRole(from, to) > 0)
        this.reach(position.afterMove(word, wordIds[from]), from, to);
    }
  }

  #highestRole(start: number, end: number): number {
    let highest = 0;
    for (let at = end - 1; at >= start && highest < DUE_SECRET; at--)
      highest = Math.max(highest, this.roles[this.#wordIds[at]]);
    return highest;
  }

  #branchAt({ path }: Position, start: number, end: number): Branch {
    const games: number[] = [];
    for (let at = start; at < end; at++) {
      if (this.roles[this.#wordIds[at]] > 0) games.push(this.#wordIds[at]);
    }
    return { path, games };
  }

  #finish(position: Position, forfeit: Forfeit | undefined, start: number, end: number): void {
    const { resultBuffer } = this;
    resultBuffer.begin(position, forfeit, 0);
    for (let at = start; at < end; at++) {
      if (this.roles[this.#wordIds[at]] > 0) resultBuffer.addWord(this.#wordIds[at]);
    }
    resultBuffer.commit();
  }
}
