import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { evaluate, formatReport } from "../../src/index.js";
import { compareRuns } from "../../src/saved/compare.js";
import frequency from "../../strategies/frequency.js";
import { workspace } from "../support/cli.js";
import { someWords } from "../support/words.js";

const { path } = workspace();
const words = someWords(100);
const flat = (text) => text.replace(/\s+/g, " ");

test("secrets are called unknown only where we can see what each strategy learned from", async () => {
  const options = { words, holdout: 0.5, out: path("run"), force: true };
  const builtIn = await evaluate({ ...options, strategies: ["mine=pattern"] });
  expect(formatReport(builtIn)).toMatch(/0 of \d+ secrets are known/);
  const played = await evaluate({ ...options, strategies: ["pattern", frequency] });
  for (const report of [played, await compareRuns([path("run")])]) {
    const rows = parse(formatReport(report, "csv"), { columns: true });
    expect(Object.fromEntries(rows.map((row) => [row.strategy, row.overlapVerified]))).toEqual({
      pattern: "true",
      frequency: "false",
    });
    for (const format of ["table", "markdown", "html"]) {
      const text = flat(formatReport(report, format));
      expect(text).toMatch(/among the words that we gave\. We cannot tell what else frequency/);
      expect(text).not.toContain("secrets are known");
    }
  }
});

test("the notes on a list are in the report, and in that of its saved run", async () => {
  const played = await evaluate({ words: ["toad", "Toad", "1984"], out: path("noted") });
  for (const { notes } of [played, await compareRuns([path("noted")])])
    expect(notes[0]).toMatch(/duplicate.*1984/);
});
