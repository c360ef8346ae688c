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
    refuses(["bench", "--baseline", "mine"], /"mine" is none.*"random", "frequency", "pattern"/));
});
