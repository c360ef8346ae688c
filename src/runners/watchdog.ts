import { performance } from "node:perf_hooks";
import type { Beacon } from "../engine/beacon.js";
import { type Fault, type Limits, startupSeconds } from "./runner.js";

const POLL_MS = 10;

/** Reports a task whose beacon stands still for too long. Returns a function that ends the watch. */
export function watchBeacon(
  beacon: Beacon,
  limits: Limits,
  onTimeout: (fault: Fault) => void,
): () => void {
  let asks = 0;
  let since = performance.now();
  let lastPoll = since;
  const timer = setInterval(() => {
    const now = performance.now();
    // A late poll means that the whole process stood still, which is not the strategy's doing.
    if (now - lastPoll > 20 * POLL_MS) since += now - lastPoll - 20 * POLL_MS;
    lastPoll = now;
    if (beacon.asks !== asks) [asks, since] = [beacon.asks, now];
    const seconds = asks === 0 ? startupSeconds(limits) : limits.timeout;
    if (now - since <= 1000 * seconds) return;
    const error = asks === 0 ? `not ready within ${seconds} s` : `no guess within ${seconds} s`;
    onTimeout({ reason: "timeout", error, at: beacon.whereabouts });
  }, POLL_MS);
  return () => clearInterval(timer);
}
