import { type GameKey, gameKey, slotOf, type Task, trialOf, withoutGames } from "../engine/task.js";
import { type Forfeit, forfeitFor } from "../game/ending.js";
import type { GameListener } from "../results/game.js";
import type { Fault, Whereabouts } from "../runners/runner.js";
import type { WordIndex } from "../words/word-index.js";

/** Settles the games that a worker could not: those caught in a fault, and those given up. */
export class FaultLedger {
  #faultsInARow = 0;
  #givenUp: Forfeit | undefined;

  constructor(
    private readonly index: WordIndex,
    private readonly lives: number,
    /** How many faults in a row end the strategy's run. */
    private readonly patience: number,
  ) {}

  get hasGivenUp(): boolean {
    return this.#givenUp !== undefined;
  }

  noteGameFinished(): void {
    this.#faultsInARow = 0;
  }

  noteFault({ error }: Fault): void {
    if (++this.#faultsInARow < this.patience) return;
    this.giveUp(
      forfeitFor("abandoned", `${this.patience} timeouts or crashes in a row; the last: ${error}`),
    );
  }

  /** Every game still to come ends in this forfeit. */
  giveUp(forfeit: Forfeit): void {
    this.#givenUp ??= forfeit;
  }

  forfeitAll(task: Task, listener: GameListener): void {
    for (const { games } of task.branches) {
      for (const game of games) this.#forfeit(game, [], this.#givenUp as Forfeit, listener);
    }
  }

  /**
   * Forfeits the fault's game and returns the rest of the task. If the strategy is deterministic,
   * every game that comes to the same position would meet the same end, and is forfeited too.
   */
  charge(task: Task, fault: Fault, deterministic: boolean, listener: GameListener): Task {
    const { at } = fault;
    if (at === undefined) return task;
    const forfeit = forfeitFor(fault.reason, fault.error);
    const isCaught = deterministic
      ? this.#comesTo(at)
      : (game: GameKey) => game === gameKey(at.witness, at.trial);
    for (const { games } of task.branches) {
      for (const game of games.filter(isCaught)) this.#forfeit(game, at.path, forfeit, listener);
    }
    return withoutGames(task, isCaught);
  }

  #comesTo({ witness, path }: Whereabouts): (game: GameKey) => boolean {
    const shape = this.index.shapeOf(witness);
    const answers = path.map((letter) => shape.answer(witness, letter));
    return (slot) =>
      slot >= shape.first &&
      slot < shape.end &&
      path.every((letter, turn) => shape.answer(slot, letter) === answers[turn]);
  }

  #forfeit(game: GameKey, path: readonly number[], forfeit: Forfeit, listener: GameListener): void {
    listener({
      slot: slotOf(game),
      trial: trialOf(game),
      outcome: "forfeit",
      turns: path.length,
      guesses: path.map((letter) => this.index.alphabet.letters[letter]).join(""),
      misses: this.lives,
      forfeit,
    });
  }
}
