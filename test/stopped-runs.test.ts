// A run that is stopped, shared, grown or moved about keeps its games, and gives no false figure.
import { spawnSync } from "node:child_process";
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { evaluate } from "../src/index.js";
import { compareRuns } from "../src/saved/compare.js";
import { followsTheRules } from "../src/saved/verify-game.js";
import frequency from "../strategies/frequency.js";
import pattern from "../strategies/pattern.js";
import { MAIN, someWords, until, withoutTiming, workspace } from "./support/cli.js";
import { playPlainly } from "./support/reference.js";

const { run, start, json, write, read, path, folder, refuses } = workspace();
const words = someWords(400);
write("list.txt", words);
const gamesIn = (file) =>
  read(file)
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => JSON.parse(line));
/** The words up to the first place that is missing. */
const wordsOf = (games, name) =>
  games
    .filter(({ strategy }) => strategy === name)
    .sort((a, b) => a.place - b.place)
    .filter(({ place }, at) => place === at + 1)
    .map(({ word }) => word);
const save = (file, options) =>
  evaluate({ strategies: [frequency], words, out: path(file), ...options });
const IN_ORDER = '({ guessed }) => "esiarntolcdupmghbyfvkwzxqj"[guessed.length]';
const MODULE = `export default { name: "own name", create: () => ({ guess: ${IN_ORDER} }) };`;

test.each([
  [false, 1],
  [true, 1],
  [true, 3],
])(
  "a stopped run holds the first words of one shuffle (deterministic: %s, concurrency %i)",
  async (deterministic, concurrency) => {
    const stop = new AbortController();
    const slow = {
      name: "slow",
      deterministic,
      create(context) {
        const inner = pattern.create(context);
        return { guess: (view) => sleep(2).then(() => inner.guess(view)) };
      },
    };
    const many = someWords(4000);
    const onProgress = ({ done }) => done > many.length + 150 && stop.abort();
    const options = {
      strategies: [frequency, slow],
      words: many,
      concurrency,
      force: true,
      signal: stop.signal,
      onProgress,
    };
    await expect(save("stopped.jsonl", options)).rejects.toMatchObject({ name: "AbortError" });
    const [whole, part] = ["frequency", "slow"].map((name) =>
      wordsOf(gamesIn("stopped.jsonl"), name),
    );
    expect(part.length).toSatisfy((count) => count > 50 && count < many.length / 2);
    expect(part).toEqual(whole.slice(0, part.length));
    expect(
      Math.abs(part.join("").length / part.length - many.join("").length / many.length),
    ).toBeLessThan(0.8);
    expect((await compareRuns([path("stopped.jsonl")])).notes.join()).not.toContain("not a fair");
  },
);

test("a partial file of the first release is said to be no fair sample, until it is whole", async () => {
  write("old.jsonl", readFileSync("test/fixtures/run-v1.jsonl", "utf8").split("\n").slice(0, 4));
  expect((await compareRuns([path("old.jsonl")])).notes[0]).toMatch(
    /pattern is partial.*not a fair sample/,
  );
});

test("a second run is refused the file, by any path, until the first is gone", async () => {
  write(
    "stuck.mjs",
    `export default { name: "stuck", create: () => ({ guess: process.env.STUCK ? () => new Promise(() => {}) : ${IN_ORDER} }) };`,
  );
  const args = (out, flag) => ["bench", "stuck.mjs", "--words", "list.txt", "--out", out, flag];
  const { child, ended } = start(args("shared.jsonl", "--resume"), { STUCK: "1" });
  await until(() => existsSync(path("shared.jsonl")));
  symlinkSync("shared.jsonl", path("alias.jsonl"));
  await refuses(args("shared.jsonl", "--resume"), /another run is writing/);
  await refuses(args("alias.jsonl", "--force"), /another run is writing/);
  child.kill("SIGKILL");
  await ended;
  expect((await json(args("shared.jsonl", "--resume"))).results[0].games).toBe(words.length);
});

test("a run grows by its new words alone, and stays the same file", async () => {
  symlinkSync("target.jsonl", path("link.jsonl"));
  await save("link.jsonl", { games: 50 });
  chmodSync(path("target.jsonl"), 0o640);
  let played = 0;
  const counting = {
    name: "frequency",
    create: (context) => ({ newGame: () => ++played && frequency.create(context) }),
  };
  for (const games of [120, undefined]) {
    const grown = await save("link.jsonl", { strategies: [counting], games, resume: true });
    // Each resume replays 20 saved games, to see that the strategy has not changed.
    expect(played).toBe(games ? 20 + 70 : 20 + 70 + 20 + words.length - 120);
    expect(withoutTiming(grown)).toEqual(
      withoutTiming(await evaluate({ strategies: [frequency], words, games })),
    );
    expect(withoutTiming(await compareRuns([path("link.jsonl")]))).toEqual(withoutTiming(grown));
  }
  expect([
    lstatSync(path("link.jsonl")).isSymbolicLink(),
    statSync(path("target.jsonl")).mode & 0o777,
  ]).toEqual([true, 0o640]);
  await expect(save("link.jsonl", { games: 50, resume: true })).rejects.toMatchObject({
    code: "RUN_MISMATCH",
  });
  await save("shard.jsonl", { games: 50, shard: "1/2" });
  await expect(
    save("shard.jsonl", { games: 99, shard: "1/2", resume: true }),
  ).rejects.toMatchObject({ code: "RUN_MISMATCH" });
});

describe("resuming", () => {
  const resume = (out, ...specs) => [
    "bench",
    ...specs,
    "--words",
    "list.txt",
    "--games",
    "20",
    "--out",
    out,
    "--resume",
  ];

  test("notices an edit to any file that a module imports", async () => {
    mkdirSync(path("lib"));
    const parts = {
      "lib/a.ts": 'export * from "./b.js";',
      "lib/b.ts": "export const b = 1;",
      "lazy.mjs": "export {};",
      "data.json": "[1]",
    };
    for (const [name, text] of Object.entries(parts)) write(name, text);
    write(
      "whole.ts",
      `import "./lib/a"; import data from "./data.json"; const later = () => import("./lazy.mjs"); ${MODULE}`,
    );
    await json(resume("imports.jsonl", "whole.ts"));
    for (const name of ["lib/b.ts", "lazy.mjs", "data.json"]) {
      write(name, `${parts[name]} `);
      await expect(
        save("imports.jsonl", { strategies: [path("whole.ts")], games: 20, resume: true }),
      ).rejects.toThrow(/was edited, in a file that it imports/);
      write(name, parts[name]);
    }
    await json(resume("imports.jsonl", "whole.ts"));
  });

  test("notices another strategy under the same label", async () => {
    await json(resume("label.jsonl", "mine=pattern"));
    await refuses(resume("label.jsonl", "mine=frequency"), /different run/);
  });

  test("plays a module that failed to load and has been mended", async () => {
    write("mended.mjs", "export default {");
    await json(resume("mended.jsonl", "mended.mjs", "pattern"));
    write("mended.mjs", MODULE);
    const report = await json(resume("mended.jsonl", "mended.mjs", "pattern"));
    expect(report.results[1]).toMatchObject({ strategy: "own name", games: 20, forfeits: 0 });
    expect(withoutTiming(await json(["compare", "mended.jsonl"]))).toEqual(withoutTiming(report));
  });

  test("takes a bot's own logs for no edit, but its code and data for one", async () => {
    write(
      "logger.cjs",
      `require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
        for (const log of process.argv.slice(3)) require("node:fs").appendFileSync(log, line);
        console.log(line.startsWith("turn") ? "guess e" : "ready");
      });`,
    );
    write("weights.bin", "1");
    write("old.log", "from before");
    const args = resume("logger.jsonl", "exec:node logger.cjs weights.bin old.log new.txt");
    await json(args);
    await json(args);
    write("weights.bin", "2");
    await refuses(args, /was edited/);
    write("a.out", `#!/usr/bin/env node\n${read("logger.cjs")}`, 0o755);
    await json(resume("built.jsonl", "./a.out"));
    write("a.out", `${read("a.out")} `);
    await refuses(resume("built.jsonl", "./a.out"), /was edited/);
  });
});

describe("compare", () => {
  test("reads gzip and standard input", async () => {
    const report = withoutTiming(await save("plain.jsonl"));
    const packed = gzipSync(read("plain.jsonl"));
    expect(withoutTiming(await compareRuns([write("packed.gz", packed)]))).toEqual(report);
    for (const input of [read("plain.jsonl"), packed])
      expect(
        withoutTiming(JSON.parse((await run(["compare", "-", "--format", "json"], input)).stdout)),
      ).toEqual(report);
    await expect(compareRuns([write("cut.gz", packed.subarray(0, 900))])).rejects.toMatchObject({
      code: "BAD_RUN_FILE",
    });
    await expect(save("packed.gz", { resume: true })).rejects.toThrow(/gunzip/);
  });

  test("refuses a game that the rules do not give, and more games than the run has", async () => {
    await save("true.jsonl");
    write("false.jsonl", read("true.jsonl").replace(/"lost"(.*)"misses":6/, '"won"$1"misses":5'));
    await refuses(["compare", "false.jsonl"], /line \d+.*do not follow from/);
    write(
      "more.jsonl",
      `${read("true.jsonl")}{"strategy":"frequency","word":"e","trial":0,"outcome":"won","guesses":"e","misses":0}`,
    );
    await refuses(["compare", "more.jsonl"], /games on more words/);
  });

  test("a record follows the rules exactly when it is the game that its guesses play", () => {
    const letters = fc.string({ unit: fc.constantFrom(..."abcd𐐨"), maxLength: 5 });
    const records = fc.record({
      word: letters.map((end) => `a-${end}`),
      guesses: letters,
      outcome: fc.constantFrom("won", "lost"),
      misses: fc.nat(2),
    });
    fc.assert(
      fc.property(records, (record) => {
        const guesses = [...new Set(record.guesses)];
        const played = playPlainly(
          record.word,
          [],
          2,
          (_, guessed) => guesses[[...guessed].length] ?? "z",
        );
        const claimed = { ...record, misses: record.outcome === "lost" ? 2 : record.misses };
        expect(followsTheRules(claimed, { lives: 2 })).toBe(
          Object.keys(claimed).every((key) => claimed[key] === played[key]),
        );
        if (!played.guesses.includes("zz"))
          expect(followsTheRules(played, { lives: 2 })).toBe(true);
      }),
      { numRuns: 3000 },
    );
  });
});

describe("our own failure to write", () => {
  const limited = (blocks, args) =>
    spawnSync(
      "sh",
      ["-c", `ulimit -f ${blocks}; exec "$@" > out.txt`, "sh", process.execPath, MAIN, ...args],
      { cwd: folder, encoding: "utf8" },
    );

  test.each(["bench pattern --words list.txt --format html", "words english"])(
    "the output of %s is status 1",
    (line) => {
      expect(limited(4, line.split(" "))).toMatchObject({
        status: 1,
        stderr: expect.stringContaining("Cannot write the output"),
      });
    },
  );

  test.each([false, true])(
    "the black box is status 1, and no forfeit (deterministic: %s)",
    (deterministic) => {
      write(
        "dying.mjs",
        `export default { name: "dying", deterministic: ${deterministic}, create: () => ({ guess: () => process.kill(process.pid, "SIGKILL") }) };`,
      );
      expect(limited(0, ["bench", "dying.mjs", "--words", "list.txt"])).toMatchObject({
        status: 1,
        stderr: expect.stringContaining("a temporary file"),
      });
    },
  );

  test("a temporary file is status 1, and no forfeit", async () => {
    const args = ["bench", "exec:true", "frequency", "--games", "5"];
    for (const ending of [limited(40, args), await run(args, "", { TMPDIR: path("nowhere") })])
      expect(ending).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/Cannot write a temporary file.*TMPDIR/),
      });
  });
});
