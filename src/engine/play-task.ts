import { forfeitForThrowing } from "../game/ending.js";
import { Position } from "../game/position.js";
import { TurnView } from "../game/view.js";
import type { Player } from "../plugin/player.js";
import { seededRandom } from "../system/random.js";
import type { Lane, Onlookers } from "./lane.js";
import { inLanes } from "./lanes.js";
import type { Logbook } from "./logbook.js";
import { OneByOne } from "./one-by-one.js";
import { type Branch, STEPS_PER_LANE, type Task } from "./task.js";
import { TimeSlice } from "./time-slice.js";
import { Walk } from "./walk.js";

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
  const slice = new TimeSlice(width > 1 ? STEPS_PER_LANE * width : 1);
  const games = new (task.method === "walk" ? Walk : OneByOne)(task, player, logbook, slice);
  await inLanes(width, player, onlookers, (lane) => games.play(lane));
  return games.takeRest();
}
