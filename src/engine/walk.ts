import { unguessedCounts } from "../game/candidates.js";
import { type Forfeit, forfeitForThrowing } from "../game/ending.js";
import { type Guesser, isPending } from "../game/loop.js";
import type { Position } from "../game/position.js";
import { type CandidateSource, TurnView } from "../game/view.js";
import type { Player } from "../plugin/player.js";
import { type Family, familyOf } from "../words/family.js";
import type { Lane } from "./lane.js";
import type { Logbook } from "./logbook.js";
import type { Branch, Task } from "./task.js";
import type { TimeSlice } from "./time-slice.js";
import { Tree } from "./tree.js";

/** The words of the position that a lane is asking about. */
class Hand implements CandidateSource {
  turn = 0;

  constructor(readonly words: Family) {}

  family(): Family {
    const { shape, slots, start, end } = this.words;
    if (slots[end - 1] < shape.knownEnd) return this.words;
    let knownEnd = start;
    while (slots[knownEnd] < shape.knownEnd) knownEnd++;
    return familyOf(shape, slots, start, knownEnd);
  }

  letterCounts(position: Position): number[] {
    return unguessedCounts(this.family(), position);
  }
}

/** Apart from the walk's loop, so that V8 has room to inline the making of the view. */
function ask(guesser: Guesser, position: Position, hand: Hand, { onTurn }: Lane): unknown {
  onTurn?.(position);
  return guesser.guess(new TurnView(position, hand));
}

/** Plays a deterministic strategy's games together, asking about each position once. */
export class Walk {
  readonly #unopened: Branch[];
  /** The trees that lanes are in, each as often as it has lanes. */
  readonly #trees: Tree[] = [];
  readonly #rest: Branch[][] = [];
  readonly #due: ReadonlySet<number> | undefined;
  #isPaused = false;

  constructor(
    { branches, due }: Task,
    private readonly player: Player,
    private readonly logbook: Logbook,
    private readonly slice: TimeSlice,
  ) {
    this.#unopened = branches.toReversed();
    this.#due = due && new Set(due);
  }

  async play(lane: Lane): Promise<void> {
    const guesser = lane.observed(this.player.guesserFor(() => () => 0));
    for (let tree = this.#nextTree(); tree; tree = this.#nextTree()) {
      this.#trees.push(tree);
      await this.#climb(tree, guesser, lane);
      this.#trees.splice(this.#trees.indexOf(tree), 1);
      if (!this.#trees.includes(tree)) this.#rest.push(tree.takeRest());
    }
  }

  /** The positions not yet asked about, in about the order in which they would have been. */
  takeRest(): Branch[] {
    return [...this.#rest.flat(), ...this.#unopened.toReversed()];
  }

  #nextTree(): Tree | undefined {
    if (this.#isPaused) return undefined;
    const growing = this.#trees.findLast((tree) => tree.hasWaiting);
    const branch = growing ? undefined : this.#unopened.pop();
    return branch ? new Tree(branch, this.player, this.logbook, this.#due) : growing;
  }

  async #climb(tree: Tree, guesser: Guesser, lane: Lane): Promise<void> {
    const { slice, logbook } = this;
    const hand = new Hand(tree.noWords());
    const { words } = hand;
    for (let position = tree.next(words); position; ) {
      let guess: unknown;
      let forfeit: Forfeit | undefined;
      try {
        guess = ask(guesser, position, hand, lane);
        if (isPending(guess)) guess = await guess;
      } catch (thrown) {
        forfeit = forfeitForThrowing(thrown);
      }
      hand.turn++;
      const sequel: Position | undefined = tree.answer(position, words, guess, forfeit);
      if (slice.isUp() || logbook.isFull) {
        if (sequel) tree.reach(sequel, words.start, words.end);
        this.#isPaused = true;
        return;
      }
      position = sequel ?? tree.next(words);
    }
  }
}
