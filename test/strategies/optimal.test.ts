import fc from "fast-check";
import { expect, test } from "vitest";
import { evaluate } from "../../src/index.js";
import optimal from "../../strategies/optimal.js";
import { Memo } from "../../strategies/search/memo.js";
import { groupsOf } from "../support/reference.js";

/** The most words that any guesser wins, by trying every letter everywhere. */
function bruteForce(words, lives, letters, memo = new Map()) {
  if (lives === 0 || words.length <= 1) return lives === 0 ? 0 : words.length;
  const key = `${words} ${lives}`;
  if (!memo.has(key)) {
    const outcomes = letters
      .map((letter) => groupsOf(words, letter))
      .filter((groups) => groups.every((group) => group.length < words.length))
      .map((groups) =>
        groups.reduce(
          (wins, group, at) =>
            wins + bruteForce(group, at === 0 ? lives - 1 : lives, letters, memo),
          0,
        ),
      );
    memo.set(key, Math.max(...outcomes));
  }
  return memo.get(key);
}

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
          bruteForce(words, lives, [...letters]),
        );
      },
    ),
  );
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
