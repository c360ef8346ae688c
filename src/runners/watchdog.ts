import { performance } from "node:perf_hooks";
import type { Beacon } from "../engine/beacon.js";
import type { Rules } from "../game/rules.js";
import type { Fault } from "./runner.js";

const POLL_MS = 10;
/** A longer gap between polls means that this process stood still, which is no strategy's doing. */
const LONGEST_GAP_MS = 200;

export function faultAt(beacon: Beacon, reason: Fault["reason"], error: string): Fault {
  const { waiting: suspects, areAllLate, graceMs } = beacon;
  return { reason, error, suspects, areAllLate, hadAnswered: graceMs === undefined };
}

/**
 * Reports, once, a task whose beacon stands still for too long. `hasStarted` may end the wait for a
 * start before the beacon does. Returns a function that ends the watch.
 */
export function watchBeacon(
  beacon: Beacon,
  { timeout, startTimeout }: Rules,
  onTimeout: (fault: Fault) => void,
  hasStarted: () => boolean = () => false,
): () => void {
  let lastPoll = performance.now();
  let lastPulse: number | undefined;
  let stillMs = 0;
  const timer = setInterval(() => {
    const now = performance.now();
    const graceMs = hasStarted() ? undefined : beacon.graceMs;
    const pulse = graceMs === undefined ? beacon.pulse : undefined;
    // Judged without the last gap, as an answer that came in it may still be unread.
    const isOver = pulse === lastPulse && stillMs > (graceMs ?? 1000 * timeout);
    stillMs = pulse === lastPulse ? stillMs + Math.min(now - lastPoll, LONGEST_GAP_MS) : 0;
    [lastPoll, lastPulse] = [now, pulse];
    if (!isOver && !beacon.areAllLate) return;
    clearInterval(timer);
    const atStart = `no answer within ${startTimeout} s of starting (if it is only slow, raise --start-timeout)`;
    onTimeout(
      faultAt(beacon, "timeout", graceMs === undefined ? `no guess within ${timeout} s` : atStart),
    );
  }, POLL_MS);
  return () => clearInterval(timer);
}
