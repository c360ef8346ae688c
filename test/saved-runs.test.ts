import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync, statSync } from "node:fs";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { evaluate } from "../src/index.js";
import { compareRuns } from "../src/saved/compare.js";
import frequency from "../strategies/frequency.js";
import random from "../strategies/random.js";
import { MAIN, resultOf, someWords, until, withoutTiming, workspace } from "./support/cli.js";

const { run, start, json, write, read, path, folder, refuses } = workspace();
const words = someWords(300);
write("list.txt", words);
write(
  "slow.mjs",
  `export default { name: "slow", deterministic: true, create: ({ alphabet }) => ({
  async guess({ guessed }) {
    if (process.env.SLOW) await new Promise((done) => setTimeout(done, 4));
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

test("the file has a header and a line a game, and gives the whole report again", async () => {
  expect(read("whole.jsonl")).toMatch(/^\{"format":"hangman-run","version":1,/);
  expect(gamesIn("whole.jsonl")).toHaveLength(4 * words.length);
  expect(gamesIn("whole.jsonl")[0]).toMatch(
    /^\{"strategy":"pattern","word":"\w+","trial":0,"outcome":"won","guesses":"\w+","misses":\d,"place":\d+\}$/,
  );
  expect(withoutTiming(await json(["compare", "whole.jsonl"]))).toEqual(whole);
});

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
      read("whole.jsonl").replace(/^\{"strategy":"slow","word":"s.*$/gm, abandon),
    );
    expect(resultOf(await json(["compare", "abandoned.jsonl"]), "slow").forfeits).toBeGreaterThan(
      0,
    );
    await expectResumeToEqualWhole("abandoned.jsonl");
  });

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

describe("compare", () => {
  const save = (name, options) =>
    evaluate({ strategies: [frequency], words, out: path(name), ...options }).then(() =>
      path(name),
    );

  test("merges 3 shards into the report of one whole run, and says if one is missing", async () => {
    const files = ["3.jsonl", "1.jsonl", "2.jsonl"];
    for (const file of files) await json([...BENCH, "--shard", `${file[0]}/3`, "--out", file]);
    expect(withoutTiming(await json(["compare", ...files]))).toEqual(whole);
    expect(withoutPlaces(files.flatMap(gamesIn))).toEqual(withoutPlaces(gamesIn("whole.jsonl")));
    expect((await json(["compare", "1.jsonl", "3.jsonl"])).notes).toEqual([
      expect.stringMatching(/partial.*shard 2\/3/),
      expect.stringContaining("solved against itself"),
    ]);
  });

  test("says why a shard stands apart from another file", async () => {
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
    expect((await run(["compare", "old.jsonl", "new.jsonl"])).stdout).toContain(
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
      /left out: its games had 9 lives.*line 103 is cut short.*repeats 1 game.*random is partial.*slow is left out/s,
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
  ])("refuses %s", async (_, spoil, message) => {
    write("bad.jsonl", spoil(read("whole.jsonl")));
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

// The fixture is never to be regenerated: files like it are in users' hands.
describe("a version 1 file", () => {
  test("opens whole", async () => {
    const { results, notes } = await compareRuns(["test/fixtures/run-v1.jsonl"]);
    expect(notes).toEqual([expect.stringContaining("solved against itself")]);
    expect(
      results.map(({ strategy, games, wins, forfeitsByReason }) => [
        strategy,
        games,
        wins,
        forfeitsByReason,
      ]),
    ).toMatchInlineSnapshot(`
      [
        [
          "pattern",
          5,
          5,
          {},
        ],
        [
          "clumsy",
          10,
          2,
          {
            "repeated": 8,
          },
        ],
        [
          "random",
          10,
          1,
          {},
        ],
      ]
    `);
  });

  test("resumes to the very games that it held", async () => {
    copyFileSync("test/fixtures/run-v1.jsonl", path("v1.jsonl"));
    const games = gamesIn("v1.jsonl");
    write("v1.jsonl", read("v1.jsonl").split("\n").slice(0, 4));
    const clumsy = { name: "clumsy", create: () => ({ guess: () => "o" }) };
    const list = ["toad", "café", "yo-yo", "ice cream", "o"];
    await evaluate({
      strategies: ["pattern", "random", clumsy],
      words: list,
      trials: 2,
      out: path("v1.jsonl"),
      resume: true,
    });
    expect(withoutPlaces(gamesIn("v1.jsonl"))).toEqual(games);
  });
});

test("a version 1 file with a locale resumes with the letters that it had", async () => {
  const lines = readFileSync("test/fixtures/run-v1-locale.jsonl", "utf8").trim().split("\n");
  write("locale.jsonl", lines.slice(0, 2));
  write("el.txt", ["λόγος", "Κόσμος", "σοφός", "nño"]);
  await json(
    "bench pattern --words el.txt --locale el --fold-accents --out locale.jsonl --resume".split(
      " ",
    ),
  );
  expect(withoutPlaces(gamesIn("locale.jsonl"))).toEqual(lines.slice(1).sort());
  expect((await json(["review", "locale.jsonl"])).strategies[0].guesses).toBeGreaterThan(10);
});
