import {
  type Branch,
  type GameKey,
  gameKey,
  keepGames,
  slotOf,
  type Task,
  trialOf,
  type Whereabouts,
} from "../engine/task.js";
import { type Forfeit, forfeitFor } from "../game/ending.js";
import type { Move } from "../game/position.js";
import { forfeitedGame, type GameListener } from "../results/game.js";
import type { Fault } from "../runners/runner.js";
import { MAX_WORD_LENGTH } from "../words/limits.js";
import type { WordIndex } from "../words/word-index.js";
import { type Incident, rule } from "./fault-policy.js";

/** Games that wait for a worker. After a fault they may have to be played in a certain way. */
export type Pending = Pick<Task, "branches" | "needsFreshWorker"> & { readonly mostWidth?: number };

/** A task that met a fault, with only the games that it did not finish. */
export interface Wreck extends Task {
  readonly wave: number;
  readonly deterministic: boolean;
}

/** Keeps one strategy's history for the fault policy, and carries out its rulings. */
export class FaultRecord {
  /** The wave of a task that begins now. */
  wave = 1;
  readonly #history: Incident[] = [];
  readonly #endedByLength = new Float64Array(MAX_WORD_LENGTH + 1);
  readonly #abandonedByLength: (Forfeit | undefined)[] = [];
  readonly #doubtfulLengths = new Set<number>();
  /** A word whose opening the strategy has answered. */
  #answered: number | undefined;
  #hasAnswered = false;

  constructor(
    private readonly index: WordIndex,
    private readonly lives: number,
  ) {}

  noteEnded(slot: number): void {
    this.#endedByLength[this.index.length(slot)]++;
    this.#answered = slot;
  }

  noteAnswer(): void {
    this.#hasAnswered = true;
  }

  /** After a timeout, a word that is likely to get an answer: one that has, or else a short one. */
  get warmUp(): number | undefined {
    if (!this.#history.some(({ reason }) => reason === "timeout")) return undefined;
    return (
      this.#answered ??
      this.index.shapes.find(({ length }) => !this.#doubtfulLengths.has(length))?.first
    );
  }

  /** Forfeits the games that have been given up, and returns the others. */
  dropAbandoned(branches: readonly Branch[], onGame: GameListener): readonly Branch[] {
    if (this.#abandonedByLength.length === 0) return branches;
    return keepGames(branches, (game) => {
      const forfeit = this.#abandonedByLength[this.index.length(slotOf(game))];
      if (forfeit) this.#forfeit(game, [], forfeit, onGame);
      return !forfeit;
    });
  }

  /** Forfeits what the policy says, and returns what is to be played again, the most urgent last. */
  recover(wreck: Wreck, fault: Fault, onGame: GameListener): Pending[] {
    let rest = wreck.branches;
    const suspects = fault.suspects.flatMap((at): Branch[] => {
      const caught = new Set(this.#gamesAt(at, rest, wreck.deterministic));
      rest = keepGames(rest, (game) => !caught.has(game));
      return caught.size > 0 ? [{ path: at.path, games: Float64Array.from(caught).sort() }] : [];
    });
    const culprit = fault.suspects.length === 1 ? suspects[0] : undefined;
    this.#note(wreck, fault, culprit);
    const { forfeits, abandons } = rule(this.#history, wreck.deterministic);
    if (abandons) {
      const forfeit = forfeitFor("abandoned", `${abandons.why}; the last fault: ${fault.error}`);
      for (let length = 0; length <= MAX_WORD_LENGTH; length++) {
        if (abandons.scope === "all" || length === this.#history.at(-1)?.culprit?.length)
          this.#abandonedByLength[length] ??= forfeit;
      }
    }
    if (!culprit || !forfeits)
      return [{ branches: rest }, ...replays(wreck.method, suspects, culprit !== undefined)];
    for (const game of culprit.games)
      this.#forfeit(game, culprit.path, forfeitFor(fault.reason, fault.error), onGame);
    return [{ branches: rest }];
  }

  #note({ wave, warmUp, deterministic }: Wreck, fault: Fault, culprit: Branch | undefined): void {
    const { index } = this;
    for (const slot of [warmUp ?? [], fault.suspects.map(({ witness }) => witness)].flat())
      this.#doubtfulLengths.add(index.length(slot));
    this.#answered ??=
      fault.suspects.find(({ path }) => path.length > 0)?.witness ??
      (fault.hadAnswered ? warmUp : undefined);
    this.#hasAnswered ||= fault.hadAnswered || this.#answered !== undefined;
    this.wave = Math.max(this.wave, wave + 1);
    const keyOf = ({ path, games }: Branch): string =>
      deterministic
        ? `${index.shapeOf(games[0]).show(games[0], (letter) => path.includes(letter))} ${path}`
        : String(games[0]);
    const length = culprit ? index.length(slotOf(culprit.games[0])) : 0;
    this.#history.push({
      reason: fault.reason,
      suspects: fault.suspects.length,
      culprit: culprit && { key: keyOf(culprit), length, ended: this.#endedByLength[length] },
      wave,
      ended: this.#endedByLength.reduce((sum, count) => sum + count),
      hasAnswered: this.#hasAnswered,
    });
  }

  /** If the strategy is deterministic, every game that comes to the position meets the same end. */
  #gamesAt(
    { witness, trial, path }: Whereabouts,
    branches: readonly Branch[],
    deterministic: boolean,
  ): GameKey[] {
    const shape = this.index.shapeOf(witness);
    const playsAlike = (slot: number, move: Move): boolean =>
      typeof move === "string"
        ? shape.word(slot) !== move
        : shape.answer(slot, move) === shape.answer(witness, move);
    const isThere = deterministic
      ? (slot: number): boolean =>
          slot >= shape.first && slot < shape.end && path.every((move) => playsAlike(slot, move))
      : (game: GameKey): boolean => game === gameKey(witness, trial);
    return branches.flatMap((branch) =>
      branch.path.length > path.length ? [] : [...branch.games.filter(isThere)],
    );
  }

  #forfeit(game: GameKey, path: readonly Move[], forfeit: Forfeit, onGame: GameListener): void {
    const guesses = path.map((move) =>
      typeof move === "string" ? move : this.index.alphabet.letters[move],
    );
    onGame(forfeitedGame(slotOf(game), trialOf(game), guesses, this.lives, forfeit));
  }
}

/** Suspects are played again in halves, each with no other company, until a fault has only one. */
function replays(
  method: Task["method"],
  suspects: readonly Branch[],
  needsFreshWorker: boolean,
): Pending[] {
  const middle = suspects.length >> 1;
  return [suspects.slice(middle), suspects.slice(0, middle)]
    .filter((half) => half.length > 0)
    .map((half) => ({
      branches:
        method === "walk"
          ? half
          : [{ path: [], games: Float64Array.from(half.flatMap(({ games }) => [...games])) }],
      mostWidth: half.length,
      needsFreshWorker,
    }));
}
