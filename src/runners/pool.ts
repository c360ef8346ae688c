import { AnswerTimes } from "../engine/answer-times.js";
import type { Heartbeat } from "../engine/heartbeat.js";
import type { Branch, Task } from "../engine/task.js";
import { TaskMemory, type TaskResults } from "../engine/task-memory.js";
import type { Rules } from "../game/rules.js";
import { CannotPlay } from "../plugin/bot-process.js";
import { requireUnchanged } from "../plugin/code-files.js";
import type { Traits } from "../plugin/guessers.js";
import type { Description } from "../plugin/load.js";
import type { WorkerConfig } from "../plugin/player.js";
import {
  errorOf,
  type Failure,
  failureOf,
  HangmanError,
  isOutage,
  STOPPED,
} from "../system/errors.js";
import { type Fault, type Stall, Watchdog } from "./watchdog.js";
import type { Worker, WorkerFactory } from "./worker.js";

/** How a task ended: with what is left to play, with a fault, or with a failure that stops play. */
export type TaskEnding =
  { readonly rest: readonly Branch[] } | { readonly fault: Fault } | { readonly failure: Failure };

/** A task's ending, with the results that were not passed on while it ran. */
export type FinishedTask = TaskEnding & { readonly results: TaskResults };

/** A fault, as the error of a strategy that fails to start. */
class FaultError extends HangmanError {
  constructor(
    code: Failure["code"],
    readonly fault: Fault,
  ) {
    super(code, fault.error);
  }
}

interface Member {
  readonly worker: Worker;
  readonly watchdog: Watchdog;
  readonly started: Promise<Traits>;
}

const SLOW_START_ADVICE = " (if it is only slow, raise --start-timeout)";
const READ_EVERY_MS = 100;
const spareMemory: TaskMemory[] = [];

/** Whether an error in a watched worker is a crash, which a fresh worker might not repeat. */
const isCrash = (thrown: unknown): boolean =>
  !isOutage(failureOf(thrown)) && !(thrown instanceof CannotPlay);

/** One strategy's workers. It hands them tasks, keeps their time, and replaces those that fail. */
export class Pool {
  /** How long the guesses of its finished tasks took. */
  readonly times = new AnswerTimes();
  /** The most tasks that were ever being played at once. */
  mostAtOnce = 0;
  #tasksRunning = 0;
  readonly #workers = new Set<Worker>();
  readonly #loaded: Worker[] = [];
  /** The next to get a task is last. */
  readonly #idle: Member[] = [];
  #config!: WorkerConfig;
  #closing: Promise<unknown> | undefined;

  constructor(private readonly factory: WorkerFactory) {}

  /** Loads a module in so many workers at once, so that none is left to load it after the others. */
  async load(size: number, rules: Rules): Promise<Description> {
    const loading = Array.from({ length: size }, () => {
      const worker = this.#create();
      this.#loaded.push(worker);
      return this.#watch(worker, new Watchdog(rules, () => false), worker.load?.());
    });
    return (await Promise.all(loading))[0] as Description;
  }

  /** Starts so many workers. It rejects with a `HangmanError` if the strategy fails to start. */
  async start(size: number, config: Omit<WorkerConfig, "isWatched">): Promise<Traits> {
    const { isWatched } = this.factory;
    this.#config = { ...config, isWatched };
    await this.factory.prepare?.(this.#config);
    const members = Array.from({ length: size }, () => this.#addMember());
    this.#idle.push(...members.toReversed());
    // What one trusted worker can do, all can. So play begins while the others start.
    const awaited = isWatched ? members : members.slice(0, 1);
    return (await Promise.all(awaited.map(({ started }) => started)))[0];
  }

  /** `onResults` is told of games soon after they end. It never rejects. */
  async run(task: Task, onResults: (results: TaskResults) => void): Promise<FinishedTask> {
    const memory = TaskMemory.for(task, this.#config.rules, spareMemory.pop());
    const reading = setInterval(() => onResults(memory.read()), READ_EVERY_MS).unref();
    this.mostAtOnce = Math.max(this.mostAtOnce, ++this.#tasksRunning);
    const ending = await this.#play(task, memory).catch(
      (thrown): TaskEnding =>
        thrown instanceof FaultError ? { fault: thrown.fault } : { failure: failureOf(thrown) },
    );
    this.#tasksRunning--;
    clearInterval(reading);
    this.times.addAll(memory.times);
    // After any other ending, a game that was under way may still write to it.
    if ("rest" in ending) spareMemory.push(memory);
    return { ...ending, results: memory.read() };
  }

  /** Ends the workers. A task that is still running ends too, with the games that it has finished. */
  async close(): Promise<void> {
    this.#closing ??= Promise.all(Array.from(this.#workers, (worker) => worker.stop())).then(() =>
      this.factory.close?.(),
    );
    await this.#closing;
  }

  async #play(task: Task, memory: TaskMemory): Promise<TaskEnding> {
    let member = this.#idle.pop();
    // One that died while it was idle would turn a single crash into many.
    for (; member?.worker.isDead; member = this.#idle.pop()) await this.#stop(member.worker);
    // A position that met a fault is asked about again in a worker that has answered nothing yet.
    if (task.retryAfter !== undefined && member?.watchdog.hasAnswered) {
      await this.#stop(member.worker);
      member = undefined;
    }
    member ??= this.#addMember();
    const { worker, watchdog, started } = member;
    await started;
    if (this.#closing) throw errorOf(STOPPED);
    const rest = await this.#watch(worker, watchdog, worker.run(task, memory), memory.heartbeat);
    this.#idle.push(member);
    return { rest };
  }

  #create(): Worker {
    if (this.#closing) throw errorOf(STOPPED);
    const worker = this.factory.create();
    this.#workers.add(worker);
    return worker;
  }

  #addMember(): Member {
    const config = this.#config;
    const worker = this.#loaded.pop() ?? this.#create();
    const watchdog = new Watchdog(config.rules, () => worker.hasTriedToAnswer === true);
    // An edit may be why it failed to start, so the files are checked either way.
    const started = this.#watch(worker, watchdog, worker.start(config)).finally(
      () => config.isWatched && requireUnchanged(config.files),
    );
    // A failure is dealt with when the worker is needed.
    started.catch(() => {});
    return { worker, watchdog, started };
  }

  async #stop(worker: Worker): Promise<void> {
    await worker.stop();
    this.#workers.delete(worker);
  }

  /** Resolves as `work` does, or rejects with the fault or failure. A fault stops the worker. */
  async #watch<Value>(
    worker: Worker,
    watchdog: Watchdog,
    work: Promise<Value> | Value,
    heartbeat?: Heartbeat,
  ): Promise<Value> {
    const { isWatched } = this.factory;
    const outcome = await (isWatched
      ? watchdog.watch(Promise.resolve(work), heartbeat)
      : Promise.resolve(work).then((value) => ({ value }))
    ).catch((thrown: unknown) => ({ thrown }));
    if ("value" in outcome) return outcome.value;
    // A worker that we ended has not crashed.
    if (this.#closing) throw await this.#closing.then(() => errorOf(STOPPED));
    if ("thrown" in outcome && !(isWatched && isCrash(outcome.thrown))) throw outcome.thrown;
    const cause = "thrown" in outcome ? failureOf(outcome.thrown) : outcome;
    const fault = await this.#stopAfter(cause, worker, watchdog, heartbeat);
    throw new FaultError("code" in cause ? cause.code : "BAD_STRATEGY", fault);
  }

  async #stopAfter(
    cause: Failure | Stall,
    worker: Worker,
    { hasAnswered }: Watchdog,
    heartbeat?: Heartbeat,
  ): Promise<Fault> {
    const diagnosis = await worker.diagnose?.("code" in cause);
    await this.#stop(worker);
    const hadAnswered = hasAnswered || heartbeat?.hasAnswered === true;
    const suspects = heartbeat?.waiting ?? [];
    const mistake = diagnosis?.mistake ? `. ${diagnosis.mistake}` : "";
    if ("code" in cause)
      return {
        reason: "crashed",
        error: cause.message + mistake,
        suspects,
        areAllLate: false,
        hadAnswered,
      };
    // More time is no remedy for a bot that has tried to answer.
    const advice = cause.isSlowStart && !diagnosis?.hasTried ? SLOW_START_ADVICE : "";
    return {
      reason: "timeout",
      error: cause.error + advice + mistake,
      // If it moved on just as it was stopped, the positions that it shows now are not the late ones.
      suspects: heartbeat?.pulse === cause.pulse ? suspects : [],
      areAllLate: cause.areAllLate,
      hadAnswered,
    };
  }
}
