import { honestKnower, playOut } from "../game/loop.js";
import { Position } from "../game/position.js";
import { seededRandom } from "../system/random.js";
import type { Sitting } from "./sitting.js";
import { type Branch, slotOf, trialOf } from "./task.js";
import { TimeSlice } from "./time-slice.js";

/** Plays games through the loop for one slice of time, and returns those that are left. */
export async function playOneByOne({ games }: Branch, sitting: Sitting): Promise<Branch[]> {
  const { index, player, candidates, logbook, lives, seed } = sitting;

  const slice = new TimeSlice();
  let trial = 0;
  const onTurn =
    sitting.onTurn && ((position: Position): void => sitting.onTurn?.(position, trial));
  for (let at = 0; at < games.length; at++) {
    if (at > 0 && (slice.isUp() || logbook.isFull)) return [{ path: [], games: games.slice(at) }];
    const slot = slotOf(games[at]);
    trial = trialOf(games[at]);
    const opening = Position.opening(index.shapeOf(slot), slot, lives);
    const guesser = player.guesserFor(() => seededRandom(seed, opening.word, trial));
    const { position, forfeit } = await playOut(opening, {
      guesser,
      knower: honestKnower,
      candidates,
      wordGuesses: false,
      onTurn,
    });
    logbook.begin(position, forfeit, trial);
    logbook.addSlot(slot);
    logbook.commit();
  }
  return [];
}
