import { readEntries } from "../engine/logbook.js";
import { type GameKey, gameKey, halve, type Task, withoutGames } from "../engine/task.js";
import type { GameListener } from "../results/game.js";
import type { Fault, Reply, Runner } from "../runners/runner.js";
import { untilAborted } from "../system/abort.js";
import type { FaultLedger } from "./fault-ledger.js";

/** A started strategy, and what is needed to account for its games. */
export interface Session {
  readonly runner: Runner;
  readonly ledger: FaultLedger;
  readonly alphabet: readonly string[];
  readonly deterministic: boolean;
  readonly signal?: AbortSignal;
}

export interface Listeners {
  readonly onGame: GameListener;
  readonly onFault?: (fault: Fault) => void;
  /** Called after each batch of games. */
  readonly onBatch?: () => void;
}

/** Keeps every lane of a runner busy until all the tasks' games have ended. */
class Scheduler {
  readonly #unfinished: Task[] = [];
  /**
   * What is left of tasks that met a fault. They wait for all others, or a bug that only some words
   * bring out would strike many times in a row, and have every other word abandoned.
   */
  readonly #suspect: Task[] = [];
  readonly #replies: { task: Task; reply: Promise<Reply> }[] = [];
  #running = 0;
  #wake = (): void => {};

  constructor(
    private readonly session: Session,
    private readonly fresh: Iterator<Task>,
    private readonly listeners: Listeners,
  ) {}

  async play(): Promise<void> {
    for (this.#fillLanes(); this.#running > 0; this.#fillLanes()) {
      const { task, reply } = await untilAborted(this.#nextReply(), this.session.signal);
      this.#running--;
      this.#account(task, await reply);
      this.listeners.onBatch?.();
    }
    this.listeners.onBatch?.();
  }

  #fillLanes(): void {
    const { runner, ledger, signal } = this.session;
    signal?.throwIfAborted();
    while (this.#running < runner.lanes) {
      const task: Task | undefined =
        this.#unfinished.pop() ?? this.fresh.next().value ?? this.#suspect.shift();
      if (task === undefined) return;
      if (ledger.hasGivenUp) ledger.forfeitAll(task, this.listeners.onGame);
      else if (task.branches.length > 0) this.#launch(task);
    }
  }

  #launch(task: Task): void {
    this.#running++;
    const reply = this.session.runner.run(task);
    const arrive = (): void => {
      this.#replies.push({ task, reply });
      this.#wake();
    };
    reply.then(arrive, arrive);
  }

  async #nextReply(): Promise<{ task: Task; reply: Promise<Reply> }> {
    if (this.#replies.length === 0)
      await new Promise<void>((wake) => {
        this.#wake = wake;
      });
    return this.#replies.splice(0, 1)[0];
  }

  #account(task: Task, { entries, rest, fault }: Reply): void {
    const { runner, ledger, alphabet } = this.session;
    if (entries.length > 0) ledger.noteGameFinished();
    if (fault) {
      this.#recover(task, entries, fault);
      return;
    }
    // The rest stays whole, and so with the worker that has it warm, unless a lane stands idle.
    const remainder = { method: task.method, branches: rest };
    this.#unfinished.push(
      ...(runner.lanes - this.#running > 1 ? halve(remainder).reverse() : [remainder]),
    );
    // Workers first: they play on while this thread counts.
    this.#fillLanes();
    readEntries(entries, alphabet, this.listeners.onGame);
  }

  #recover(task: Task, entries: Uint8Array, fault: Fault): void {
    const { ledger, alphabet, deterministic } = this.session;
    const { onGame, onFault } = this.listeners;
    const finished = new Set<GameKey>();
    readEntries(entries, alphabet, (game) => {
      finished.add(gameKey(game.slot, game.trial));
      onGame(game);
    });
    const unfinished = withoutGames(task, (game) => finished.has(game));
    this.#suspect.push(...halve(ledger.charge(unfinished, fault, deterministic, onGame)));
    ledger.noteFault(fault);
    onFault?.(fault);
  }
}

export function playTasks(
  session: Session,
  tasks: Iterable<Task>,
  listeners: Listeners,
): Promise<void> {
  return new Scheduler(session, tasks[Symbol.iterator](), listeners).play();
}
