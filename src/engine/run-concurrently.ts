import { performance } from "node:perf_hooks";
import type { Player } from "../plugin/player.js";
import { GameSlot, type TaskObservers } from "./game-slot.js";
import type { Heartbeat } from "./heartbeat.js";

const HEARTBEAT_MS = 10;

/**
 * Times guesses that wait side by side. Only time in which this thread is free counts, so none is late
 * through its neighbours' thinking. The other game slots play on, and the fault is told once they are done.
 */
function timeWaitingGuesses(
  busy: ReadonlySet<GameSlot>,
  player: Player,
  heartbeat: Heartbeat,
): NodeJS.Timeout {
  let last = performance.now();
  return setInterval(() => {
    const freeMs = Math.min(performance.now() - last, 3 * HEARTBEAT_MS);
    last = performance.now();
    if (player.startupMsLeft !== undefined) return;
    for (const gameSlot of busy) gameSlot.waitedMs += freeMs;
    heartbeat.beat([...busy].every((gameSlot) => gameSlot.isLate));
  }, HEARTBEAT_MS);
}

/**
 * Runs `work` in a game slot, and in one more whenever a guess has to be waited for, up to `concurrency`.
 * So a strategy that never waits plays one game after another, whatever the concurrency.
 */
export function runConcurrently(
  concurrency: number,
  player: Player,
  observers: TaskObservers,
  work: (gameSlot: GameSlot) => Promise<void>,
): Promise<void> {
  const idle: GameSlot[] = [];
  const busy = new Set<GameSlot>();
  const { heartbeat } = observers;
  // A batch is late as a whole, which the watchdog sees for itself.
  const timer =
    heartbeat && concurrency > 1 && !player.traits.batches
      ? timeWaitingGuesses(busy, player, heartbeat)
      : undefined;
  return new Promise<void>((resolve, reject) => {
    function addSlot(): void {
      if (busy.size === concurrency) return;
      const gameSlot =
        idle.pop() ??
        new GameSlot(busy.size, player, observers, concurrency > 1 ? addSlot : undefined);
      busy.add(gameSlot);
      // Not at once, or thousands of game slots would each start the next on one call stack.
      Promise.resolve(gameSlot)
        .then(work)
        .then(() => {
          busy.delete(gameSlot);
          idle.push(gameSlot);
          if (busy.size === 0) resolve();
        }, reject);
    }
    addSlot();
  }).finally(() => clearInterval(timer));
}
