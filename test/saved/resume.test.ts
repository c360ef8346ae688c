import { readFileSync } from "node:fs";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { evaluate } from "../../src/index.js";
import frequency from "../../strategies/frequency.js";
import random from "../../strategies/random.js";
import { workspace } from "../support/cli.js";
import { resultOf, withoutTiming } from "../support/reports.js";
import { someWords } from "../support/words.js";

const { json, write, read, path, refuses } = workspace();
const words = someWords(300);
write("list.txt", words);

const BENCH = [
  "bench",
  "random",
  "steady=frequency",
  "pattern",
  "--words",
  "list.txt",
  "--trials",
  "2",
];
const gamesIn = (file) => read(file).trim().split("\n").slice(1).sort();
let whole = {};

beforeAll(async () => {
  whole = withoutTiming(await json([...BENCH, "--out", "whole.jsonl"]));
});

async function expectResumeToEqualWhole(file) {
  expect(withoutTiming(await json([...BENCH, "--out", file, "--resume"]))).toEqual(whole);
  expect(gamesIn(file)).toEqual(gamesIn("whole.jsonl"));
}

test("the file has a header and a line a game, and gives the whole report again", async () => {
  expect(read("whole.jsonl")).toMatch(/^\{"format":"hangman-run","version":1,/);
  expect(gamesIn("whole.jsonl")).toHaveLength(4 * words.length);
  expect(gamesIn("whole.jsonl")[0]).toMatch(
    /^\{"strategy":"pattern","word":"\w+","trial":0,"outcome":"won","guesses":"\w+","misses":\d,"place":\d+\}$/,
  );
  expect(withoutTiming(await json(["compare", "whole.jsonl"]))).toEqual(whole);
});

describe("resuming", () => {
  test("works from a file cut at any byte", async () => {
    const options = {
      strategies: [random, frequency],
      words: ["été", "yo-yo", "ab", "ба"],
      trials: 2,
      out: path("cut.jsonl"),
    };
    const report = withoutTiming(await evaluate(options));
    const bytes = readFileSync(options.out);
    const games = gamesIn("cut.jsonl");
    const lineEnds = [...bytes.keys()]
      .filter((at) => bytes[at] === 10)
      .flatMap((at) => [[at], [at + 1]]);
    await fc.assert(
      fc.asyncProperty(fc.nat(bytes.length), async (size) => {
        write("cut.jsonl", bytes.subarray(0, size));
        expect(withoutTiming(await evaluate({ ...options, resume: true }))).toEqual(report);
        expect(gamesIn("cut.jsonl")).toEqual(games);
      }),
      { examples: lineEnds },
    );
  });

  test("plays abandoned games again", async () => {
    const abandon = (line) =>
      JSON.stringify({
        ...JSON.parse(line),
        outcome: "forfeit",
        guesses: "",
        misses: 6,
        reason: "abandoned",
        error: "",
      });
    write(
      "abandoned.jsonl",
      read("whole.jsonl").replace(/^\{"strategy":"steady","word":"s.*$/gm, abandon),
    );
    expect(resultOf(await json(["compare", "abandoned.jsonl"]), "steady").forfeits).toBeGreaterThan(
      0,
    );
    await expectResumeToEqualWhole("abandoned.jsonl");
  });

  test.each([
    [["--seed", "2"], /--seed: 1 in the file, 2 now/],
    [["--lives", "7"], /--lives: 6 in the file, 7 now/],
    [["--word-guesses"], /--word-guesses: not set in the file, set now/],
    [["--known", "common"], /--known: list\.txt/],
    [["--shard", "1/2"], /--shard/],
    [["frequency"], /the strategies/],
  ])("refuses a different run, and leaves the file alone: %j", async (change, message) => {
    const before = read("whole.jsonl");
    await refuses([...BENCH, ...change, "--out", "whole.jsonl", "--resume"], message);
    expect(read("whole.jsonl")).toBe(before);
  });
});

test.each([
  [["--out", "whole.jsonl"], /exists.*--resume.*--force/],
  [["--out", "no/folder.jsonl"], /no such file or folder/],
  [["--out", "list.txt", "--force"], /this run reads that file/],
  [["--out", "whole.jsonl", "--force", "--length", "60"], /no words/],
])("nothing is lost to %j", async (flags, message) => {
  const before = [read("whole.jsonl"), read("list.txt")];
  await refuses([...BENCH, ...flags], message);
  expect([read("whole.jsonl"), read("list.txt")]).toEqual(before);
});
