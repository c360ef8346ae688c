import { performance } from "node:perf_hooks";
import type { Heartbeat } from "../engine/heartbeat.js";
import type { AskedPosition } from "../engine/task.js";
import type { Rules } from "../game/rules.js";

/** A timeout or a crash. Its worker is replaced. */
export interface Fault {
  readonly reason: "timeout" | "crashed";
  readonly error: string;
  /** The positions whose guess may have caused it. */
  readonly suspects: readonly AskedPosition[];
  /** Each of them is known to be late, so none is a mere suspect. */
  readonly areAllLate: boolean;
  /** Whether the worker had ever given a guess. */
  readonly hadAnswered: boolean;
}

/** What a worker was late with. */
export interface Stall extends Pick<Fault, "error" | "areAllLate"> {
  /** Whether it is the start timeout that ran out. */
  readonly isSlowStart: boolean;
  /** The heartbeat's, as it stood still. */
  readonly pulse: number | undefined;
}

const POLL_MS = 10;
/** A longer gap between polls means that this process stood still, which is no strategy's doing. */
const LONGEST_GAP_MS = 200;

/** The one clock of a worker: for its start and first guess together, and then for each guess. */
export class Watchdog {
  hasAnswered = false;
  #startMs = 0;

  constructor(
    private readonly rules: Rules,
    private readonly hasTriedToAnswer: () => boolean,
  ) {}

  /** Settles as `work` does, or resolves to a stall if that comes first. */
  watch<Value>(work: Promise<Value>, heartbeat?: Heartbeat): Promise<{ value: Value } | Stall> {
    let timer: NodeJS.Timeout;
    return new Promise<{ value: Value } | Stall>((resolve, reject) => {
      let last = { time: performance.now(), pulse: heartbeat?.pulse };
      let still = { ms: 0, freeMsBefore: 0 };
      timer = setInterval(() => {
        const now = { time: performance.now(), pulse: heartbeat?.pulse };
        const freeMs = heartbeat?.freeMs ?? 0;
        this.hasAnswered ||= heartbeat?.hasAnswered === true;
        const isStarting = !this.hasAnswered && !this.hasTriedToAnswer();
        if (isStarting || now.pulse !== last.pulse) still = { ms: 0, freeMsBefore: freeMs };
        // Judged without the last gap, as an answer that came in it may still be unread.
        const stall = isStarting
          ? this.#slowStart()
          : this.#lateGuess(still.ms, freeMs - still.freeMsBefore);
        if (stall) resolve({ ...stall, pulse: now.pulse });
        const gap = Math.min(now.time - last.time, LONGEST_GAP_MS);
        if (isStarting) this.#startMs += gap;
        else if (now.pulse === last.pulse) still.ms += gap;
        last = now;
      }, POLL_MS);
      work.then((value) => resolve({ value }), reject);
    }).finally(() => {
      clearInterval(timer);
      this.hasAnswered ||= heartbeat?.hasAnswered === true;
    });
  }

  #slowStart(): Omit<Stall, "pulse"> | undefined {
    const { startTimeout } = this.rules;
    if (this.#startMs <= 1000 * startTimeout) return undefined;
    const error = `no answer within ${startTimeout} s of starting`;
    return { error, areAllLate: false, isSlowStart: true };
  }

  /** If the thread was free all that time, every guess is late. If it was busy, one of them is. */
  #lateGuess(stillMs: number, freeMs: number): Omit<Stall, "pulse"> | undefined {
    const { timeout } = this.rules;
    const areAllLate = freeMs > 1000 * timeout;
    if (!areAllLate && stillMs - freeMs <= 1000 * timeout) return undefined;
    return { error: `no guess within ${timeout} s`, areAllLate, isSlowStart: false };
  }
}
