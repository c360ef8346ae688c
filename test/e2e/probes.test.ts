import { expect, test } from "vitest";
import { e2eWorkspace } from "../support/processes.js";
import { someWords } from "../support/words.js";

const { json, write, read } = e2eWorkspace();
write("list.txt", someWords(60).slice(0, 60));
const GOOD = "esiarntolcdupmghbyfvkwzxqj";
const BAD = [...GOOD].reverse().join("");

/** Its letters come from a file that it does not declare. */
const writeModule = (name, { traits = "", pick = "open[0]" } = {}) =>
  write(
    `${name}.mjs`,
    `import { readFileSync } from "node:fs";
    const letters = [...readFileSync("weights", "utf8")];
    export default { name: "${name}", ${traits} create: () => ({ guess({ guessed }) {
      const open = letters.filter((letter) => !guessed.includes(letter));
      return ${pick}; } }) };`,
  );

async function playShards(name, weights, before = []) {
  const files = weights.map((_, at) => `${name}-${at}.jsonl`);
  for (const [at, out] of files.entries()) {
    write("weights", weights[at]);
    const shard = ["--shard", `${at + 1}/${files.length}`, "--out", out, "--threads", "1"];
    await json(["bench", ...before, `${name}.mjs`, "--words", "list.txt", ...shard]);
  }
  return files;
}

const headerOf = (file) => JSON.parse(read(file).split("\n")[0]);
const gamesOf = ({ results }, name) =>
  results.filter(({ strategy }) => strategy.startsWith(name)).map(({ games }) => games);

test.each([
  ["first", []],
  ["later", ["frequency"]],
])("shards of two versions of the %s strategy are not merged", async (name, before) => {
  writeModule(name);
  const report = await json(["compare", ...(await playShards(name, [GOOD, GOOD, BAD], before))]);
  expect(gamesOf(report, name).sort()).toEqual([20, 40]);
  expect(report.notes.join()).toMatch(
    /\.mjs or a file that it reads was changed, as its game on "/,
  );
});

test.each([
  ["random", { pick: "open[Math.floor(Math.random() * open.length)]" }],
  ["paid", { traits: "paid: true," }],
])("a %s strategy has no probes, and its shards merge", async (name, kind) => {
  writeModule(`${name}-one`, kind);
  const files = await playShards(`${name}-one`, [GOOD, BAD]);
  expect(headerOf(files[0]).strategies[0].probes ?? {}).toEqual({});
  expect(gamesOf(await json(["compare", ...files]), name)).toEqual([60]);
});

test("a shard with no probes, as earlier releases saved, merges and resumes", async () => {
  writeModule("older");
  const files = await playShards("older", [GOOD, GOOD]);
  const header = headerOf(files[0]);
  const { probes } = header.strategies[0];
  expect(Object.keys(probes)).toHaveLength(20);
  delete header.strategies[0].probes;
  write(files[0], [JSON.stringify(header), ...read(files[0]).split("\n").slice(1, 11)]);
  expect(gamesOf(await json(["compare", ...files]), "older")[0]).toBeGreaterThanOrEqual(30);
  const resume = ["--shard", "1/2", "--out", files[0], "--resume"];
  await json(["bench", "older.mjs", "--words", "list.txt", ...resume]);
  expect(headerOf(files[0]).strategies[0].probes).toEqual(probes);
  expect(gamesOf(await json(["compare", ...files]), "older")).toEqual([60]);
});
