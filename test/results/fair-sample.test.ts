import fc from "fast-check";
import { expect, test } from "vitest";
import { FairSample } from "../../src/results/fair-sample.js";
import { seededRandom, shuffled } from "../../src/system/random.js";

const gameAt = (place) => ({
  wordId: 4_999_999 - place,
  trial: 0,
  turns: (7 * place) % 511,
  misses: place % 256,
  outcome: place % 9 === 0 ? "forfeit" : place % 2 ? "won" : "lost",
  forfeit: place % 9 === 0 ? { reason: "threw", error: `at ${place}` } : undefined,
  named: place % 13 === 0 ? [{ turn: 1, word: "toad" }] : undefined,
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
        const sample = new FairSample({ add: (game) => tallied.push(game) });
        for (const place of shuffled(
          places.filter((each) => !gaps.includes(each)),
          random,
        )) {
          sample.add(gameAt(place), place);
          if (random() < 0.01) sample.updateTally();
        }
        sample.updateTally();
        const firstGap = Math.min(...gaps.filter((gap) => gap > 0));
        expect(tallied.sort((a, b) => b.wordId - a.wordId)).toEqual(
          places.filter((place) => place < firstGap).map(gameAt),
        );
      },
    ),
    { numRuns: 40 },
  ));
