import { performance } from "node:perf_hooks";
import type { Player } from "../plugin/player.js";
import type { Beacon } from "./beacon.js";
import { Lane, type Onlookers } from "./lane.js";

const HEARTBEAT_MS = 10;

/**
 * Times guesses that wait side by side. Only time in which this thread is free counts, so none is late
 * through its neighbours' thinking. The other lanes play on, and the fault is told once they are done.
 */
function timeLanes(busy: ReadonlySet<Lane>, player: Player, beacon: Beacon): NodeJS.Timeout {
  let last = performance.now();
  return setInterval(() => {
    const freeMs = Math.min(performance.now() - last, 3 * HEARTBEAT_MS);
    last = performance.now();
    if (player.graceMs !== undefined) return;
    for (const lane of busy) lane.waitedMs += freeMs;
    beacon.beat([...busy].every((lane) => lane.isLate));
  }, HEARTBEAT_MS);
}

/**
 * Runs `work` in a lane, and in one more whenever a guess has to be waited for, up to `width`.
 * So a strategy that never waits plays one game after another, whatever the width.
 */
export function inLanes(
  width: number,
  player: Player,
  onlookers: Onlookers,
  work: (lane: Lane) => Promise<void>,
): Promise<void> {
  const idle: Lane[] = [];
  const busy = new Set<Lane>();
  const { beacon } = onlookers;
  // A batch is late as a whole, which the watchdog sees for itself.
  const timer =
    beacon && width > 1 && !player.traits.batches ? timeLanes(busy, player, beacon) : undefined;
  return new Promise<void>((resolve, reject) => {
    function recruit(): void {
      if (busy.size === width) return;
      const lane =
        idle.pop() ?? new Lane(busy.size, player, onlookers, width > 1 ? recruit : undefined);
      busy.add(lane);
      // Not at once, or thousands of lanes would each start the next on one call stack.
      Promise.resolve(lane)
        .then(work)
        .then(() => {
          busy.delete(lane);
          idle.push(lane);
          if (busy.size === 0) resolve();
        }, reject);
    }
    recruit();
  }).finally(() => clearInterval(timer));
}
