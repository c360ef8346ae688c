import { existsSync, linkSync, readFileSync, symlinkSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { beforeAll, expect, test } from "vitest";
import { workspace } from "../support/cli.js";

const { run, json, refuses, write, read, path } = workspace();
const WORDS = ["été", "forêt", "maison", "jardin"];
const BENCH = "bench pattern --words mots.txt";
const LLM = "llm:model=m";
const words = (line) => line.split(" ");

beforeAll(async () => {
  for (const name of ["mots.txt", "known.txt"]) write(name, WORDS);
  write("counts.csv", ["word,count", ...WORDS.map((word) => `${word},5`)]);
  write("fr.dic", ["4", ...WORDS]);
  write("fr.aff", ["SET UTF-8"]);
  write("mine.py", "# A bot.");
  symlinkSync("mots.txt", path("link.txt"));
  linkSync(path("mots.txt"), path("hard.txt"));
  await json(words(`${BENCH} --out run.jsonl`));
  for (const name of ["model.log", "prompt.txt", "letters.json"]) write(name, "[]");
  write("imports.mjs", 'import "./letters.json"; export default { name: "i", create() {} };');
  write(
    "logged.jsonl",
    read("run.jsonl").replace('"spec":"pattern"', `"spec":"${LLM},log=model.log"`),
  );
  write("run.gz", gzipSync(read("run.jsonl")));
});

test.each([
  [`${BENCH} --format csv`, "\uFEFF"],
  [`${BENCH} --per-game`, "\uFEFF"],
  ["compare run.jsonl --format html", ""],
  ["compare run.jsonl --format markdown", ""],
  ["compare run.jsonl", ""],
  ["review run.jsonl", ""],
  ["rate mots.txt --known known.txt --format csv", "\uFEFF"],
  ["check pattern frequency --words mots.txt --format csv", "\uFEFF"],
  ["watch pattern --words mots.txt --word été", ""],
  ["words mots.txt", ""],
])("%s writes to --output what it would print", async (line, opening) => {
  write("report", "An older and longer report. ".repeat(10_000));
  const printed = await run(words(line));
  expect(await run(words(`${line} --output report`))).toMatchObject({ status: 0, stdout: "" });
  expect(read("report")).toBe(opening + printed.stdout);
});

test("a result that is printed in parts is written whole", async () => {
  await run(words("check pattern frequency --words mots.txt --output checks.txt"));
  expect(read("checks.txt")).toMatch(/^pattern: passes.*^frequency: passes/ms);
});

test.each([
  [BENCH, "mots.txt", /reads that file/],
  [BENCH, "link.txt", /reads that file/],
  [BENCH, "hard.txt", /reads that file/],
  [`${BENCH} --known known.txt`, "./known.txt", /reads that file/],
  [`${BENCH} --weights counts.csv`, "counts.csv", /reads that file/],
  ["compare run.jsonl --weights counts.csv", "counts.csv", /reads that file/],
  ["watch likely --weights counts.csv", "counts.csv", /reads that file/],
  ["bench pattern --words fr.dic", "fr.aff", /reads that file/],
  ["rate mots.txt", "mots.txt", /reads that file/],
  ["words mots.txt", "mots.txt", /reads that file/],
  ["check pattern --words mots.txt", "mots.txt", /reads that file/],
  ["watch pattern --known mots.txt", "mots.txt", /reads that file/],
  ["review run.jsonl", "mots.txt", /reads that file/],
  ["compare run.jsonl", "mots.txt", /reads that file/],
  ["compare logged.jsonl", "model.log", /reads that file/],
  [`bench ${LLM},log=model.log --games 1`, "model.log", /writes that file/],
  [`watch ${LLM},log=model.log`, "model.log", /writes that file/],
  [`check ${LLM},prompt=prompt.txt`, "prompt.txt", /reads that file/],
  ["bench imports.mjs", "letters.json", /reads that file/],
  ["compare run.jsonl", "run.jsonl", /a saved run/],
  [BENCH, "run.jsonl", /a saved run/],
  [BENCH, "run.gz", /a saved run/],
  [BENCH, "mine.py", /a program/],
])("%s does not overwrite %s", async (line, file, message) => {
  const before = readFileSync(path(file));
  await refuses(words(`${line} --output ${file}`), message);
  expect(readFileSync(path(file))).toEqual(before);
});

test.each([
  ["./new.jsonl", /--out saves the games/],
  ["lost/report.txt", /no such file.*--output/],
  [".", /it is a folder/],
  ["-", /not the name of a file/],
])("--output %s is refused before the run begins", async (file, message) => {
  await refuses(words(`${BENCH} --out new.jsonl --output ${file}`), message);
  expect(existsSync(path("new.jsonl"))).toBe(false);
});

test("a command that fails leaves the earlier report", async () => {
  write("kept.txt", "Earlier.");
  await refuses(words("bench nobody --output kept.txt"), /no strategy/);
  expect(read("kept.txt")).toBe("Earlier.");
});

test("a full disk is an error", async () =>
  expect(await run(words(`${BENCH} --output /dev/full`))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/disk is full.*--output/),
  }));

test("a CSV that was written is read back as a list", async () => {
  await run(words("rate mots.txt --known known.txt --format csv --output rated.csv"));
  expect((await run(words("words rated.csv --column word"))).stdout).toBe(read("mots.txt"));
});
