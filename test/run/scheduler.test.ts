// The scheduler and the fault policy, driven by a scripted pool: no process and no clock.

import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom, shuffled } from "../../src/system/random.js";
import { expectFaultless, forfeitCounts, playScripted } from "../support/fake-pool.js";
import { someWords } from "../support/words.js";

const words = [...shuffled(someWords(160), seededRandom(1, "#test"))];
const workerSetups = fc.record({
  deterministic: fc.boolean(),
  workers: fc.integer({ min: 1, max: 4 }),
  gamesPerWorker: fc.constantFrom(1, 1, 3, 16),
  asksPerSlice: fc.constantFrom(1, 7, 1000),
  seed: fc.nat(),
});

test("under any schedule of faults, every game ends once, and one that met none has its true result", () =>
  fc.assert(
    fc.asyncProperty(
      workerSetups,
      fc.double({ min: 0, max: 0.4, noNaN: true }),
      fc.nat(60),
      async (setup, chance, count) => {
        const random = seededRandom(setup.seed, "#faults");
        const some = words.slice(0, count + 1);
        const faulted = new Set();
        const games = [];
        const couldRestart = await playScripted(some, { ...setup, games }, ({ words: here }) => {
          if (random() >= chance ** 2) return undefined;
          for (const word of here) faulted.add(word);
          return ["timeout", "crashed", "vanished"][Math.floor(3 * random())];
        }).then(
          () => true,
          (thrown) => void expect(thrown.message).toMatch(/could not be started again/),
        );
        const played = games.map(({ word }) => word).sort();
        expect(played).toEqual(couldRestart ? some.toSorted() : [...new Set(played)]);
        expectFaultless(
          games.filter(
            ({ word, reason }) => reason !== "abandoned" && !(reason && faulted.has(word)),
          ),
        );
        if (faulted.size < 2) expect(forfeitCounts(games).abandoned).toBeUndefined();
      },
    ),
    { numRuns: 150 },
  ));

test("faults on some positions cost the same games at any concurrency, and no others", () =>
  fc.assert(
    fc.asyncProperty(workerSetups, async (setup) => {
      const crashesAt = ({ pattern, guessed }) =>
        guessed.length === 3 && pattern.endsWith("s") && pattern.length < 7;
      const { games } = await playScripted(words, setup, (turn) =>
        crashesAt(turn) ? "crashed" : undefined,
      );
      const expected = words.filter((word) => word.endsWith("s") && word.length < 7);
      expect(
        games
          .filter(({ reason }) => reason)
          .map(({ word }) => word)
          .sort(),
      ).toEqual(expected.sort());
      expect(forfeitCounts(games)).toEqual({ crashed: expected.length });
    }),
    { numRuns: 20 },
  ));

test("a deterministic strategy is asked about each position once, however its work is cut up", () =>
  fc.assert(
    fc.asyncProperty(workerSetups, async (setup) => {
      const { games, asked, mostAtOnce } = await playScripted(words, {
        ...setup,
        deterministic: true,
      });
      expect(new Set(asked).size).toBe(asked.length);
      expect(mostAtOnce).toBeLessThanOrEqual(setup.workers * setup.gamesPerWorker);
      expect(games).toHaveLength(words.length);
      expectFaultless(games);
    }),
    { numRuns: 20 },
  ));

test.each([false, true])(
  "a slow strategy finishes the first words first (deterministic: %s)",
  async (deterministic) => {
    const { games } = await playScripted(words, {
      deterministic,
      workers: 2,
      asksPerSlice: 2,
    });
    const firstHalf = new Set(games.slice(0, words.length / 2).map(({ word }) => word));
    expect(words.slice(0, words.length / 4).filter((word) => !firstHalf.has(word))).toEqual([]);
  },
);
