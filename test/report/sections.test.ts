import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { evaluate, formatReport } from "../../src/index.js";
import { compareRuns } from "../../src/saved/compare.js";
import frequency from "../../strategies/frequency.js";
import pattern from "../../strategies/pattern.js";
import { workspace } from "../support/cli.js";
import { singleSpaced } from "../support/reports.js";
import { someWords } from "../support/words.js";

const { path, write } = workspace();
const words = write("words.txt", someWords(60));
const DOCUMENTS = ["markdown", "html"];
const FORMATS = ["table", ...DOCUMENTS];
const textOf = (report, format) =>
  singleSpaced(formatReport(report, format, { details: true }).replace(/<[^<>]*>|\\/g, ""));

async function save(name, options) {
  await evaluate({ words, out: path(name), force: true, ...options });
  return path(name);
}

describe("a difference", () => {
  test.each([
    [{}, true],
    [{ length: [6, 9] }, true],
    [{ holdout: 0.5 }, true],
    [{ games: 1000 }, true],
    [{ strategies: ["pattern", frequency] }, true],
    [{ strategies: ["pattern", { ...frequency, deterministic: false }] }, false],
    [{ games: 30 }, false],
    [{ shard: "1/2" }, false],
    [{ strategies: ["pattern", "random"] }, false],
  ])("with %j is exact: %s", async (options, exact) => {
    const all = { words, strategies: ["pattern", "f=frequency"], ...options };
    const saved = await compareRuns([await save("exact", all)]);
    for (const report of [await evaluate(all), saved]) {
      expect(report.comparisons).toMatchObject([{ exact }]);
      expect(formatReport(report).includes("exactly")).toBe(exact);
    }
  });

  test("that is exact is given in words, and never asks for more games", async () => {
    const report = await evaluate({ words, strategies: ["pattern", "frequency"] });
    const open = { ...report.comparisons[0], onlyA: 5, onlyB: 2, adjustedPValue: 0.4 };
    const lead = report.results[0].wins - report.results[1].wins;
    for (const format of FORMATS) {
      expect(textOf(report, format)).toContain(
        `exactly ${lead} more of these ${report.settings.secrets} words. Its lead should hold`,
      );
      const text = textOf({ ...report, comparisons: [open] }, format);
      expect(text).toMatch(/best on these words.*exactly 3 more .* may not hold on other such/);
      expect(text).not.toContain("would settle");
    }
    const many = formatReport({ ...report, comparisons: [open, open, open, open] });
    expect(many).toMatch(/\d\* .* may not hold\n\* Exact for these words/);
  });
});

test.each(DOCUMENTS)(
  "%s says what the strategies, the terms and the version are",
  async (format) => {
    const file = await save("described", {
      strategies: ["pattern", "a=frequency", { ...frequency, name: "b" }],
    });
    const text = textOf(await compareRuns([file]), format);
    expect(text).toContain(`pattern: ${pattern.description}`);
    expect(text).toContain(`a, b: ${frequency.description}`);
    expect(text).toMatch(/Secrets are the words.*Known words are.*Overlap says/);
    expect(text).toContain(`hangman-arena ${JSON.parse(readFileSync("package.json")).version}`);
    expect(text.match(/95%: /g)).toHaveLength(3);
  },
);

test("there is one command for each set of settings, and no doubt about it", async () => {
  const files = [
    await save("one", { strategies: ["pattern"] }),
    await save("two", { strategies: ["frequency"] }),
    await save("three", { strategies: ["random"], seed: 2 }),
  ];
  const report = await compareRuns(files);
  expect(report.commands).toEqual([
    expect.stringMatching(/^hangman bench pattern frequency --words \S+$/),
    expect.stringMatching(/^hangman bench random --words \S+ --seed 2$/),
  ]);
  for (const format of DOCUMENTS) {
    for (const command of report.commands) expect(textOf(report, format)).toContain(command);
    expect(textOf(report, format)).not.toContain("may not all come");
  }
});

test("a doubt, and a note that strategies share, are each given once", async () => {
  const strategies = ["a", "b", "c"].map((name) => ({ ...frequency, name }));
  const notes = ["a: It read x.pkl", "b: It read x.pkl", "c: It read y.pkl"].map(
    (fact) => `${fact}, so we cannot tell whether it has seen these words.`,
  );
  const report = { ...(await evaluate({ words, strategies, holdout: 0.5 })), notes };
  for (const text of [formatReport(report), ...FORMATS.map((it) => textOf(report, it))]) {
    expect(text.match(/cannot\s+tell/g)).toHaveLength(1);
    expect(text).toMatch(/a, b: It read x\.pkl\..*c: It read y\.pkl\./s);
  }
});
