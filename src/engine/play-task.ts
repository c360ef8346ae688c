import { forfeitForThrowing } from "../game/ending.js";
import { Position } from "../game/position.js";
import { TurnView } from "../game/view.js";
import type { Player } from "../plugin/player.js";
import { seededRandom } from "../system/random.js";
import { answerQuestion } from "./answer-question.js";
import { GameByGame } from "./game-by-game.js";
import { type GameSlot, inGameSlots, type TaskContext } from "./game-slot.js";
import { type Branch, STEPS_PER_SLOT, type Task } from "./task.js";
import { TimeSlice } from "./time-slice.js";
import { TreeWalk } from "./walk-all-games.js";

/** Asks about a word's opening, and drops the answer. No game depends on it, so no heartbeat shows it. */
async function warmUp(wordId: number, player: Player, gameSlot: GameSlot): Promise<void> {
  const { lives, seed } = player.config.rules;
  const opening = Position.opening(player.index.shapeOf(wordId), wordId, lives);
  const guesser = gameSlot.observed(player.guesserFor(() => seededRandom(seed, opening.word)));
  try {
    await guesser.guess(new TurnView(opening, gameSlot.candidates));
  } catch (thrown) {
    forfeitForThrowing(thrown);
  }
}

export interface PlayOptions extends TaskContext {
  /** Awaited every few milliseconds, on a thread that has other work besides. */
  readonly pause?: () => Promise<void>;
}

async function play(task: Task, options: PlayOptions): Promise<Branch[]> {
  const { concurrency, question, warmUp: firstWord } = task;
  const { player, memory, pause } = options;
  if (player.answers === 0 && firstWord !== undefined)
    await inGameSlots(1, options, (gameSlot) => warmUp(firstWord, player, gameSlot));
  if (question) {
    await inGameSlots(1, options, (gameSlot) =>
      answerQuestion(question, player, gameSlot, memory.results),
    );
    return [];
  }
  // Handing back leaves game slots idle until the last has finished, so it is done seldom.
  const slice =
    concurrency > 1 ? new TimeSlice(STEPS_PER_SLOT * concurrency) : new TimeSlice(1, pause);
  const Games = task.method === "walk" ? TreeWalk : GameByGame;
  const games = new Games(task, player, memory.results, slice);
  await inGameSlots(concurrency, options, (gameSlot) => games.play(gameSlot));
  return games.takeRest();
}

/** Plays for one slice of time. It writes finished games to the memory, and returns what is left. */
export async function playTask(task: Task, options: PlayOptions): Promise<Branch[]> {
  const { player, memory, onChange } = options;
  player.sendEventsTo((event) => {
    memory.events.add(event);
    onChange?.();
  });
  const rest = await play(task, options);
  player.sendEventsTo(undefined);
  return rest;
}
