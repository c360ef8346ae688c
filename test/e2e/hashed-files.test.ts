// Runs are joined only if what a bot imports, and each file that it names, is the same.
import { appendFileSync, cpSync, truncateSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { hasPython, picking, solverWorkspace } from "../support/solvers.js";

const { write, read, path, notebook, json, refuses, flags } = solverWorkspace();

const BOT = `${picking()}
import sys
input()
print("ready")
for line in sys.stdin:
    print("guess", pick("", line.split("\\t")[2]))`;

const shard = (spec, index, ...more) => [
  ...["bench", spec, ...flags, "--games", "4"],
  ...["--shard", `${index}/2`, "--out", `${index}.jsonl`, ...more],
];
const rows = async () => (await json(["compare", "1.jsonl", "2.jsonl"])).results.length;
const withoutNewerHashes = (file) => read(file).replace(/,"valuesSha256":\{.*?\}/, "");

async function expectNoticed(spec, edit, message) {
  await json(shard(spec, 1, "--force"));
  edit();
  await refuses(shard(spec, 1, "--resume"), message);
  await json(shard(spec, 2, "--force"));
  expect(await rows()).toBe(2);
}

describe.skipIf(!hasPython)("an edit is noticed", () => {
  const FILES = {
    "app/helper.py": "",
    "app/outer.py": "import os, helper",
    "app/paths.py":
      "import pathlib, sys\nsys.path.append(str(pathlib.Path(__file__).parent.parent / 'lib'))",
    "app/kit/__init__.py": "",
    "app/kit/part.py": "from . import (\n    sibling,\n)",
    "app/kit/sibling.py": "",
    "app/plain/inner.py": "",
    "lib/far.py": "",
  };
  for (const [name, text] of Object.entries(FILES)) write(name, text);
  const editing = (name) => () => appendFileSync(path(name), "\n# edited");

  test.each([
    ["import outer", "app/helper.py"],
    ["def later(): from helper import thing", "app/helper.py"],
    ["import importlib; importlib.import_module('helper')", "app/helper.py"],
    ["import kit.part", "app/kit/__init__.py"],
    ["from kit import part", "app/kit/sibling.py"],
    ["from plain.inner import *", "app/plain/inner.py"],
    ["import paths, far", "lib/far.py"],
  ])("after %j in a bot, to %s", (line, edited) =>
    expectNoticed(write("app/bot.py", [line, BOT]), editing(edited), /imported modules of bot/),
  );

  write("app/uses.py", ["import outer", BOT]);
  write("app/function.py", ["import outer", picking()]);
  notebook("app/imports.ipynb", "!ls\n%time import outer", picking());
  notebook("app/runs.ipynb", "%run outer.py", picking());

  test.each([
    "exec:python3 -B app/uses.py",
    "app/function.py::pick",
    "app/imports.ipynb::pick",
    "app/runs.ipynb::pick",
  ])("to a helper of %s", (spec) => expectNoticed(spec, editing("app/helper.py"), /imported/));

  test("to a file of any size", () => {
    truncateSync(path(write("weights.bin", "")), 2 ** 28);
    const spec = `exec:python3 ${write("bot.py", BOT)} weights.bin`;
    return expectNoticed(spec, editing("weights.bin"), /large files/);
  });
});

describe.skipIf(!hasPython)("runs are still joined", () => {
  test("from another folder, after edits to a package and to a file that is not imported", async () => {
    write("one/helper.py", "");
    write("site-packages/installed.py", "");
    await json(shard(write("one/bot.py", ["import helper, installed", BOT]), 1, "--force"));
    cpSync(path("one"), path("two"), { recursive: true });
    write("two/train.py", "");
    write("site-packages/installed.py", "# newer");
    await json(shard("two/bot.py", 2, "--force"));
    expect(await rows()).toBe(1);
  });

  test("if one was saved without these hashes", async () => {
    truncateSync(path(write("weights.bin", "")), 2 ** 28);
    write("old/helper.py", "");
    const spec = `exec:python3 -B ${write("old/bot.py", ["import helper", BOT])} weights.bin`;
    for (const index of [1, 2]) await json(shard(spec, index, "--force"));
    const older = withoutNewerHashes("1.jsonl");
    expect(older).not.toBe(read("1.jsonl"));
    write("1.jsonl", older);
    expect(await rows()).toBe(1);
    await json(shard(spec, 1, "--resume"));
  });
});

test.skipIf(!hasPython)("an older shard does not join two that differ", async () => {
  const bot = write("three/bot.py", ["import helper", BOT]);
  for (const index of [1, 2, 3]) {
    write("three/helper.py", `# version ${index}`);
    await json(["bench", bot, ...flags, "--shard", `${index}/3`, "--out", `${index}of3.jsonl`]);
  }
  write("1of3.jsonl", withoutNewerHashes("1of3.jsonl"));
  const { results, notes } = await json(["compare", "1of3.jsonl", "2of3.jsonl", "3of3.jsonl"]);
  expect(results).toHaveLength(2);
  expect(notes.join()).toMatch(/imported modules of bot/);
});
