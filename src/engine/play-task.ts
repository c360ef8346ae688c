import { performance } from "node:perf_hooks";
import { forfeitForThrowing } from "../game/ending.js";
import { Position } from "../game/position.js";
import { TurnView } from "../game/view.js";
import type { Player } from "../plugin/player.js";
import { seededRandom } from "../system/random.js";
import type { Beacon } from "./beacon.js";
import { inLanes, type Lane, type Onlookers } from "./lane.js";
import type { Logbook } from "./logbook.js";
import { OneByOne } from "./one-by-one.js";
import { type Branch, type Task, WAVES_PER_SLICE } from "./task.js";
import { TimeSlice } from "./time-slice.js";
import { Walk } from "./walk.js";

const HEARTBEAT_MS = 10;

/** Counts the time in which this thread is free. A guess that waits on its neighbours is not late. */
function countFreeTime(beacon: Beacon): NodeJS.Timeout {
  let last = performance.now();
  return setInterval(() => {
    const now = performance.now();
    beacon.freeMs += Math.min(Math.round(now - last), 3 * HEARTBEAT_MS);
    last = now;
  }, HEARTBEAT_MS);
}

/** Asks about a word's opening, and drops the answer. No game hangs on it, so no beacon shows it. */
async function warmUp(slot: number, player: Player, lane: Lane): Promise<void> {
  const { lives, seed } = player.match.rules;
  const opening = Position.opening(player.index.shapeOf(slot), slot, lives);
  const guesser = lane.observed(player.guesserFor(() => seededRandom(seed, opening.word)));
  try {
    await guesser.guess(new TurnView(opening, lane.candidates));
  } catch (thrown) {
    forfeitForThrowing(thrown);
  }
}

/** Plays for one slice of time. It writes finished games to the logbook, and returns what is left. */
export async function playTask(
  task: Task,
  player: Player,
  logbook: Logbook,
  onlookers: Onlookers = {},
): Promise<Branch[]> {
  const { width, warmUp: firstWord } = task;
  const { beacon } = onlookers;
  if (beacon) beacon.graceMs = player.graceMs;
  if (beacon && player.graceMs !== undefined && firstWord !== undefined) {
    await inLanes(1, player, {}, (lane) => warmUp(firstWord, player, lane));
    beacon.graceMs = player.graceMs = undefined;
  }
  // Pausing leaves lanes idle until the last has finished, so a wide task does so seldom.
  const slice = new TimeSlice(width > 1 ? WAVES_PER_SLICE * width : 1);
  const games = new (task.method === "walk" ? Walk : OneByOne)(task, player, logbook, slice);
  const heartbeat =
    beacon && width > 1 && !player.traits.batches ? countFreeTime(beacon) : undefined;
  await inLanes(width, player, onlookers, (lane) => games.play(lane)).finally(() =>
    clearInterval(heartbeat),
  );
  return games.takeRest();
}
