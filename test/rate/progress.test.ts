import { expect, test } from "vitest";
import { progressReporter } from "../../src/rate/progress.js";

test("without a terminal, a long list shows progress in lines and a short one none", () => {
  const linesFor = (total) => {
    const lines = [];
    const show = progressReporter(undefined, (line) => lines.push(line));
    for (let done = 0; done <= total; done += total / 100) show(done, total);
    return lines;
  };
  expect(linesFor(40_000)).toEqual([]);
  expect(linesFor(1e6)).toHaveLength(10);
  expect(linesFor(1e6)[2]).toBe("Played 300,000 of 1,000,000 games, round 1.");
});
