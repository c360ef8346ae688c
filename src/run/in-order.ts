import { type GameKey, gameKey } from "../engine/task.js";
import type { GameListener, PlayedGame } from "../results/game.js";

/**
 * Passes games on in the order given, holding back any that end early. Short games end first, so
 * the games that have ended are no fair sample, but the first so many of a shuffle are.
 */
export function inOrder(games: Iterable<GameKey>, listener: GameListener): GameListener {
  const order = games[Symbol.iterator]();
  const early = new Map<GameKey, PlayedGame>();
  let next: GameKey = order.next().value;
  return (game) => {
    const key = gameKey(game.slot, game.trial);
    if (key !== next) {
      early.set(key, game);
      return;
    }
    for (let due: PlayedGame | undefined = game; due; due = early.get(next)) {
      early.delete(next);
      listener(due);
      next = order.next().value;
    }
  };
}
