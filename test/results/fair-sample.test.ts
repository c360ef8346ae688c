import fc from "fast-check";
import { expect, test } from "vitest";
import { summarize } from "../../src/game/record.js";
import { FairSample } from "../../src/results/fair-sample.js";
import { seededRandom, shuffled } from "../../src/system/random.js";

const gameAt = (place) => ({
  wordId: 4_999_999 - place,
  summary: summarize(place % 9 === 0 ? "forfeit" : "won", (7 * place) % 511, place % 256),
  forfeit: place % 9 === 0 ? { reason: "threw", error: `at ${place}` } : undefined,
});

test("the games before the first missing place are tallied, in whatever order they end", () =>
  fc.assert(
    fc.property(
      fc.nat(1500),
      fc.array(fc.nat(1500), { maxLength: 3 }),
      fc.nat(),
      (size, gaps, seed) => {
        const places = Array.from({ length: size }, (_, at) => at + 1);
        const random = seededRandom(seed, "#ends");
        const tallied = [];
        const forfeits = new Map();
        const sample = new FairSample({
          add: (wordId, summary) => tallied.push({ wordId, summary }),
          addForfeit: ({ wordId }, forfeit) => forfeits.set(wordId, forfeit),
        });
        for (const place of shuffled(
          places.filter((each) => !gaps.includes(each)),
          random,
        )) {
          sample.add(gameAt(place), place);
          if (random() < 0.01) sample.updateTally();
        }
        sample.updateTally();
        const firstGap = Math.min(...gaps.filter((gap) => gap > 0));
        const games = tallied.map((game) => ({ ...game, forfeit: forfeits.get(game.wordId) }));
        expect(forfeits.size).toBe(games.filter(({ forfeit }) => forfeit).length);
        expect(games.sort((a, b) => b.wordId - a.wordId)).toEqual(
          places.filter((place) => place < firstGap).map(gameAt),
        );
      },
    ),
    { numRuns: 40 },
  ));
