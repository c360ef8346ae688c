import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { evaluate } from "../../src/index.js";
import frequency from "../../strategies/frequency.js";
import { e2eWorkspace } from "../support/processes.js";
import { withoutTiming } from "../support/reports.js";
import { until } from "../support/until.js";
import { someWords } from "../support/words.js";

const { start, json, write, read, path, refuses } = e2eWorkspace();
const words = someWords(400);
write("list.txt", words);
const save = (file, options) =>
  evaluate({ strategies: [frequency], words, out: path(file), ...options });
const IN_ORDER = '({ guessed }) => "esiarntolcdupmghbyfvkwzxqj"[guessed.length]';
const MODULE = `export default { name: "own name", create: () => ({ guess: ${IN_ORDER} }) };`;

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

  test("plays a module that failed to load and has been fixed", async () => {
    write("fixed.mjs", "export default {");
    await json(resume("fixed.jsonl", "fixed.mjs", "pattern"));
    write("fixed.mjs", MODULE);
    const report = await json(resume("fixed.jsonl", "fixed.mjs", "pattern"));
    expect(report.results[1]).toMatchObject({ strategy: "own name", games: 20, forfeits: 0 });
    expect(withoutTiming(await json(["compare", "fixed.jsonl"]))).toEqual(withoutTiming(report));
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
