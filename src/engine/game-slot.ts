import { performance } from "node:perf_hooks";
import { CandidateTree } from "../game/candidates.js";
import { GuesserStopped, isFatal } from "../game/ending.js";
import { type Guesser, isPending } from "../game/loop.js";
import type { Position } from "../game/position.js";
import type { View } from "../game/view.js";
import { whereThrown } from "../plugin/load.js";
import type { Player } from "../plugin/player.js";
import type { TaskMemory } from "./task-memory.js";

const NEVER = new Promise(() => {});
const TICK_MS = 10;

/** What the game slots of a task share. */
export interface TaskContext {
  readonly player: Player;
  readonly memory: TaskMemory;
  /** Called whenever a crash would lose something new: a question, or an event. */
  readonly onChange?: () => void;
}

/** Asks one question at a time. A task has a slot for each guess that it waits for at once. */
export class GameSlot {
  readonly candidates: CandidateTree;
  /** Which of its word's games is being played. */
  trial = 0;
  /** To be told of each position before the guesser is, if the worker is watched. */
  readonly onTurn: ((position: Position) => void) | undefined;
  private readonly player: Player;
  private readonly memory: TaskMemory;

  constructor(
    private readonly number: number,
    { player, memory, onChange }: TaskContext,
    /** Told when a guess has to be waited for. */
    private readonly onWait: (() => void) | undefined,
  ) {
    this.player = player;
    this.memory = memory;
    this.candidates = new CandidateTree(player.candidates);
    this.onTurn = player.config.isWatched
      ? (position): void => {
          memory.heartbeat.showQuestion(number, position, this.trial);
          onChange?.();
        }
      : undefined;
  }

  /** The guesser, with its answers timed and shown on the heartbeat. A quick one is spared the cost. */
  observed(guesser: Guesser): Guesser {
    const isSpared = !this.player.config.timesGuesses && !this.onTurn && !this.onWait;
    return isSpared ? guesser : { guess: (view) => this.#ask(guesser, view) };
  }

  #ask(guesser: Guesser, view: View): string | Promise<string> {
    const start = this.player.now();
    let guess: string | PromiseLike<string>;
    try {
      guess = guesser.guess(view);
    } catch (thrown) {
      this.#fail(thrown, start);
    }
    if (isPending(guess)) return this.#await(guess, start);
    this.#noteAnswer(start);
    return guess;
  }

  async #await(pending: PromiseLike<string>, start: number): Promise<string> {
    this.onWait?.();
    try {
      const guess = await (this.onWait ? this.#unlessLate(pending) : pending);
      if (this.player.isStopped) throw new GuesserStopped("the run was stopped");
      this.#noteAnswer(start);
      return guess;
    } catch (thrown) {
      this.#fail(thrown, start);
    }
  }

  /** While other slots play on, the watchdog sees no stall. So a late guess stays unanswered for it. */
  #unlessLate(pending: PromiseLike<string>): Promise<string> {
    const { heartbeat } = this.memory;
    const limit = heartbeat.freeMs + 1000 * this.player.config.rules.timeout;
    return Promise.resolve(pending).finally(() => heartbeat.freeMs > limit && NEVER);
  }

  #fail(thrown: unknown, start: number): never {
    if (this.player.isStopped) throw new GuesserStopped("the run was stopped");
    const place = this.player.config.keepsRemarks && whereThrown(thrown);
    if (place) this.player.remark(`It threw at ${place}.`);
    // Where the player has gone, the heartbeat must go on showing the question.
    if (!isFatal(thrown)) this.#noteAnswer(start);
    throw thrown;
  }

  #noteAnswer(start: number): void {
    const { player, memory } = this;
    memory.times.add(player.now() - start);
    memory.heartbeat.showAnswer(this.number);
    player.answers++;
  }
}

/** Shows when the thread is free, so that no guess is late through its neighbours' thinking. */
function showFreeTime({ player, memory }: TaskContext): NodeJS.Timeout {
  let last = performance.now();
  return setInterval(() => {
    const sinceLast = performance.now() - last;
    last += sinceLast;
    if (player.answers > 0) memory.heartbeat.addFreeMs(Math.min(sinceLast, 3 * TICK_MS));
  }, TICK_MS);
}

/**
 * Runs `work` in a game slot, and in one more whenever a guess has to be waited for, up to `concurrency`.
 * So a strategy that never waits plays one game after another, whatever the concurrency.
 */
export function inGameSlots(
  concurrency: number,
  context: TaskContext,
  work: (gameSlot: GameSlot) => Promise<void>,
): Promise<void> {
  const { config, traits } = context.player;
  const idle: GameSlot[] = [];
  let busy = 0;
  // A batch is late as a whole, so which of its guesses is to blame is found as for a crash.
  const waitsSideBySide = config.isWatched && concurrency > 1 && !traits.batches;
  const timer = waitsSideBySide ? showFreeTime(context) : undefined;
  return new Promise<void>((resolve, reject) => {
    function addSlot(): void {
      if (busy === concurrency) return;
      const gameSlot =
        idle.pop() ?? new GameSlot(busy, context, concurrency > 1 ? addSlot : undefined);
      busy++;
      // Not at once, or thousands of game slots would each start the next on one call stack.
      Promise.resolve(gameSlot)
        .then(work)
        .then(() => {
          idle.push(gameSlot);
          if (--busy === 0) resolve();
        }, reject);
    }
    addSlot();
  }).finally(() => clearInterval(timer));
}
