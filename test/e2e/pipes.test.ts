import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { evaluate } from "../../src/index.js";
import { compareRuns } from "../../src/saved/compare.js";
import frequency from "../../strategies/frequency.js";
import { e2eWorkspace } from "../support/processes.js";
import { withoutTiming } from "../support/reports.js";
import { someWords } from "../support/words.js";
import { sheetOf, workbook } from "../support/workbooks.js";

const { run, start, write, read, path } = e2eWorkspace();
const words = someWords(400);
const save = (file, options) =>
  evaluate({ strategies: [frequency], words, out: path(file), ...options });

test("a strategy against its alias shows no detectable difference", async () => {
  const { stdout } = await run(
    ["bench", "pattern", "pattern-filtered", "--words", "-"],
    "toad\nfrog\n",
  );
  expect(stdout).toMatch(/pattern and pattern #2 win exactly as many.*no detectable difference/s);
});

test("a reader that stops early is no error", async () => {
  const { child, ended } = start(["words", "english"]);
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
});

test.each([
  "bench pattern frequency --words common --per-game --fail-if-worse",
  "bench pattern frequency --words common --fail-if-worse",
  "check pattern illegal.mjs --words everyday",
])("a closed pipe does not turn the failure of %s into a pass", async (line) => {
  write("illegal.mjs", 'export default { name: "x", create: () => ({ guess: () => "?" }) };');
  const { child, ended } = start(line.split(" "));
  child.stdout.destroy();
  expect((await ended).status).toBe(1);
});

test("a game ends when nobody reads it any more", async () => {
  const { child, ended } = start(["play"]);
  child.stdout.destroy();
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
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
});

describe("workbooks", () => {
  const table = [["Week 4"], [], ["No", "Word", "Clue"], [1, "oak", "a, b"], [2, "piñon", "c"]];

  test("one comes through standard input, and rate gives its columns back", async () => {
    const { stdout } = await run(["rate", "-", "--format", "csv"], workbook(sheetOf(table)));
    expect(stdout).toMatch(/,trials,No,Clue\noak,.*,1,"a, b"\n/);
  });
});

describe("shapes and encodings", () => {
  test("standard input is a list, and its note goes to standard error", async () => {
    expect(await run(["words", "-"], gzipSync("Oak\nELM\noak\n"))).toEqual({
      status: 0,
      stdout: "oak\nelm\n",
      stderr: 'note: standard input: Merged 1 duplicate (line 3: "oak").\n',
    });
  });
});
