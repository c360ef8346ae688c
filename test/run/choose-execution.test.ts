import { expect, test } from "vitest";
import { chooseExecution } from "../../src/run/choose-execution.js";

const ONE_ROUND = { first: Infinity };
const thenTheRest = (first) => ({ first, growth: Infinity });
const doubling = (first) => ({ first, growth: 2 });
const deterministic = true;
const quick = true;

// biome-ignore format: a table
test.each([
  // The kind of strategy, its traits, the settings; then how, workers, concurrency and rounds.
  ["built-in", { deterministic, quick }, {}, "walk", 4, 4, ONE_ROUND],
  ["built-in", { deterministic, quick }, { words: 2e6 }, "walk", 4, 4, thenTheRest(100)],
  ["built-in", { deterministic, quick }, { words: 5000 }, "walk", 1, 1, ONE_ROUND],
  ["built-in", { deterministic, quick }, { threads: 1 }, "walk", 1, 1, ONE_ROUND],
  ["built-in", { quick }, { words: 100, trials: 100 }, "loop", 4, 4, thenTheRest(100)],
  ["built-in", { deterministic }, { words: 10 }, "walk", 4, 4, thenTheRest(100)],
  ["built-in", { deterministic }, { concurrency: 50 }, "walk", 4, 4, thenTheRest(100)],
  ["built-in", { deterministic }, { concurrency: 2 }, "walk", 2, 2, thenTheRest(100)],
  ["built-in", { concurrency: 8 }, {}, "loop", 1, 8, doubling(160)],
  ["module", {}, {}, "loop", 4, 4, doubling(80)],
  ["module", { deterministic }, {}, "walk", 4, 4, doubling(4)],
  ["module", { deterministic }, { seemsQuick: true }, "walk", 4, 4, thenTheRest(100)],
  ["module", { deterministic }, { seemsQuick: true, words: 99 }, "walk", 4, 4, doubling(4)],
  ["module", { deterministic, quick }, {}, "walk", 4, 4, ONE_ROUND],
  ["module", { deterministic, concurrency: 32 }, {}, "walk", 4, 32, doubling(32)],
  ["module", { concurrency: 32 }, { concurrency: 1 }, "loop", 1, 1, doubling(20)],
  ["bot", {}, {}, "loop", 4, 4, doubling(80)],
  ["bot", {}, { concurrency: 9 }, "loop", 9, 9, doubling(180)],
  ["bot", { batches: true }, { concurrency: 9 }, "loop", 4, 9, doubling(180)],
  ["object", { deterministic }, {}, "walk", 1, 1, doubling(1)],
  ["object", {}, { concurrency: 3 }, "loop", 1, 3, doubling(60)],
])("%s with %j and %j", (kind, traits, chosen, method, workers, concurrency, rounds) => {
  const { words = 100_000, seemsQuick, ...limits } = { threads: 4, concurrency: null, trials: 1, ...chosen };
  expect(chooseExecution({ kind }, traits, limits, words, seemsQuick)).toMatchObject({
    method, workers, concurrency, rounds, trials: limits.trials,
  });
});

test("a deterministic strategy plays one trial", () => {
  const limits = { threads: 1, concurrency: null, trials: 5 };
  expect(chooseExecution({ kind: "bot" }, { deterministic }, limits, 9).trials).toBe(1);
});
