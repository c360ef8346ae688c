import { unguessedCounts, unguessedWeights } from "../game/candidates.js";
import { type Forfeit, forfeitForThrowing } from "../game/ending.js";
import { type Guesser, isPending } from "../game/loop.js";
import type { Position } from "../game/position.js";
import { type CandidateSource, TurnView } from "../game/view.js";
import type { Player } from "../plugin/player.js";
import { type WordGroup, wordGroup } from "../words/word-group.js";
import type { GameSlot } from "./game-slot.js";
import { PositionTree, rolesFor } from "./position-tree.js";
import type { ResultBuffer } from "./result-buffer.js";
import type { Branch, Task } from "./task.js";
import type { TimeSlice } from "./time-slice.js";

/** One game slot's way through a tree. It is also the source of its position's candidates. */
class Walker implements CandidateSource {
  turn = 0;
  /** The position to ask about, until the tree has no more. */
  position: Position | undefined;
  readonly group: WordGroup;

  constructor(
    private readonly tree: PositionTree,
    private readonly guesser: Guesser,
    private readonly onTurn: GameSlot["onTurn"],
  ) {
    this.group = tree.noWords();
    this.position = tree.next(this.group);
  }

  /**
   * Goes on until the clock must be read, or returns a guess that must be waited for. All that is
   * rare is left to the caller, since V8 compiles this again whenever it takes a branch for the first time.
   */
  walk(slice: TimeSlice, resultBuffer: ResultBuffer): PromiseLike<unknown> | undefined {
    do {
      let guess: unknown;
      let forfeit: Forfeit | undefined;
      try {
        guess = this.ask(this.position as Position);
        if (isPending(guess)) return guess;
      } catch (thrown) {
        forfeit = forfeitForThrowing(thrown);
      }
      this.answer(guess, forfeit);
    } while (slice.step() && this.position && !resultBuffer.isFull);
    return undefined;
  }

  private ask(position: Position): unknown {
    this.onTurn?.(position);
    return this.guesser.guess(new TurnView(position, this));
  }

  answer(guess: unknown, forfeit: Forfeit | undefined): void {
    const { tree, group } = this;
    this.turn++;
    this.position =
      tree.answer(this.position as Position, group, guess, forfeit) ?? tree.next(group);
  }

  words(): WordGroup {
    const { shape, wordIds, start, end } = this.group;
    if (wordIds[end - 1] < shape.knownEnd) return this.group;
    let knownEnd = start;
    while (wordIds[knownEnd] < shape.knownEnd) knownEnd++;
    return wordGroup(shape, wordIds, start, knownEnd);
  }

  letterCounts(position: Position): number[] {
    return unguessedCounts(this.words(), position);
  }

  letterWeights(position: Position): number[] {
    return unguessedWeights(this.words(), position);
  }
}

/** Plays a deterministic strategy's games together, asking about each position once. */
export class TreeWalk {
  readonly #unopened: Branch[];
  /** The trees that game slots are in, each as often as it has game slots. */
  readonly #trees: PositionTree[] = [];
  readonly #rest: Branch[][] = [];
  readonly #roles: Uint8Array;
  #isPaused = false;

  constructor(
    task: Task,
    private readonly player: Player,
    private readonly resultBuffer: ResultBuffer,
    private readonly slice: TimeSlice,
  ) {
    this.#unopened = task.branches.toReversed();
    this.#roles = rolesFor(task, player.index);
  }

  async play(gameSlot: GameSlot): Promise<void> {
    const guesser = gameSlot.observed(this.player.guesserFor(() => () => 0));
    for (let tree = this.#nextTree(); tree; tree = this.#nextTree()) {
      this.#trees.push(tree);
      await this.#walkTree(tree, guesser, gameSlot);
      this.#trees.splice(this.#trees.indexOf(tree), 1);
      if (!this.#trees.includes(tree)) this.#rest.push(tree.takeRest());
    }
  }

  /** The positions not yet asked about, in about the order in which they would have been. */
  takeRest(): Branch[] {
    return [...this.#rest.flat(), ...this.#unopened.toReversed()];
  }

  #nextTree(): PositionTree | undefined {
    if (this.#isPaused) return undefined;
    const growing = this.#trees.findLast((tree) => tree.hasWaiting);
    const branch = growing ? undefined : this.#unopened.pop();
    return branch ? new PositionTree(branch, this.player, this.resultBuffer, this.#roles) : growing;
  }

  async #walkTree(tree: PositionTree, guesser: Guesser, gameSlot: GameSlot): Promise<void> {
    const { slice, resultBuffer } = this;
    const walker = new Walker(tree, guesser, gameSlot.onTurn);
    while (walker.position) {
      const pending = walker.walk(slice, resultBuffer);
      if (pending) {
        let guess: unknown;
        let forfeit: Forfeit | undefined;
        try {
          guess = await pending;
        } catch (thrown) {
          forfeit = forfeitForThrowing(thrown);
        }
        walker.answer(guess, forfeit);
        slice.step();
      }
      if (resultBuffer.isFull || slice.isUp()) {
        if (walker.position) tree.reach(walker.position, walker.group.start, walker.group.end);
        this.#isPaused = true;
        return;
      }
      if (slice.pausing) await slice.pausing;
    }
  }
}
