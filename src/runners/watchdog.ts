import { performance } from "node:perf_hooks";
import type { Heartbeat } from "../engine/heartbeat.js";
import type { Rules } from "../game/rules.js";
import { type Failure, isOutage } from "../system/errors.js";
import type { Fault } from "./runner.js";

const POLL_MS = 10;
/** A longer gap between polls means that this process stood still, which is no strategy's doing. */
const LONGEST_GAP_MS = 200;

export function faultAt(heartbeat: Heartbeat, reason: Fault["reason"], error: string): Fault {
  const { waiting: suspects, areAllLate, startupMsLeft } = heartbeat;
  return { reason, error, suspects, areAllLate, hadAnswered: startupMsLeft === undefined };
}

/** Whether a worker's failure counts as a crash, and is not a reason to stop playing. */
export const isStrategysFault = (failure: Failure): boolean =>
  !isOutage(failure) && failure.code !== "STRATEGY_CHANGED";

export function withAdvice(fault: Fault): Fault {
  if (!fault.isSlowStart) return fault;
  return { ...fault, error: `${fault.error} (if it is only slow, raise --start-timeout)` };
}

/**
 * Reports, once, a task whose heartbeat stands still for too long. `hasStarted` may end the wait for a
 * start before the heartbeat does. Returns a function that ends the watch.
 */
export function watchHeartbeat(
  heartbeat: Heartbeat,
  { timeout, startTimeout }: Rules,
  onTimeout: (fault: Fault) => void,
  hasStarted: () => boolean = () => false,
): () => void {
  let lastPoll = performance.now();
  let lastPulse: number | undefined;
  let stillMs = 0;
  const timer = setInterval(() => {
    const now = performance.now();
    const startupMsLeft = hasStarted() ? undefined : heartbeat.startupMsLeft;
    const pulse = startupMsLeft === undefined ? heartbeat.pulse : undefined;
    // Judged without the last gap, as an answer that came in it may still be unread.
    const isOver = pulse === lastPulse && stillMs > (startupMsLeft ?? 1000 * timeout);
    stillMs = pulse === lastPulse ? stillMs + Math.min(now - lastPoll, LONGEST_GAP_MS) : 0;
    [lastPoll, lastPulse] = [now, pulse];
    if (!isOver && !heartbeat.areAllLate) return;
    clearInterval(timer);
    const isSlowStart = startupMsLeft !== undefined;
    const error = isSlowStart
      ? `no answer within ${startTimeout} s of starting`
      : `no guess within ${timeout} s`;
    onTimeout({ ...faultAt(heartbeat, "timeout", error), isSlowStart });
  }, POLL_MS);
  return () => clearInterval(timer);
}
