import { copyFileSync, mkdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { e2eWorkspace } from "../support/processes.js";
import { resultOf } from "../support/reports.js";
import { someWords } from "../support/words.js";

const { run, json, write, path, refuses } = e2eWorkspace();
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

  test("imports the built-ins, the lists and viewOf without installing the package", async () => {
    write(
      "borrower.ts",
      `import { pattern } from "hangman-arena/strategies";
      import { viewOf } from "hangman-arena/testing";
      import known from "hangman-arena/words/everyday";
      export default { ...pattern, name: [...viewOf({ pattern: "p_anet", known }).candidates][0] };`,
    );
    const report = await bench("./borrower.ts", "pattern");
    expect(figures(resultOf(report, "planet"))).toEqual(figures(resultOf(report, "pattern")));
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
    const quiet = await run(["bench", "chatty.mjs", "--words", "list.txt", "--quiet"]);
    expect(quiet.status).toBe(0);
    expect(quiet.stdout + quiet.stderr).not.toMatch(/by (console|stream|number)/);
  });

  test("that fails to load is an error alone, and a row of forfeits beside other strategies", async () => {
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
});

describe("check", () => {
  test("the command exits 1 on a failure, and stops at the first timeout", async () => {
    write(
      "stuck.mjs",
      "export default { name: 'stuck', create: () => ({ guess() { for (;;); } }) };",
    );
    const { status, stdout } = await run(["check", "stuck.mjs", "random", "--start-timeout", "2"]);
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /stuck\.mjs: (breaks|fails).*FAIL {2}legal guesses.*timeout.*\nrandom: (keeps|passes)/s,
    );
    expect(stdout.match(/FAIL/g)).toHaveLength(1);
  });
});
