import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { seededRandom } from "../../src/system/random.js";
import frequency from "../../strategies/frequency.js";
import pattern from "../../strategies/pattern.js";
import { lists } from "../support/arbitraries.js";
import { playAll } from "../support/games.js";
import { someWords } from "../support/words.js";

/** Its guess turns on everything in the view, order included, and now and then it faults. */
const sensitive = {
  name: "sensitive",
  deterministic: true,
  create: ({ alphabet }) => ({
    guess({ pattern, guessed, missed, livesLeft, candidates }) {
      const words = [...candidates];
      const random = seededRandom(
        livesLeft,
        [
          pattern,
          guessed,
          missed,
          words,
          candidates.letterCounts(),
          candidates.letterWeights(),
        ].join(),
      );
      const roll = random();
      if (roll < 0.01) throw new Error(pattern);
      if (roll < 0.03) return Array.from(guessed)[0] ?? "?";
      const open = [...(roll < 0.8 ? Array.from(words.at(-1) ?? "") : []), ...alphabet];
      const letter = open.find(
        (character) => alphabet.includes(character) && !guessed.includes(character),
      );
      return roll > 0.9 ? Promise.resolve(letter) : letter;
    },
  }),
};

async function expectWalkToEqualLoop(strategy, options) {
  const walked = await playAll({ ...options, strategies: [strategy] });
  const looped = await playAll({ ...options, strategies: [{ ...strategy, deterministic: false }] });
  // A note of its own would mean that the walk was given up, and the loop compared with itself.
  expect(walked.report.notes).toEqual(looped.report.notes);
  expect(walked.games).toHaveLength(options.words.length);
  expect(walked.games).toEqual(looped.games);
}

test.each([
  { strategy: sensitive, numRuns: 100 },
  { strategy: pattern, numRuns: 40 },
  { strategy: frequency, numRuns: 40 },
])("the walk equals the loop, game for game: $strategy.name", ({ strategy, numRuns }) =>
  fc.assert(
    fc.asyncProperty(lists, fc.integer({ min: 1, max: 40 }), ({ secrets, known }, lives) =>
      expectWalkToEqualLoop(strategy, { words: secrets, known, lives }),
    ),
    { numRuns },
  ),
);

test("the walk equals the loop with weights, at any concurrency, wherever its time is up", () => {
  let now = performance.now();
  let step = 0;
  vi.spyOn(performance, "now").mockImplementation(() => {
    now += step;
    return now;
  });
  return fc.assert(
    fc.asyncProperty(
      lists,
      fc.constantFrom(1, 3),
      fc.constantFrom(0.5, 3, 30),
      ({ secrets, known }, concurrency, msPerReading) => {
        step = msPerReading;
        const weights = new Map(known.map((word, at) => [word, (at + 1) % 4]));
        return expectWalkToEqualLoop(sensitive, { words: secrets, known, weights, concurrency });
      },
    ),
    { numRuns: 20 },
  );
});

test("a walk that is paused and taken up again asks about no position twice", async () => {
  const asked = [];
  const slow = {
    ...pattern,
    create(context) {
      const guesser = pattern.create(context);
      return {
        async guess(view) {
          if (asked.push(`${view.pattern} ${view.guessed}`) % 100 === 0) await sleep(30);
          return guesser.guess(view);
        },
      };
    },
  };
  const known = someWords(5000).filter((word) => word.length === 6);
  const options = { words: [...known.slice(100), "zzzqqq"], known };
  const { games } = await playAll({ ...options, strategies: [slow] });
  // The walk proper begins where the opening is asked about for the last time.
  const walked = asked.slice(asked.lastIndexOf("______ "));
  expect(walked.length).toBeGreaterThan(1000);
  expect(new Set(walked).size).toBe(walked.length);
  expect(games).toEqual(
    (await playAll({ ...options, strategies: [{ ...pattern, deterministic: false }] })).games,
  );
});
