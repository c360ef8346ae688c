import fc from "fast-check";
import { expect } from "vitest";
import { seededRandom, shuffled } from "../../src/system/random.js";
import { lists } from "./arbitraries.js";
import { openingOf, pack, play } from "./games.js";

/** Games on generated lists. `next` gives the guess that follows those made so far. */
export const games = fc
  .tuple(lists, fc.nat(), fc.integer({ min: 1, max: 255 }), fc.nat())
  .map(([words, pick, lives, seed]) => {
    const { index, secrets } = pack(words);
    const at = pick % secrets.length;
    const order = [...shuffled(index.alphabet.letters, seededRandom(seed, "order"))];
    const next = (guessed) => order[Array.from(guessed).length];
    return {
      ...words,
      index,
      lives,
      next,
      word: words.secrets[at],
      opening: openingOf(index, secrets[at], lives),
    };
  });

/** Plays generated games, and checks each turn's view. */
export function onEveryTurn(check) {
  return fc.assert(
    fc.asyncProperty(games, async (game) => {
      const { forfeit } = await play(game.opening, {
        guess(view) {
          check(view, game);
          return game.next(view.guessed);
        },
      });
      expect(forfeit).toBeUndefined();
    }),
  );
}
