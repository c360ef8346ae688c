import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { e2eWorkspace, MAIN } from "../support/processes.js";
import { resultOf, withoutTiming } from "../support/reports.js";
import { until } from "../support/until.js";
import { someWords } from "../support/words.js";

const { start, json, write, read, path, folder, refuses } = e2eWorkspace();
const words = someWords(300);
write("list.txt", words);
write(
  "slow.mjs",
  `export default { name: "slow", deterministic: true, create: ({ alphabet }) => ({
  async guess({ guessed }) {
    if (process.env.SLOW) await new Promise((done) => setTimeout(done, 2));
    return alphabet.find((letter) => !guessed.includes(letter));
  } }) };`,
);

const BENCH = ["bench", "random", "slow.mjs", "pattern", "--words", "list.txt", "--trials", "2"];
const gamesIn = (file) => read(file).trim().split("\n").slice(1).sort();
const withoutPlaces = (lines) => lines.map((line) => line.replace(/,"place":\d+/, "")).sort();
let whole = {};

beforeAll(async () => {
  whole = withoutTiming(await json([...BENCH, "--out", "whole.jsonl"]));
});

async function expectResumeToEqualWhole(file) {
  expect(withoutTiming(await json([...BENCH, "--out", file, "--resume"]))).toEqual(whole);
  expect(gamesIn(file)).toEqual(gamesIn("whole.jsonl"));
}

describe("resuming", () => {
  test.each(["SIGKILL", "SIGINT"])(
    "after %s gives the report of one whole run, with no game twice",
    async (signal) => {
      const file = `${signal}.jsonl`;
      const [share] = fc.sample(fc.double({ min: 0.52, max: 0.62, noNaN: true }), 1);
      const { child, ended } = start([...BENCH, "--out", file, "--force"], { SLOW: "1" });
      await until(
        () =>
          existsSync(path(file)) &&
          statSync(path(file)).size > share * statSync(path("whole.jsonl")).size,
      );
      child.kill(signal);
      const { stderr } = await ended;
      if (signal === "SIGINT")
        expect(stderr).toContain(`hangman ${BENCH.join(" ")} --out ${file} --resume\n`);
      expect(gamesIn(file).length).toBeLessThan(4 * words.length);
      await expectResumeToEqualWhole(file);
    },
  );

  test("plays the games of a strategy that had failed to start", async () => {
    const args = [
      "bench",
      "exec:node needy-bot.cjs",
      "pattern",
      "--words",
      "list.txt",
      "--games",
      "5",
      "--out",
      "needy.jsonl",
      "--resume",
    ];
    write(
      "needy-bot.cjs",
      `require("./helper.cjs");
      require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
        const [kind, , guessed] = line.split("\\t");
        console.log(kind === "turn" ? "guess " + "esiarntolcdupmghbyfvkwzxqj"[guessed.replace("-", "").length] : "ready");
      });`,
    );
    expect(resultOf(await json(args), "node needy-bot.cjs").forfeits).toBe(5);
    write("helper.cjs", "");
    expect(resultOf(await json(args), "node needy-bot.cjs")).toMatchObject({
      games: 5,
      forfeits: 0,
    });
    expect(gamesIn("needy.jsonl")).toHaveLength(10);
  });

  test("works after the disk has filled", async () => {
    const limited = [
      "-c",
      'trap "" XFSZ; ulimit -f 40; exec "$@"',
      "sh",
      process.execPath,
      MAIN,
      ...BENCH,
      "--out",
      "full.jsonl",
    ];
    const { status, stderr } = spawnSync("sh", limited, { cwd: folder, encoding: "utf8" });
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/Cannot write to full\.jsonl.*--resume/),
    ]);
    await expectResumeToEqualWhole("full.jsonl");
  });

  test("refuses an edited strategy", async () => {
    const args = [
      "bench",
      write("edited.mjs", read("slow.mjs")),
      "--words",
      "list.txt",
      "--out",
      "edited.jsonl",
    ];
    await json(args);
    write("edited.mjs", `${read("slow.mjs")}\n// better`);
    await refuses([...args, "--resume"], /edited\.mjs was edited/);
  });
});

describe("compare", () => {
  test("merges 3 shards into the report of one whole run, and says if one is missing", async () => {
    const files = ["3.jsonl", "1.jsonl", "2.jsonl"];
    for (const file of files) await json([...BENCH, "--shard", `${file[0]}/3`, "--out", file]);
    expect(withoutTiming(await json(["compare", ...files]))).toEqual(whole);
    expect(withoutPlaces(files.flatMap(gamesIn))).toEqual(withoutPlaces(gamesIn("whole.jsonl")));
    expect((await json(["compare", "1.jsonl", "3.jsonl"])).notes).toEqual([
      expect.stringMatching(/partial.*shard 2\/3/),
      expect.stringContaining("--known english"),
    ]);
  });
});
