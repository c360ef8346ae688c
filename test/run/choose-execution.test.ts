import { expect, test } from "vitest";
import { chooseExecution } from "../../src/run/choose-execution.js";

const ONE_ROUND = { first: Infinity };
const thenTheRest = (first) => ({ first, growth: Infinity });
const doubling = (first) => ({ first, growth: 2 });
const deterministic = true;

// biome-ignore format: a table
test.each([
  // The strategy, its traits, the settings; then where, how, workers, concurrency and rounds.
  ["built-in pattern", { deterministic }, {}, "shared pool", "walk", 4, 4, ONE_ROUND],
  ["built-in pattern", { deterministic }, { words: 2e6 }, "shared pool", "walk", 4, 4, thenTheRest(1000)],
  ["built-in pattern", { deterministic }, { words: 5000 }, "caller's thread", "walk", 1, 1, ONE_ROUND],
  ["built-in pattern", { deterministic }, { threads: 1 }, "caller's thread", "walk", 1, 1, ONE_ROUND],
  ["built-in random", {}, { words: 100, trials: 100 }, "shared pool", "loop", 4, 4, thenTheRest(1000)],
  ["built-in entropy", { deterministic }, {}, "shared pool", "walk", 4, 4, thenTheRest(100)],
  ["built-in blend", { deterministic }, { words: 10 }, "shared pool", "walk", 4, 4, thenTheRest(1000)],
  ["built-in blend", { deterministic }, { concurrency: 50 }, "shared pool", "walk", 4, 4, thenTheRest(1000)],
  ["built-in blend", { deterministic }, { concurrency: 2 }, "shared pool", "walk", 2, 2, thenTheRest(1000)],
  ["built-in llm", { concurrency: 8 }, {}, "caller's thread", "loop", 1, 8, doubling(160)],
  ["module pattern", {}, {}, "module process", "loop", 4, 4, doubling(80)],
  ["module mine", { deterministic }, {}, "module process", "walk", 4, 4, doubling(4)],
  ["module mine", { deterministic, isQuick: true }, {}, "module process", "walk", 4, 4, thenTheRest(64)],
  ["module mine", { deterministic, isQuick: true }, { words: 99 }, "module process", "walk", 4, 4, doubling(4)],
  ["module mine", { deterministic, concurrency: 32 }, {}, "module process", "walk", 4, 32, doubling(32)],
  ["module mine", { concurrency: 32 }, { concurrency: 1 }, "module process", "loop", 1, 1, doubling(20)],
  ["bot mine", {}, {}, "bot processes", "loop", 4, 4, doubling(80)],
  ["bot mine", {}, { concurrency: 9 }, "bot processes", "loop", 9, 9, doubling(180)],
  ["bot mine", { batches: true }, { concurrency: 9 }, "bot processes", "loop", 4, 9, doubling(180)],
  ["object mine", { deterministic }, {}, "caller's thread", "walk", 1, 1, doubling(1)],
  ["object mine", {}, { concurrency: 3 }, "caller's thread", "loop", 1, 3, doubling(60)],
])("%s with %j and %j", (strategy, traits, chosen, location, method, workers, concurrency, rounds) => {
  const [kind, name] = strategy.split(" ");
  const { words = 100_000, ...limits } = { threads: 4, concurrency: null, trials: 1, ...chosen };
  expect(chooseExecution({ kind, name }, limits, words, traits)).toMatchObject({
    location, method, workers, concurrency, rounds, trials: limits.trials,
  });
});

test("a deterministic strategy plays one trial", () => {
  const limits = { threads: 1, concurrency: null, trials: 5 };
  expect(chooseExecution({ kind: "bot", name: "b" }, limits, 9, { deterministic }).trials).toBe(1);
});
