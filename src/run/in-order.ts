import { type GameKey, gameKey } from "../engine/task.js";
import type { GameListener, PlayedGame } from "../game/record.js";

/**
 * Passes games on in the order given, holding back any that end early. Short games end first, so
 * the games that have ended are no fair sample, but the first so many of a shuffle are.
 */
export function inOrder(
  games: Iterable<GameKey>,
  words: number,
  listener: GameListener,
): GameListener {
  const order = games[Symbol.iterator]();
  // The walk ends nearly every game early, and an array holds those faster than a map.
  const firstTrials = new Array<PlayedGame | undefined>(words);
  const laterTrials = new Map<GameKey, PlayedGame>();
  let next: GameKey = order.next().value;
  return (game) => {
    if (game.trial === 0) firstTrials[game.wordId] = game;
    else laterTrials.set(gameKey(game.wordId, game.trial), game);
    for (;;) {
      const due = next < words ? firstTrials[next] : laterTrials.get(next);
      if (due === undefined) return;
      if (next < words) firstTrials[next] = undefined;
      else laterTrials.delete(next);
      listener(due);
      next = order.next().value;
    }
  };
}
