import { CandidateTree } from "../game/candidates.js";
import { loadStrategy } from "../plugin/load.js";
import { type Player, startPlayer } from "../plugin/player.js";
import type { ModuleSource, ObjectSource } from "../plugin/source.js";
import type { Match } from "../runners/runner.js";
import { openPacked } from "../words/layout.js";
import { WordIndex } from "../words/word-index.js";
import type { Logbook } from "./logbook.js";
import { playOneByOne } from "./one-by-one.js";
import type { Rules, Sitting } from "./sitting.js";
import type { Branch, Task } from "./task.js";
import { walk } from "./walk.js";

/** One started strategy on one thread, playing a task at a time. */
export class Seat {
  readonly #candidates = new CandidateTree();

  constructor(
    readonly player: Player,
    private readonly index: WordIndex,
    private readonly rules: Rules,
  ) {}

  /** Loads and starts the match's strategy, which is a module or an object, on this thread. */
  static async take(match: Match): Promise<Seat> {
    const index = new WordIndex(openPacked(match.words));
    const { strategy, options } = await loadStrategy(match.source as ModuleSource | ObjectSource);
    return new Seat(await startPlayer(strategy, options, index, match.lives), index, match);
  }

  /** Writes finished games to the logbook, and returns what is left of the task. */
  play(
    { method, branches }: Task,
    logbook: Logbook,
    onTurn?: Sitting["onTurn"],
  ): Promise<Branch[]> {
    const { player, index } = this;
    const { lives, seed } = this.rules;
    const sitting = { lives, seed, index, player, candidates: this.#candidates, logbook, onTurn };
    return method === "walk" ? walk(branches, sitting) : playOneByOne(branches[0], sitting);
  }
}
