import fc from "fast-check";
import { expect, test } from "vitest";
import { evaluate } from "../../src/index.js";
import { Blender } from "../../strategies/blend/blender.js";
import blend from "../../strategies/blend/index.js";
import { Rollout } from "../../strategies/blend/rollout.js";
import { WordWeights } from "../../strategies/blend/word-weights.js";
import { lists } from "../support/arbitraries.js";
import { patternOf } from "../support/reference.js";
import { contextFor, STEMS } from "../support/strategy-context.js";

test.each([
  ["a suffix", (stem) => `${stem}ox`, "zyq"],
  ["a prefix", (stem) => `ox${stem}`, "zyq"],
])("gives a known stem %s that others take", (_, derive, stem) => {
  const { context, view } = contextFor([...STEMS, ...STEMS.map(derive), stem]);
  const position = view(patternOf(derive(stem), "oxy"), "oxy");
  const best = new Blender(context, { known: 0 }).predict(position).slice(0, 2);
  expect(best.map(({ letter }) => letter).sort()).toEqual(["q", "z"]);
});

test("the option known sets how likely it takes the candidates to be", () => {
  const { context, view } = contextFor(["cat", "bog", "dog", "hog", "fig"]);
  const chances = [0, 0.1, 0.5, 1].map(
    (known) =>
      new Blender(context, { known }).predict(view("_at", "at")).find((p) => p.letter === "c")
        .chance,
  );
  expect(chances).toEqual([...new Set(chances)].sort((a, b) => a - b));
  expect([chances[0], chances[3]]).toEqual([expect.closeTo(0, 9), expect.closeTo(1, 9)]);
});

test("plays legally in any alphabet, and its guess never depends on earlier games", () =>
  fc.assert(
    fc.asyncProperty(lists, async ({ secrets, known }) => {
      const report = await evaluate({
        strategies: [blend],
        words: secrets.slice(0, 3),
        known,
        lives: 3,
      });
      expect([report.notes, report.results[0].forfeitExamples]).toEqual([[], []]);
    }),
    { numRuns: 5 },
  ));

test.each(["-0.1", "1.5"])("refuses known=%s", (share) =>
  expect(evaluate({ strategies: [`blend:known=${share}`], words: ["cat"] })).rejects.toThrow(
    /a share from 0 to 1/,
  ),
);

test("a rollout sees that the commonest letter is a trap", () => {
  const weights = new WordWeights(3, 0);
  for (const word of ["012", "013", "045", "467"]) weights.add(Uint8Array.from(word), 0, 1);
  const rollout = new Rollout(weights, 0, [0, 1, 2, 3, 4, 5, 6, 7]);
  expect([rollout.lostAfter(0, 1), rollout.lostAfter(4, 1)]).toEqual([3, 2]);
});
