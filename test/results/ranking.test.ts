import { describe, expect, test } from "vitest";
import { evaluate } from "../../src/index.js";
import { holmAdjusted } from "../../src/results/statistics.js";
import { workspace } from "../support/cli.js";
import { withoutTiming } from "../support/reports.js";
import { someWords } from "../support/words.js";

const { json, write, refuses } = workspace();
const words = someWords(300);
write("list.txt", words);
write("broken.mjs", "export default {");

describe("--baseline", () => {
  const strategies = ["random", "frequency", "pattern-filtered", "entropy"];

  test("corrects only its own comparisons, and leaves the ranks alone", async () => {
    const all = await evaluate({ strategies, words });
    const { baseline, comparisons, results } = await evaluate({
      strategies,
      words,
      baseline: "pattern-filtered",
    });
    expect({ baseline, results }).toEqual({ baseline: "pattern", results: all.results });
    expect(comparisons.map(({ a, b }) => [a, b].includes("pattern"))).toEqual([true, true, true]);
    expect(comparisons.map(({ adjustedPValue }) => adjustedPValue)).toEqual(
      holmAdjusted(comparisons.map(({ pValue }) => pValue)),
    );
  });

  test("gives one report in bench and compare, over several trials", async () => {
    const flags = ["--baseline", "frequency"];
    const played = await json([
      "bench",
      ...strategies,
      "broken.mjs",
      "--words",
      "list.txt",
      "--trials",
      "7",
      "--lives",
      "15",
      "--out",
      "all.jsonl",
      ...flags,
    ]);
    expect(withoutTiming(await json(["compare", "all.jsonl", ...flags]))).toEqual(
      withoutTiming(played),
    );
  });

  test("must name a strategy", () =>
    refuses(["bench", "--baseline", "mine"], /"mine".* none.*"random", "frequency", "pattern"/));
});

// The sign test's p-values for these lie just on either side of 0.05.
test.each([
  [13, 4, 0.049, [1, 2]],
  [19, 8, 0.0522, [1, 1]],
])("%i words against %i, at p = %d, give the ranks %j", async (onlyA, onlyB, pValue, ranks) => {
  const always = (letter) => ({ name: letter, create: () => ({ guess: () => letter }) });
  const repeated = (letter, count) =>
    Array.from({ length: count }, (_, at) => letter.repeat(at + 1));
  const { results, comparisons } = await evaluate({
    strategies: [always("a"), always("b")],
    words: [...repeated("a", onlyA), ...repeated("b", onlyB)],
    lives: 1,
  });
  expect(comparisons).toMatchObject([{ onlyA, onlyB, adjustedPValue: expect.closeTo(pValue, 3) }]);
  expect(results.map(({ rank }) => rank)).toEqual(ranks);
});
