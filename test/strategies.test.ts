import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { evaluate } from "../src/index.js";
import entropy from "../strategies/entropy.js";
import lookahead from "../strategies/lookahead.js";
import { CharacterModel } from "../strategies/ngram/model.js";
import optimal from "../strategies/optimal.js";
import { Memo } from "../strategies/search/memo.js";
import { lists } from "./support/arbitraries.js";
import { resultOf, someWords } from "./support/cli.js";
import { playAll } from "./support/games.js";
import { alphabetOf, candidatesOf, groupsOf, patternOf } from "./support/reference.js";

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

describe("optimal", () => {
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
    const keys = Array.from({ length: 20_000 }, (_, at) => [
      1 + (at % 7),
      Int32Array.of(at % 3, at),
    ]);
    for (const [at, [tag, masks]] of keys.entries()) memo.set(tag, masks, 0, at + 1, at % 50);
    const answers = keys.map(([tag, masks]) => memo.get(tag, masks, 0));
    expect(answers.every((value, at) => value === 0 || value === at + 1)).toBe(true);
    expect(answers.filter(Boolean).length).toBeGreaterThan(3000);
    expect(answers).toContain(0);
  });
});

test("lookahead is pattern at width 1, and wins more as it widens", async () => {
  const report = await evaluate({
    strategies: ["pattern", "lookahead:width=1", "lookahead", "optimal"],
    words: "common",
    length: 3,
    lives: 4,
  });
  const [pattern, narrow, usual, best] = [
    "pattern",
    "lookahead:width=1",
    "lookahead",
    "optimal",
  ].map((name) => resultOf(report, name));
  expect(narrow.winsByGuesses).toEqual(pattern.winsByGuesses);
  expect(usual.wins).toBeGreaterThan(pattern.wins);
  expect(best.wins).toBeGreaterThanOrEqual(usual.wins);
});

test("entropy guesses a letter whose answer tells the most", async () => {
  const words = someWords(3000).filter((word) => word.length === 5);
  const { games } = await playAll({ strategies: [entropy], words, games: 20 });
  for (const { word, guesses } of games) {
    Array.from(guesses).forEach((guess, turn) => {
      const guessed = guesses.slice(0, turn);
      const candidates = candidatesOf(words, patternOf(word, guessed), guessed);
      const shares = (letter) =>
        groupsOf(candidates, letter).map((group) => group.length / candidates.length);
      const bits = (letter) =>
        shares(letter).reduce(
          (sum, share) => (share > 0 ? sum - share * Math.log2(share) : sum),
          0,
        );
      expect(bits(guess)).toBeCloseTo(Math.max(...alphabetOf(words).map(bits)), 9);
    });
  }
});

describe("ngram", () => {
  test("its model's chances add up to 1 in every context", () => {
    fc.assert(
      fc.property(lists, fc.integer({ min: 1, max: 7 }), ({ known, secrets }, order) => {
        const model = new CharacterModel(known, alphabetOf([...known, ...secrets]), order);
        const symbols = [...Array(model.symbols.count).keys()];
        let row = model.start();
        for (const character of secrets.at(-1)) {
          const chances = symbols.map((symbol) => model.chances[model.cell(row, symbol)]);
          expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 4);
          row = model.next(model.cell(row, model.symbols.of(character)));
        }
      }),
    );
  });

  test("wins most words that it does not know, and lifts the strategies that fall back on it", async () => {
    const report = await evaluate({
      strategies: ["ngram", "entropy", "pattern"],
      words: "common",
      holdout: 0.1,
      games: 200,
    });
    expect(resultOf(report, "ngram").winRate).toBeGreaterThan(0.7);
    expect(resultOf(report, "entropy").winRate).toBeGreaterThan(
      2 * resultOf(report, "pattern").winRate,
    );
  });
});

test("the strong strategies play legally and deterministically in any alphabet", () =>
  fc.assert(
    fc.asyncProperty(lists, async ({ secrets, known }) => {
      const report = await evaluate({
        strategies: [entropy, lookahead],
        words: secrets.slice(0, 3),
        known,
        lives: 4,
      });
      expect([
        report.notes,
        report.results.flatMap(({ forfeitExamples }) => forfeitExamples),
      ]).toEqual([[], []]);
    }),
    { numRuns: 15 },
  ));
