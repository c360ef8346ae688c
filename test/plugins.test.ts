import { copyFileSync, mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { evaluate } from "../src/index.js";
import { BUILT_IN_NAMES } from "../src/plugin/built-ins.js";
import { checkStrategy } from "../src/testing.js";
import { isInstalled, resultOf, someWords, workspace } from "./support/cli.js";

const { run, json, write, read, path, refuses } = workspace();
const words = someWords(200);
write("list.txt", words);
const bench = (...args) => json(["bench", ...args, "--words", "list.txt"]);
const figures = ({ wins, forfeits, gamesByMisses, winsByGuesses }) => ({
  wins,
  forfeits,
  gamesByMisses,
  winsByGuesses,
});
const IN_ORDER = "({ guessed }) => alphabet.find((letter) => !guessed.includes(letter))";

describe("a module", () => {
  test("that is a copy of pattern gives the same figures, and goes by its path", async () => {
    copyFileSync("strategies/pattern.ts", path("mine.ts"));
    const report = await bench("./mine.ts", "pattern");
    expect(figures(resultOf(report, "./mine.ts"))).toEqual(figures(resultOf(report, "pattern")));
  });

  test.each(["js", "mjs"])(
    "in .%s imports the package without installing it, and takes typed options",
    async (extension) => {
      write(
        `opt.${extension}`,
        `import { defineStrategy } from "hangman-arena";
      export default defineStrategy({ name: "opt", options: { depth: 1, loud: false, tag: "" },
        create: async ({ options }) => ({ guess() { throw new Error(JSON.stringify(options)); } }) });`,
      );
      const { results } = await bench(
        `opt.${extension}`,
        `opt.${extension}:depth=2.5,loud,tag=a:b`,
      );
      expect(
        results.map(({ strategy, forfeitExamples }) => [
          strategy,
          JSON.parse(forfeitExamples[0].error),
        ]),
      ).toEqual([
        ["opt", { depth: 1, loud: false, tag: "" }],
        ["opt:depth=2.5,loud,tag=a:b", { depth: 2.5, loud: true, tag: "a:b" }],
      ]);
      await refuses(
        ["bench", `opt.${extension}:deep=2`, "pattern"],
        /no option "deep".*depth, loud, tag/,
      );
    },
  );

  test("prints to standard error only, and without control codes", async () => {
    write(
      "chatty.mjs",
      `import { writeSync } from "node:fs";
      export default { name: "chatty", create({ alphabet }) {
        console.log("by console \\x1b[2J"); process.stdout.write("by stream\\n"); writeSync(1, "by number\\n");
        return { guess: ${IN_ORDER} }; } };`,
    );
    const { stdout, stderr } = await run([
      "bench",
      "chatty.mjs",
      "--words",
      "list.txt",
      "--format",
      "json",
    ]);
    expect(JSON.parse(stdout).results[0].forfeits).toBe(0);
    for (const text of ["by console \\x1b[2J", "by stream", "by number"])
      expect(stderr).toContain(`[chatty] ${text}`);
  });

  test("that fails to load is an error alone, and a row of forfeits in company", async () => {
    write("broken.ts", "export default {");
    write("notes.md", "# hello");
    mkdirSync(path("folder"));
    await refuses(["bench", "broken.ts"], /broken\.ts failed to start/);
    const report = await bench(
      "broken.ts",
      "notes.md",
      "folder",
      "exec:no-such-program",
      "pattern",
    );
    expect(report.results.map(({ forfeits }) => forfeits)).toEqual([
      0,
      ...Array(4).fill(words.length),
    ]);
    expect(resultOf(report, "no-such-program").forfeitExamples[0].error).toMatch(
      /could not run no-such-program/,
    );
  });

  test("that claims determinism falsely is found out, and gets its true figures", async () => {
    const stateful = (deterministic) => ({
      name: "stateful",
      deterministic,
      create() {
        let turn = 0;
        return {
          guess({ guessed }) {
            if (guessed === "") turn = 0;
            return "esiarntolcdupmghbyfvkwzxqj"[turn++];
          },
        };
      },
    });
    const [claimed, honest] = await Promise.all(
      [true, false].map((claim) => evaluate({ strategies: [stateful(claim)], words })),
    );
    expect(claimed.notes).toEqual([
      expect.stringContaining("claims to be deterministic but is not"),
      expect.stringContaining("solved against itself"),
    ]);
    expect(claimed.results).toEqual(honest.results);
  });
});

describe("a bot", () => {
  const bot = (claim) => `#!/usr/bin/env node
    const fs = require("node:fs");
    let alphabet;
    require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
      const fields = line.split("\\t");
      if (fields[0] === "hangman") [alphabet, fields[3]] = [[...fields[4]], fs.readFileSync(fields[3], "utf8")];
      fs.appendFileSync(process.argv[2] ?? "/dev/null", JSON.stringify(fields) + "\\n");
      console.log("guess what I am thinking");
      console.log(fields[0] === "hangman" ? "${claim}" : "guess\\t" + alphabet.find((letter) => !fields[2].includes(letter)) + "\\r");
    });`;
  const requestsIn = (log) =>
    read(log)
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));

  test("gets the protocol's requests, and starts once per worker", async () => {
    write("my bot", bot("ready"), 0o755);
    write("two.txt", ["aé-b", "ab"]);
    await json([
      "bench",
      "exec:'./my bot' plain.log",
      "--words",
      "two.txt",
      "--length",
      "4",
      "--lives",
      "1",
      "--threads",
      "2",
    ]);
    const requests = requestsIn("plain.log");
    const greeting = ["hangman", "1", "1", "aé-b\nab\n", "abcdefghijklmnopqrstuvwxyzé"];
    const seed = requests[2][4];
    expect(requests).toEqual([
      greeting,
      greeting,
      ["turn", "__-_", "-", "1", seed],
      ["turn", "a_-_", "a", "1", seed],
      ["turn", "a_-b", "ab", "1", seed],
    ]);
    expect(Number(seed)).toSatisfy(
      (value) => Number.isInteger(value) && value > 0 && value < 2 ** 31,
    );
  });

  test("that is deterministic is asked about each position once, but for the sample", async () => {
    write("steady", bot("ready deterministic"), 0o755);
    await json([
      "bench",
      "exec:./steady steady.log",
      "--words",
      "common",
      "--length",
      "3-5",
      "--threads",
      "2",
    ]);
    const turns = requestsIn("steady.log").filter(([kind]) => kind === "turn");
    const positions = new Set(turns.map(String)).size;
    expect(turns.every((turn) => turn[4] === "0")).toBe(true);
    expect(turns.length - positions).toBeLessThan(300);
    expect(positions).toBeGreaterThan(1000);
  });

  test("has a path that no shell sees, and works in watch and play", async () => {
    const name = "a $(touch pwned); b";
    write(name, bot("ready"), 0o755);
    expect((await run(["watch", name, "--word", "cab"])).stdout).toContain(
      `${name} won "cab" in 3 guesses`,
    );
    expect((await run(["play", "--word", "a", "--vs", name], "a\n")).stdout).toContain(
      `you 1, ${name} 1`,
    );
    expect(() => read("pwned")).toThrow();
  });
});

describe("the examples", () => {
  const example = (name) => resolve("strategies/examples", name);

  test.for([
    ["starter.ts", "node"],
    ["starter.py", "python3"],
    ["Starter.java", "javac"],
  ])("%s plays as pattern does", async ([name, program], { skip }) => {
    skip(!isInstalled(program), `${program} is not installed`);
    const { results } = await evaluate({
      strategies: [example(name), "pattern"],
      words: [...words, "yo-yo", "café", "ice cream"],
      threads: 1,
    });
    expect(figures(results[0])).toEqual(figures(results[1]));
  });

  test("the adapter plays a solver of the common form", async ({ skip }) => {
    skip(!isInstalled("python3"), "python3 is not installed");
    write("solver.py", [
      "class Solver:",
      "    def __init__(self): self.guessed_letters = []",
      "    def guess(self, word):",
      "        print('guess', 'z')",
      "        assert word in ('_ _ _ ', '_ a _ ', '_ a b ')",
      "        return 'abc'[len(self.guessed_letters)]",
    ]);
    const { stdout } = await run([
      "watch",
      `exec:python3 '${example("adapter.py")}' solver.py`,
      "--word",
      "cab",
    ]);
    expect(stdout).toContain('won "cab" in 3 guesses');
    expect((await checkStrategy(example("adapter.py"))).ok).toBe(true);
  });
});

describe("check", () => {
  test.each(BUILT_IN_NAMES.filter((name) => name !== "llm"))(
    "%s keeps the contract",
    async (name) => {
      const { ok, checks } = await checkStrategy(name);
      expect(checks.filter((check) => !check.ok)).toEqual([]);
      expect([ok, checks.length]).toEqual([true, 7]);
    },
  );

  const first = (letters, { guessed }) => [...letters].find((letter) => !guessed.includes(letter));
  const unseeded = (view, alphabet) =>
    first(
      alphabet.toSorted(() => Math.random() - 0.5),
      view,
    );
  test.each([
    ["legal guesses", () => "e"],
    ["unknown words", (view) => first([...view.candidates][0].replace(/[^a-z]/g, ""), view)],
    ["phrases", (view, alphabet) => (/[^a-z_]/.test(view.pattern) ? "-" : first(alphabet, view))],
    ["determinism claim", unseeded, true],
    ["same seed, same games", unseeded],
    ["long games", (view, alphabet) => (view.missed.length > 8 ? "" : first(alphabet, view))],
  ])("finds a fault in: %s", async (name, guess, deterministic = false) => {
    const { ok, checks } = await checkStrategy({
      name: "faulty",
      deterministic,
      create: ({ alphabet }) => ({ guess: (view) => guess(view, alphabet) }),
    });
    expect([ok, checks.find((check) => !check.ok).name]).toEqual([false, name]);
  });

  test("the command exits 1 on a failure, and stops at the first timeout", async () => {
    write(
      "stuck.mjs",
      "export default { name: 'stuck', create: () => ({ guess() { for (;;); } }) };",
    );
    const { status, stdout } = await run(["check", "stuck.mjs", "random", "--start-timeout", "2"]);
    expect(status).toBe(1);
    expect(stdout).toMatch(/stuck\.mjs: breaks.*FAIL {2}legal guesses.*timeout.*random: keeps/s);
    expect(stdout.match(/FAIL/g)).toHaveLength(1);
  });
});
