import { expect, test } from "vitest";
import { evaluate, formatReport } from "../../src/index.js";
import { workspace } from "../support/cli.js";
import { withoutTiming } from "../support/reports.js";
import { someWords } from "../support/words.js";

const { run, json, write, refuses } = workspace();
const list = write("list.txt", someWords(800));
write("empty.txt", "");

test("the default benchmark ranks three strategies, in 80 columns and without colour", async () => {
  const { status, stdout, stderr } = await run(["bench"], "", { CI: "true", FORCE_COLOR: "1" });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(/1 {2}pattern .*\n +2 {2}frequency .*\n +3 {2}random/);
  expect(stdout).toMatch(/pattern wins \d+\.\d points more than frequency/);
  expect(Math.max(...stdout.split("\n").map((line) => line.length))).toBeLessThanOrEqual(80);
  expect(stdout).not.toContain("\x1b");
});

test("the command prints what the library returns", async () => {
  const flags = [
    "--words",
    list,
    "--lives",
    "8",
    "--seed",
    "3",
    "--length",
    "5-9",
    "--trials",
    "2",
  ];
  const report = await evaluate({ words: list, lives: 8, seed: 3, length: [5, 9], trials: 2 });
  expect(withoutTiming(await json(["bench", ...flags]))).toEqual(withoutTiming(report));
  expect((await run(["bench", ...flags])).stdout).toBe(formatReport(report));
});

test.each([
  ["bench --words nowhere.txt", /nowhere\.txt.*no such file.*path/],
  ["bench --words englsh", /Did you mean "english"/],
  ["bench --words empty.txt", /empty\.txt.*no words/],
  ["bench --words .", /is a folder/],
  ["bench patern", /Did you mean "pattern"/],
  ["bench ./gone.ts", /no strategy file/],
  ["bench pattern:depth=2", /no option "depth"/],
  ["bench lookahead:width=0", /width takes a whole number from 1/],
  ["bench ngram:order=six", /order takes a number/],
  ["bench --lives 0", /--lives.*whole number.* 1 to 255/],
  ["bench --lives 256", /--lives takes/],
  ["bench --threads two", /--threads.*a number/],
  ["bench --games 0", /--games takes/],
  ["bench --holdout 1", /--holdout takes a share/],
  ["bench --length 8-4", /--length takes/],
  ["bench --length 60", /no words.*length 60/],
  ["bench --shard 4/3", /--shard takes/],
  ["bench --holdout 0.1 --known common", /--holdout.*--known/],
  ["bench --format xml", /table, json, csv/],
  ["bench --per-game --format html", /--per-game.*CSV/],
  ["bench --resume", /needs a file/],
  ["bnech", /Did you mean bench/],
])("%s is refused with its cause", (line, message) => refuses(line.split(" "), message));

test("--out warns when it is named like a report", async () => {
  const { stderr } = await run(["bench", "--words", "list.txt", "--out", "report.HTML"]);
  expect(stderr).toMatch(/JSON Lines.*--format html/);
});
