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

function commandsIn(page) {
  const lines = examplesIn(page, "sh").join("").trim().split("\n");
  return lines.map((line) => split(line.replace(/ +# .*/, "")).slice(1));
}

test("the library's examples run, and print what their comments say", async () => {
  for (const code of examplesIn("library", "js")) {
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

test("the example strategies play, with no forfeit", async () => {
  for (const code of examplesIn("writing-a-strategy", "ts")) {
    const { results } = await json(["bench", write("example.ts", code), "--words", "list.txt"]);
    expect(results[0].forfeits).toBe(0);
  }
});

test("the commands for a first strategy run", async () => {
  write("mine.ts", examplesIn("writing-a-strategy", "ts")[0]);
  for (const args of commandsIn("writing-a-strategy")) {
    const { status, stderr } = await run([...args, "--words", "list.txt"]);
    expect(status, `${args.join(" ")}\n${stderr}`).toBe(0);
  }
});

test.skipIf(!isInstalled("python3"))(
  "the trained solver is split for, trained, scored and reviewed",
  async () => {
    const [splitting, ...commands] = commandsIn("python-solvers").slice(-3);
    const [training, solver] = examplesIn("python-solvers", "python").slice(-2);
    await run(splitting.with(1, "list.txt"));
    await promisify(execFile)("python3", [write("train.py", training)], { cwd: folder });
    write("solver.py", solver);
    expect((await json(commands[0])).results).toMatchObject([{ forfeits: 0 }, { forfeits: 0 }]);
    expect((await run(commands[1])).stdout).toContain("hangman watch run.jsonl");
  },
);
