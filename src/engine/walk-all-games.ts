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

/** The words of the position that a game slot is asking about. */
class CurrentWords implements CandidateSource {
  turn = 0;

  constructor(readonly group: WordGroup) {}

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

/** Apart from the walk's loop, so that V8 has room to inline the making of the view. */
function ask(
  guesser: Guesser,
  position: Position,
  current: CurrentWords,
  { onTurn }: GameSlot,
): unknown {
  onTurn?.(position);
  return guesser.guess(new TurnView(position, current));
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
    const current = new CurrentWords(tree.noWords());
    const words = current.group;
    for (let position = tree.next(words); position; ) {
      let guess: unknown;
      let forfeit: Forfeit | undefined;
      try {
        guess = ask(guesser, position, current, gameSlot);
        if (isPending(guess)) guess = await guess;
      } catch (thrown) {
        forfeit = forfeitForThrowing(thrown);
      }
      current.turn++;
      const next: Position | undefined = tree.answer(position, words, guess, forfeit);
      if (resultBuffer.isFull || slice.isUp()) {
        if (next) tree.reach(next, words.start, words.end);
        this.#isPaused = true;
        return;
      }
      if (slice.pausing) await slice.pausing;
      position = next ?? tree.next(words);
    }
  }
}
