import { beforeAll, describe, expect, test } from "vitest";
import { evaluate } from "../../src/index.js";
import { compareRuns } from "../../src/saved/compare.js";
import frequency from "../../strategies/frequency.js";
import random from "../../strategies/random.js";
import { workspace } from "../support/cli.js";
import { someWords } from "../support/words.js";

const { run, json, write, read, path, refuses } = workspace();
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

beforeAll(() => json([...BENCH, "--out", "whole.jsonl"]));

describe("compare", () => {
  const save = (name, options) =>
    evaluate({ strategies: [frequency], words, out: path(name), ...options }).then(() =>
      path(name),
    );

  test("says why a shard is not merged with another file", async () => {
    const first = await save("first.jsonl", { shard: "1/2" });
    const notesWith = async (name, options) =>
      (await compareRuns([first, await save(name, options)])).notes.join();
    expect(await notesWith("all.jsonl", {})).toMatch(/runs differ \(--shard: 1\/2/);
    expect(await notesWith("second.jsonl", { shard: "2/2", strategies: [random] })).toMatch(
      /runs differ \(the strategies/,
    );
  });

  test("pairs runs on the words that they share, and tells equal names apart", async () => {
    const old = await save("old.jsonl", { words: ["ab", "cd", "ef"], known: ["ab"], lives: 1 });
    const now = await save("new.jsonl", {
      words: ["ab", "cd", "gh", "ij"],
      known: ["cd"],
      lives: 1,
    });
    const { comparisons, notes } = await compareRuns([old, now]);
    expect(comparisons).toMatchObject([
      {
        a: `frequency (${old})`,
        b: `frequency (${now})`,
        words: 2,
        wordsOnlyA: ["ab"],
        wordsOnlyB: ["cd"],
      },
    ]);
    expect(notes.join("\n")).toMatch(
      /runs differ.*--known.*2 words that they share; 3 more are left out/s,
    );
    expect((await run(["compare", "old.jsonl", "new.jsonl", "--details"])).stdout).toContain(
      "Only frequency (new.jsonl) won (1): cd",
    );
  });

  test("says what cannot be compared, what is partial and what is repeated", async () => {
    const lines = read("whole.jsonl").split("\n");
    write("part.jsonl", `${[...lines.slice(0, 101), lines[5]].join("\n")}\n{"strat`);
    const { results, notes } = await compareRuns([
      path("part.jsonl"),
      await save("nine.jsonl", { lives: 9 }),
    ]);
    expect(results).toMatchObject([{ strategy: "random", games: 100 }]);
    expect(notes.join("\n")).toMatch(
      /left out: its games had 9 lives.*line 103 is cut short.*repeats 1 game.*random is partial.*steady is left out/s,
    );
  });

  test.each([
    ["no saved run", () => "toad\nfrog\n", /bad\.jsonl, line 1: this is not a saved run/],
    [
      "a newer version",
      (text) => text.replace('"version":1', '"version":2'),
      /line 1.*version 2.*Upgrade/,
    ],
    [
      "a damaged header",
      (text) => text.replace('"lives":6', '"lives":"six"'),
      /line 1: the header is damaged/,
    ],
    [
      "a damaged line",
      (text) => text.split("\n").with(4, '{"strategy":').join("\n"),
      /bad\.jsonl, line 5: this line is damaged/,
    ],
    ["two runs in one file", (text) => text + text, /a second run begins here/],
    [
      "an impossible game",
      (text) => text.replace('"misses":6', '"misses":60'),
      /bad\.jsonl, line \d+: this line is damaged/,
    ],
  ])("refuses %s", async (_, damage, message) => {
    write("bad.jsonl", damage(read("whole.jsonl")));
    await refuses(["compare", "bad.jsonl"], message);
  });

  test("points to bench when given strategies", () =>
    refuses(["compare", "pattern", "random"], /hangman bench pattern random/));

  test("prints the same CSV row a game as bench", async () => {
    const { stdout } = await run(["compare", "whole.jsonl", "--per-game"]);
    expect(stdout.split("\n")).toHaveLength(4 * words.length + 2);
    expect(stdout).toBe((await run([...BENCH, "--format", "csv", "--per-game"])).stdout);
  });
});
