import {
  type AskedPosition,
  type Branch,
  type GameKey,
  gameKey,
  keepGames,
  type Task,
  trialOf,
  wordIdOf,
} from "../engine/task.js";
import { type Forfeit, forfeitFor } from "../game/ending.js";
import type { Move } from "../game/position.js";
import { forfeitedGame, type GameListener } from "../game/record.js";
import type { Fault } from "../runners/watchdog.js";
import { HangmanError } from "../system/errors.js";
import { MAX_WORD_LENGTH } from "../words/limits.js";
import type { WordIndex } from "../words/word-index.js";
import { decideOnFault, type Incident } from "./fault-policy.js";

/** Games that wait for a worker. After a fault they may have to be played in a certain way. */
export type PendingWork = Pick<Task, "branches" | "retryAfter"> & {
  readonly maxConcurrency?: number;
};

/** A task that met a fault, with only the games that it did not finish. */
export interface FailedTask extends Task {
  readonly wave: number;
  readonly deterministic: boolean;
}

/** Keeps one strategy's history for the fault policy, and carries out its decisions. */
export class FaultRecovery {
  /** The wave of a task that begins now. */
  wave = 1;
  readonly #history: Incident[] = [];
  readonly #endedByLength = new Float64Array(MAX_WORD_LENGTH + 1);
  readonly #abandonedByLength: (Forfeit | undefined)[] = [];
  readonly #failedLengths = new Set<number>();
  /** A word whose opening the strategy has answered. */
  #answered: number | undefined;
  #hasAnswered = false;

  constructor(
    private readonly index: WordIndex,
    private readonly lives: number,
    /** The run's secrets, the shortest first. */
    private readonly secrets: Int32Array,
  ) {}

  noteEnded(wordId: number): void {
    this.#endedByLength[this.index.length(wordId)]++;
    this.#answered = wordId;
  }

  noteAnswer(): void {
    this.#hasAnswered = true;
  }

  /** After a timeout, a word that is likely to get an answer: one that has, or else a short one. */
  get warmUp(): number | undefined {
    if (!this.#history.some(({ reason }) => reason === "timeout")) return undefined;
    return (
      this.#answered ??
      this.secrets.find((wordId) => !this.#failedLengths.has(this.index.length(wordId)))
    );
  }

  /** Forfeits the games that have been given up, and returns the others. */
  dropAbandoned(branches: readonly Branch[], onGame: GameListener): readonly Branch[] {
    if (this.#abandonedByLength.length === 0) return branches;
    return keepGames(branches, (game) => {
      const forfeit = this.#abandonedByLength[this.index.length(wordIdOf(game))];
      if (forfeit) this.#forfeit(game, [], forfeit, onGame);
      return !forfeit;
    });
  }

  /** Forfeits what the policy says, and returns what is to be played again, the most urgent last. */
  recover(task: FailedTask, fault: Fault, onGame: GameListener): PendingWork[] {
    let rest = task.branches;
    const suspects = fault.suspects.flatMap((at): Branch[] => {
      const caught = new Set(this.#gamesAt(at, rest, task.deterministic));
      rest = keepGames(rest, (game) => !caught.has(game));
      return caught.size > 0 ? [{ path: at.path, games: [...caught].sort((a, b) => a - b) }] : [];
    });
    this.#learnFrom(task, fault);
    if (suspects.length > 0 && (fault.areAllLate || fault.suspects.length === 1)) {
      const spared = suspects.filter(
        (failedPosition) => !this.#recordFault(task, fault, onGame, failedPosition),
      );
      const retries = spared.map((failedPosition) => ({
        ...playAlone(task, [failedPosition]),
        retryAfter: failedPosition.path.length,
      }));
      return [{ branches: rest }, ...retries];
    }
    this.#recordFault(task, fault, onGame);
    // Suspects are played again in halves, until a fault has only one.
    const middle = suspects.length >> 1;
    const halves = [suspects.slice(middle), suspects.slice(0, middle)].filter(
      (half) => half.length > 0,
    );
    return [{ branches: rest }, ...halves.map((half) => playAlone(task, half))];
  }

  #learnFrom({ wave, warmUp }: FailedTask, { suspects, hadAnswered }: Fault): void {
    for (const wordId of [warmUp ?? [], suspects.map(({ exampleWord }) => exampleWord)].flat())
      this.#failedLengths.add(this.index.length(wordId));
    this.#answered ??=
      suspects.find(({ path }) => path.length > 0)?.exampleWord ??
      (hadAnswered ? warmUp : undefined);
    this.#hasAnswered ||= hadAnswered || this.#answered !== undefined;
    this.wave = Math.max(this.wave, wave + 1);
  }

  /** Puts a fault to the policy, and does as it decides. Tells whether the failed position was forfeited. */
  #recordFault(
    task: FailedTask,
    fault: Fault,
    onGame: GameListener,
    failedPosition?: Branch,
  ): boolean {
    const length = failedPosition ? this.index.length(wordIdOf(failedPosition.games[0])) : 0;
    const isRetry = task.retryAfter === failedPosition?.path.length;
    this.#history.push({
      reason: fault.reason,
      suspects: fault.suspects.length,
      failedPosition: failedPosition && { length, ended: this.#endedByLength[length], isRetry },
      wave: task.wave,
      ended: this.#endedByLength.reduce((sum, count) => sum + count),
      hasAnswered: this.#hasAnswered,
    });
    const { forfeits, abandons, cannotRestart } = decideOnFault(this.#history, task.deterministic);
    if (cannotRestart)
      throw new HangmanError("BAD_STRATEGY", `It could not be started again: ${fault.error}`);
    for (const each of abandons?.scope === "all" ? this.#endedByLength.keys() : [length]) {
      this.#abandonedByLength[each] ??=
        abandons && forfeitFor("abandoned", `${abandons.why}; the last fault: ${fault.error}`);
    }
    if (failedPosition && forfeits) {
      for (const game of failedPosition.games)
        this.#forfeit(game, failedPosition.path, forfeitFor(fault.reason, fault.error), onGame);
    }
    return forfeits;
  }

  /** If the strategy is deterministic, every game that comes to the position meets the same end. */
  #gamesAt(
    { exampleWord, trial, path }: AskedPosition,
    branches: readonly Branch[],
    deterministic: boolean,
  ): GameKey[] {
    const shape = this.index.shapeOf(exampleWord);
    const playsAlike = (wordId: number, move: Move): boolean =>
      typeof move === "string"
        ? shape.word(wordId) !== move
        : shape.answer(wordId, move) === shape.answer(exampleWord, move);
    const isThere = deterministic
      ? (wordId: number): boolean =>
          wordId >= shape.first &&
          wordId < shape.end &&
          path.every((move) => playsAlike(wordId, move))
      : (game: GameKey): boolean => game === gameKey(exampleWord, trial);
    return branches.flatMap((branch) =>
      branch.path.length > path.length ? [] : branch.games.filter(isThere),
    );
  }

  #forfeit(game: GameKey, path: readonly Move[], forfeit: Forfeit, onGame: GameListener): void {
    const guesses = path.map((move) =>
      typeof move === "string" ? move : this.index.alphabet.letters[move],
    );
    onGame(forfeitedGame(wordIdOf(game), trialOf(game), guesses, this.lives, forfeit));
  }
}

/** Some positions' games, to be played by themselves. */
function playAlone({ method }: Task, positions: readonly Branch[]): PendingWork {
  const games = positions.flatMap((position) => position.games);
  return {
    branches: method === "walk" ? positions : [{ path: [], games }],
    maxConcurrency: positions.length,
  };
}
