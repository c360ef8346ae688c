import { performance } from "node:perf_hooks";
import type { Beacon } from "../engine/beacon.js";
import type { Rules } from "../game/rules.js";
import type { Fault } from "./runner.js";

const POLL_MS = 10;
/** A longer gap between polls means that this process stood still, which is no strategy's doing. */
const LONGEST_GAP_MS = 200;

export function faultAt(beacon: Beacon, reason: Fault["reason"], error: string): Fault {
  return { reason, error, suspects: beacon.waiting, hadAnswered: beacon.graceMs === undefined };
}

/** Follows a task's beacon, to tell when a guess is late. */
class Watch {
  #lastPoll = performance.now();
  #stillMs = 0;
  #freeMs = 0;
  #wasStarting = true;
  readonly #steps: Int32Array;
  /** For each lane, the beacon's `freeMs` when it last moved. */
  readonly #movedAt: Int32Array;

  constructor(
    private readonly beacon: Beacon,
    private readonly rules: Rules,
    private readonly hasStarted: () => boolean,
  ) {
    this.#steps = new Int32Array(beacon.lanes);
    this.#movedAt = new Int32Array(beacon.lanes);
  }

  poll(): Fault | undefined {
    const { beacon, rules } = this;
    const now = performance.now();
    const graceMs = this.hasStarted() ? undefined : beacon.graceMs;
    const hasMoved = this.#followLanes(this.#wasStarting);
    const gap = Math.min(now - this.#lastPoll, LONGEST_GAP_MS);
    // The last gap does not count yet, as an answer that came in it may still be unread.
    const isOver = (limitMs: number): boolean => this.#stillMs - gap > limitMs;
    this.#stillMs =
      graceMs === undefined && (hasMoved || this.#wasStarting) ? 0 : this.#stillMs + gap;
    this.#lastPoll = now;
    this.#wasStarting = graceMs !== undefined;
    if (graceMs !== undefined) {
      const error = `no answer within ${rules.startTimeout} s of starting, which --start-timeout can raise`;
      return isOver(graceMs) ? faultAt(beacon, "timeout", error) : undefined;
    }
    const late = this.#movedAt.findIndex(
      (since, lane) => this.#freeMs - since > 1000 * rules.timeout && beacon.isWaiting(lane),
    );
    if (late < 0 && !isOver(1000 * rules.timeout)) return undefined;
    const fault = faultAt(beacon, "timeout", `no guess within ${rules.timeout} s`);
    return late < 0 ? fault : { ...fault, suspects: [beacon.whereabouts(late)] };
  }

  /** Tells whether anything moved, or the worker was free. */
  #followLanes(startsAnew: boolean): boolean {
    const { beacon } = this;
    const { freeMs } = beacon;
    let hasMoved = freeMs !== this.#freeMs;
    this.#freeMs = freeMs;
    for (let lane = 0; lane < beacon.lanes; lane++) {
      const steps = beacon.steps(lane);
      if (steps === this.#steps[lane] && !startsAnew) continue;
      this.#steps[lane] = steps;
      this.#movedAt[lane] = freeMs;
      hasMoved = true;
    }
    return hasMoved;
  }
}

/**
 * Reports, once, a guess that is late. `hasStarted` may end the wait for a start before the beacon
 * does. Returns a function that ends the watch.
 */
export function watchBeacon(
  beacon: Beacon,
  rules: Rules,
  onTimeout: (fault: Fault) => void,
  hasStarted: () => boolean = () => false,
): () => void {
  const watch = new Watch(beacon, rules, hasStarted);
  const timer = setInterval(() => {
    const fault = watch.poll();
    if (fault === undefined) return;
    clearInterval(timer);
    onTimeout(fault);
  }, POLL_MS);
  return () => clearInterval(timer);
}
