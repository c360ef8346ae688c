import fc from "fast-check";
import { expect, test } from "vitest";
import { GameSet } from "../../src/saved/game-set.js";

// A bit for every possible game would take 60 GB.
test("it is a set of games, however many words and trials there might be", () => {
  const near = (most) => fc.oneof(fc.nat(3), fc.integer({ min: most - 40, max: most }));
  fc.assert(
    fc.property(fc.array(fc.tuple(near(4_999_999), near(99_999)), { size: "large" }), (games) => {
      const [set, plain] = [new GameSet(100_000), new Set()];
      for (const game of games) {
        expect([set.has(...game), !set.add(...game)]).toEqual(Array(2).fill(plain.has(`${game}`)));
        plain.add(`${game}`);
      }
      expect(set.size).toBe(plain.size);
    }),
    { numRuns: 20 },
  );
});
