import { CandidateTree } from "../game/candidates.js";
import { GuesserStopped, isFatal } from "../game/ending.js";
import { type Guesser, isPending } from "../game/loop.js";
import type { Position } from "../game/position.js";
import type { View } from "../game/view.js";
import { whereThrown } from "../plugin/load.js";
import { addAnswer } from "../plugin/metrics.js";
import type { Player } from "../plugin/player.js";
import type { Heartbeat } from "./heartbeat.js";

const NEVER = new Promise(() => {});

/** What follows a task while it is played. */
export interface TaskObservers {
  readonly heartbeat?: Heartbeat;
  /** Called whenever a crash would lose something new: a question, or a count. */
  readonly onChange?: () => void;
}

/** Asks one question at a time. A task has a slot for each guess that it waits for at once. */
export class GameSlot {
  readonly candidates: CandidateTree;
  /** Which of its word's games is being played. */
  trial = 0;
  /** How long the present guess has been awaited while this thread was free. */
  waitedMs = 0;
  /** To be told of each position before the guesser is, if there is a heartbeat. */
  readonly onTurn: ((position: Position) => void) | undefined;

  constructor(
    private readonly number: number,
    private readonly player: Player,
    private readonly observers: TaskObservers,
    /** Told when a guess has to be waited for. */
    private readonly onWait: (() => void) | undefined,
  ) {
    const { heartbeat, onChange } = observers;
    const { wordGuesses } = player.config.rules;
    this.candidates = new CandidateTree(player.candidates);
    this.onTurn =
      heartbeat &&
      ((position): void => {
        heartbeat.showQuestion(number, position, this.trial, wordGuesses);
        onChange?.();
      });
  }

  get isLate(): boolean {
    return this.waitedMs > 1000 * this.player.config.rules.timeout;
  }

  /** The guesser, with its answers timed and shown on the heartbeat. A quick built-in is spared the cost. */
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
    this.waitedMs = 0;
    this.onWait?.();
    try {
      // A guess that comes late is dropped: the heartbeat goes on showing it, for the watchdog.
      const guess = await (this.onWait
        ? Promise.resolve(pending).finally(() => this.isLate && NEVER)
        : pending);
      if (this.player.isStopped) throw new GuesserStopped("the run was stopped");
      this.#noteAnswer(start);
      return guess;
    } catch (thrown) {
      this.#fail(thrown, start);
    }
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
    const { player, observers } = this;
    addAnswer(player.metrics, player.now() - start);
    observers.heartbeat?.showAnswer(this.number);
    if (player.startupMsLeft === undefined) return;
    player.startupMsLeft = undefined;
    if (observers.heartbeat) observers.heartbeat.startupMsLeft = undefined;
  }
}
