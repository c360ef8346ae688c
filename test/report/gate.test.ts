// No verdict and no pass comes from runs that are not alike.

import { beforeAll, expect, test } from "vitest";
import { evaluate, formatReport } from "../../src/index.js";
import { gateFailures } from "../../src/report/gate.js";
import { compareRuns } from "../../src/saved/compare.js";
import frequency from "../../strategies/frequency.js";
import pattern from "../../strategies/pattern.js";
import { workspace } from "../support/cli.js";
import { singleSpaced } from "../support/reports.js";
import { someWords } from "../support/words.js";

const { path, read, write } = workspace();
const words = someWords(2000);
const compare = (...names) => compareRuns(names.map(path), undefined, 0);

const throwing = {
  name: "throwing",
  create(context) {
    const inner = pattern.create(context);
    let openings = 0;
    return {
      guess: (view) =>
        view.guessed === "" && ++openings === 9 ? null.property : inner.guess(view),
    };
  },
};

beforeAll(async () => {
  const runs = {
    base: {},
    same: {},
    shard: { shard: "1/4" },
    reseeded: { seed: 2 },
    fewer: { games: 150 },
    otherKnown: { known: ["zzz", "qqq"] },
    naming: { wordGuesses: true },
    weak: { strategies: [frequency] },
    throwing: { strategies: [throwing] },
    throwingToo: { strategies: [throwing] },
  };
  for (const [name, options] of Object.entries(runs))
    await evaluate({ strategies: [pattern], words, games: 200, out: path(name), ...options });
  write(
    "cut",
    read("same")
      .split("\n")
      .filter((line, at) => at === 0 || /"place":[12]\}/.test(line)),
  );
});

test.each([
  ["base same", []],
  ["weak base", []],
  ["throwing throwingToo", []],
  ["base cut", [/only part of its run/]],
  ["cut base", [/only part of its run/]],
  ["base shard", [/only part of its run/]],
  ["base reseeded", [/too few.*--seed/]],
  ["base fewer", [/did not play the same secrets/]],
  ["otherKnown base", [/they knew different words/]],
  ["base naming", [/only one of them could .*word/]],
  ["base throwing", [/threw or crashed in 1 game, and pattern in none/]],
])("--fail-if-worse on %s fails with %s", async (names, reasons) => {
  expect(gateFailures(await compare(...names.split(" ")))).toEqual(
    reasons.map((reason) => expect.stringMatching(reason)),
  );
});

test("a shard does not pass in bench either", async () => {
  const options = { strategies: [frequency, pattern], words, shard: "2/3", baseline: 0 };
  expect(gateFailures(await evaluate(options))).toHaveLength(2);
});

test("runs that share few words get no rank or verdict, and advice instead", async () => {
  const report = await compare("weak", "reseeded");
  expect([report.results.map(({ rank }) => rank), report.comparisons]).toEqual([[null, null], []]);
  for (const format of ["table", "markdown", "html"]) {
    const text = singleSpaced(formatReport(report, format));
    expect(text).toMatch(/only \d+ words in common.*the same --words, --seed/);
    expect(text).not.toMatch(/is best|points more|no clear winner|null/);
  }
});

test("where the known words differ, each row has its overlap and the verdict says so", async () => {
  const report = await compare("base", "otherKnown");
  expect(report.results.map(({ overlap }) => overlap)).toEqual([200, 0]);
  for (const format of ["table", "markdown", "html"]) {
    const text = singleSpaced(formatReport(report, format));
    expect(text).toMatch(/points more than .{1,120}but they knew different words/);
    expect(text).toMatch(/Overlap.{1,12}differs by strategy/);
  }
});
