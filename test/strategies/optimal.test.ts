import fc from "fast-check";
import { expect, test } from "vitest";
import { createGame, createSolver, evaluate } from "../../src/index.js";
import lookahead from "../../strategies/lookahead.js";
import optimal from "../../strategies/optimal.js";
import { Memo } from "../../strategies/search/memo.js";
import { mostWon } from "../support/brute-force.js";

const winsOf = async (strategy, options) =>
  (await evaluate({ ...options, strategies: [strategy] })).results[0].wins;

// The second set lies across two planes of letter masks, once the filler is in the list.
test.each([
  ["abcdefghi", []],
  ["вгдшщъыьэяёђѓє", ["абвгдежзийклмнопрстуфхцчшщъыьэюя"]],
])("equals a brute-force search over %s", (letters, filler) => {
  const wordsOf = (length) =>
    fc.uniqueArray(
      fc.string({ unit: fc.constantFrom(...letters), minLength: length, maxLength: length }),
      { minLength: 4, maxLength: 26, size: "max" },
    );
  return fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 2, max: 4 }).chain(wordsOf),
      fc.integer({ min: 1, max: 4 }),
      async (words, lives) => {
        expect(await winsOf(optimal, { words, known: [...words, ...filler], lives })).toBe(
          mostWon(words, lives, { letters: [...letters], weightOf: () => 1, memo: new Map() }),
        );
      },
    ),
  );
});

async function weightWon(strategy, weighted, weights, lives) {
  const known = Object.keys(weights);
  const options = { ...strategy.options, weighted };
  const solver = await createSolver({ strategy: { ...strategy, options }, known, weights, lives });
  let won = 0;
  for (const word of known) {
    const game = createGame({ word, lives });
    while (game.status === "playing") game.guess(await solver.guess(game));
    if (game.status === "won") won += weights[word];
  }
  return won;
}

test("weighted, it wins the most weight that a brute-force search does", () => {
  const letters = [..."abcdefg"];
  const word = fc.string({ unit: fc.constantFrom(...letters), minLength: 3, maxLength: 3 });
  const counts = fc.dictionary(word, fc.oneof(fc.nat(3), fc.nat(1e9)), {
    maxKeys: 20,
    size: "max",
  });
  return fc.assert(
    fc.asyncProperty(counts, fc.integer({ min: 1, max: 3 }), async (given, lives) => {
      const weights = { ...given, abc: 1 };
      const rules = { letters, weightOf: (each) => weights[each], memo: new Map() };
      expect(await weightWon(optimal, true, weights, lives)).toBe(
        mostWon(Object.keys(weights), lives, rules),
      );
    }),
    { numRuns: 50 },
  );
});

test.each([lookahead, optimal])("$name heeds weights only when it is told to", async (strategy) => {
  const weights = { bat: 1, bad: 1, bag: 1, owl: 90 };
  expect(await weightWon(strategy, false, weights, 1)).toBe(1);
  expect(await weightWon(strategy, true, weights, 1)).toBe(90);
});

test("beats pattern where the commonest letter is a trap", async () => {
  const options = { words: ["abc", "abd", "aef", "egh"], lives: 1 };
  expect([await winsOf("optimal", options), await winsOf("pattern", options)]).toEqual([2, 1]);
});

test("its memo forgets, but never answers wrongly", () => {
  const memo = new Memo(2, 0);
  const keys = Array.from({ length: 20_000 }, (_, at) => [1 + (at % 7), Int32Array.of(at % 3, at)]);
  for (const [at, [tag, masks]] of keys.entries()) memo.set(tag, masks, 0, at + 1, at % 50);
  const answers = keys.map(([tag, masks]) => memo.get(tag, masks, 0));
  expect(answers.every((value, at) => value === 0 || value === at + 1)).toBe(true);
  expect(answers.filter(Boolean).length).toBeGreaterThan(3000);
  expect(answers).toContain(0);
});
