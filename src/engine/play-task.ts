import { forfeitForThrowing } from "../game/ending.js";
import { Position } from "../game/position.js";
import { TurnView } from "../game/view.js";
import type { Player } from "../plugin/player.js";
import { seededRandom } from "../system/random.js";
import { answerQuestion } from "./answer-question.js";
import { GameByGame } from "./game-by-game.js";
import type { GameSlot, TaskObservers } from "./game-slot.js";
import type { ResultBuffer } from "./result-buffer.js";
import { runConcurrently } from "./run-concurrently.js";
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

/** Plays for one slice of time. It writes finished games to the result buffer, and returns what is left. */
export async function playTask(
  task: Task,
  player: Player,
  resultBuffer: ResultBuffer,
  observers: TaskObservers = {},
): Promise<Branch[]> {
  const { concurrency, question, warmUp: firstWord } = task;
  const { heartbeat, onChange } = observers;
  player.sendCountsTo((name, amount) => {
    resultBuffer.counts.add(name, amount);
    onChange?.();
  });
  if (heartbeat) heartbeat.startupMsLeft = player.startupMsLeft;
  if (heartbeat && player.startupMsLeft !== undefined && firstWord !== undefined) {
    await runConcurrently(1, player, {}, (gameSlot) => warmUp(firstWord, player, gameSlot));
    heartbeat.startupMsLeft = player.startupMsLeft = undefined;
  }
  if (question) {
    await runConcurrently(1, player, observers, (gameSlot) =>
      answerQuestion(question, player, gameSlot, resultBuffer),
    );
    return [];
  }
  // Pausing leaves game slots idle until the last has finished, so it is done seldom.
  const slice = new TimeSlice(concurrency > 1 ? STEPS_PER_SLOT * concurrency : 1);
  const games = new (task.method === "walk" ? TreeWalk : GameByGame)(
    task,
    player,
    resultBuffer,
    slice,
  );
  await runConcurrently(concurrency, player, observers, (gameSlot) => games.play(gameSlot));
  player.sendCountsTo(undefined);
  return games.takeRest();
}
