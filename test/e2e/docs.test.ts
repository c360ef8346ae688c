import { execFile } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { split } from "shlex";
import { expect, test } from "vitest";
import { workspace } from "../support/cli.js";
import { examplesIn } from "../support/docs.js";
import { isInstalled } from "../support/processes.js";
import { someWords } from "../support/words.js";

const { run, json, write, path, folder } = workspace();
write("list.txt", someWords(100));
mkdirSync(path("node_modules"));
symlinkSync(resolve("."), path("node_modules/hangman-arena"));

test("the library's examples run, and print what their comments say", async () => {
  for (const code of ["library", "weights"].flatMap((page) => examplesIn(page, "js"))) {
    const { stdout, stderr } = await promisify(execFile)(
      process.execPath,
      [write("example.mjs", code)],
      {
        cwd: folder,
      },
    );
    expect(stderr).toBe("");
    const promised = Array.from(code.matchAll(/^console\.log.* \/\/ (.*\n)/gm), ([, line]) => line);
    if (promised.length > 0) expect(stdout).toBe(promised.join(""));
  }
});

test.each(["writing-a-strategy", "slow-strategies", "weights"])(
  "the strategies in %s play, with no forfeit",
  async (page) => {
    for (const code of examplesIn(page, "ts")) {
      const { results } = await json(["bench", write("example.ts", code), "--words", "list.txt"]);
      expect(results[0].forfeits).toBe(0);
    }
  },
);

test.each(["first-strategy", "writing-a-strategy"])("the commands in %s run", async (page) => {
  write("mine.ts", examplesIn(page, "ts")[0]);
  for (const line of examplesIn(page, "sh").join("").trim().split("\n")) {
    const { status, stderr } = await run([...split(line).slice(1), "--words", "list.txt"]);
    expect(status, `${line}\n${stderr}`).toBe(0);
  }
});

test.skipIf(!isInstalled("python3"))(
  "the trained solver is split for, trained, scored and reviewed",
  async () => {
    const [splitting, ...commands] = examplesIn("trained-solvers", "sh").map((line) =>
      split(line).slice(1),
    );
    const [training, solver] = examplesIn("trained-solvers", "python");
    await run(splitting.with(1, "list.txt"));
    await promisify(execFile)("python3", [write("train.py", training)], { cwd: folder });
    write("solver.py", solver);
    expect((await json(commands[0])).results).toMatchObject([{ forfeits: 0 }, { forfeits: 0 }]);
    expect((await run(commands[1])).stdout).toContain("hangman watch run.jsonl");
  },
);
