import { describe, expect, test } from "vitest";
import { evaluate, HangmanError, playGame } from "../../src/index.js";
import { signTest, wilsonInterval } from "../../src/results/statistics.js";
import { playAll } from "../support/games.js";
import { resultOf, withoutTiming } from "../support/reports.js";
import { someWords } from "../support/words.js";

const words = someWords(1500);
const inOrder = (name, letters) => ({
  name,
  deterministic: true,
  create: () => ({ guess: ({ guessed }) => letters[guessed.length] }),
});

test("every figure of a small run", async () => {
  const report = await evaluate({
    strategies: [inOrder("abc", "abcd"), inOrder("clumsy", "aa")],
    words: ["a", "ab", "ac", "zzz"],
    lives: 2,
  });
  expect(report.results).toMatchObject([
    {
      strategy: "abc",
      rank: 1,
      games: 4,
      wins: 3,
      losses: 1,
      forfeits: 0,
      winRate: 0.75,
      meanGuessesToWin: 2,
      meanMisses: 0.75,
      gamesByMisses: [2, 1, 1],
      winsByGuesses: [0, 1, 1, 1],
      byLength: [
        { length: 1, games: 1, wins: 1 },
        { length: 2, games: 2, wins: 2 },
        { length: 3, games: 1, wins: 0 },
      ],
      hardestWords: ["zzz", "ac", "a", "ab"],
    },
    {
      strategy: "clumsy",
      rank: 1,
      wins: 1,
      losses: 0,
      forfeits: 3,
      forfeitsByReason: { repeated: 3 },
      meanMisses: 1.5,
    },
  ]);
  expect(report.comparisons).toMatchObject([
    {
      a: "abc",
      b: "clumsy",
      onlyA: 2,
      onlyB: 0,
      pValue: 0.5,
      difference: 0.5,
      wordsOnlyA: ["ab", "ac"],
    },
  ]);
});

test("results are equal on 1, 2 and 3 threads", async () => {
  const [one, ...others] = await Promise.all(
    [1, 2, 3].map((threads) =>
      playAll({ strategies: ["random", "frequency", "entropy"], words, trials: 3, threads }),
    ),
  );
  expect(one.report.results.map(({ strategy, rank }) => [rank, strategy])).toEqual([
    [1, "entropy"],
    [2, "frequency"],
    [3, "random"],
  ]);
  for (const other of others) {
    expect(other.games).toEqual(one.games);
    expect(withoutTiming(other.report)).toEqual(withoutTiming(one.report));
  }
});

test("a run long enough for a pool gives what one thread gives", async () => {
  const run = { strategies: ["random"], words: "common", trials: 8 };
  expect(withoutTiming(await evaluate(run))).toEqual(
    withoutTiming(await evaluate({ ...run, threads: 1 })),
  );
});

describe("a game's randomness", () => {
  test("depends only on the seed, the word and the trial", async () => {
    const { games } = await playAll({
      strategies: ["frequency", "random"],
      words,
      games: 3,
      trials: 2,
      seed: 9,
    });
    const randoms = games.filter(({ strategy }) => strategy === "random");
    expect(new Set(randoms.map(({ guesses }) => guesses)).size).toBe(6);
    for (const game of randoms) {
      const again = { strategy: "random", word: game.word, known: ["other"], trial: game.trial };
      expect(await playGame({ ...again, seed: 9 })).toEqual(game);
      expect(await playGame({ ...again, seed: 9 + 2 ** 32 })).not.toEqual(game);
    }
  });

  test("stays the same from release to release, so that saved runs resume", async () => {
    const { games } = await playAll({
      strategies: ["random"],
      words: Array.from("abcdefghij", (letter) => `to${letter}d`),
      holdout: 0.5,
      games: 2,
    });
    expect(games.map(({ word, guesses }) => `${word} ${guesses}`)).toMatchInlineSnapshot(`
      [
        "tobd yurscg",
        "tojd rsiodbjhx",
      ]
    `);
  });

  test("is uniform", async () => {
    // With two letters to find and six lives, both must come within the first 7 of 26.
    const { results } = await evaluate({ strategies: ["random"], words: ["ab"], trials: 40_000 });
    expect(Math.abs(results[0].winRate - (7 * 6) / (26 * 25))).toBeLessThan(0.004);
  });
});

test("intervals and tests count words, never trials", async () => {
  const report = await evaluate({
    strategies: ["random", "frequency"],
    words,
    trials: 5,
    lives: 15,
  });
  const random = resultOf(report, "random");
  const [{ onlyA, onlyB, pValue }] = report.comparisons;
  expect([random.games, resultOf(report, "frequency").games]).toEqual([
    5 * words.length,
    words.length,
  ]);
  expect(random.winRateInterval).toEqual(wilsonInterval(random.winRate, words.length));
  expect(onlyA + onlyB).toBeLessThanOrEqual(words.length);
  expect(pValue).toBe(signTest(onlyA, onlyB));
});

test("progress rises to its total", async () => {
  const seen = [];
  await evaluate({ words, trials: 2, onProgress: (progress) => seen.push(progress) });
  expect(seen.map(({ done }) => done)).toEqual(seen.map(({ done }) => done).sort((a, b) => a - b));
  expect(seen.at(-1)).toEqual({
    done: 4 * words.length,
    total: 4 * words.length,
    strategy: "pattern",
  });
});

test.each([
  ["a search in a worker", "optimal"],
  [
    "a promise that never settles",
    { name: "stuck", create: () => ({ guess: () => new Promise(() => {}) }) },
  ],
])("a signal stops %s", async (_, strategy) => {
  await expect(
    evaluate({ strategies: [strategy], length: 5, signal: AbortSignal.timeout(500) }),
  ).rejects.toMatchObject({ name: "TimeoutError" });
});

test.each([
  [{ lives: 1.5 }, "BAD_OPTION"],
  [{ strategies: [] }, "BAD_OPTION"],
  [{ words: [] }, "NO_WORDS"],
  [{ words: "nowhere.txt" }, "LIST_NOT_FOUND"],
  [{ strategies: ["nobody"] }, "UNKNOWN_STRATEGY"],
  [{ strategies: [{ name: "empty" }], words }, "BAD_STRATEGY"],
  [
    {
      strategies: [{ name: "both", deterministic: true, create: () => ({ newGame() {} }) }],
      words,
    },
    "BAD_STRATEGY",
  ],
])("bad input rejects with a code: %#", async (options, code) => {
  const error = await evaluate(options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(HangmanError);
  expect(error.code).toBe(code);
});

test("a strategy that is still starting is told when the run is stopped", async () => {
  const stop = new AbortController();
  let own = null;
  function create({ signal }) {
    own = signal;
    stop.abort();
    return new Promise(() => {});
  }
  const options = { strategies: [{ name: "slow", create }], words: ["cat"], signal: stop.signal };
  await expect(evaluate(options)).rejects.toMatchObject({ name: "AbortError" });
  expect(own.aborted).toBe(true);
});
