import { renameSync } from "node:fs";
import { split } from "shlex";
import { expect, test } from "vitest";
import { formatPercent } from "../../src/system/text.js";
import { workspace } from "../support/cli.js";
import { someWords } from "../support/words.js";

const { run, json, path, read, write, refuses } = workspace();

write("list.txt", someWords(200));
const save = (out, flags = "") =>
  json(split(`bench frequency --words list.txt --out ${out} ${flags}`));

test("gives a watch command that shows the guess", async () => {
  await save("plain.jsonl", "--lives 5");
  const [{ turn, guess, best, replay }] = (await json(["review", "plain.jsonl"])).strategies[0]
    .worst;
  expect((await run(["review", "plain.jsonl"])).stdout).toContain(replay);
  expect((await run(split(replay).slice(1))).stdout).toMatch(
    new RegExp(`^ +${turn} {2}${guess} miss .*% {2}${best} [\\d.]+%$`, "m"),
  );
});

test("finds a holdout's known words, or asks for a list that has moved or changed", async () => {
  await save("held.jsonl", "--holdout 0.5 --seed 4");
  const before = (await run(["review", "held.jsonl"])).stdout;
  expect(before).toMatch(/(\d+) of its \1 lost games/);
  renameSync(path("list.txt"), path("moved.txt"));
  await refuses(["review", "held.jsonl"], /cannot be read from list\.txt.*--known/);
  await refuses(
    ["review", "held.jsonl", "--known", "everyday"],
    /everyday does not hold the words/,
  );
  expect((await run(["review", "held.jsonl", "--known", "moved.txt"])).stdout).toBe(
    before.replace(/hangman watch .*/g, "$& --known moved.txt"),
  );
  renameSync(path("moved.txt"), path("list.txt"));
});

test("says that it estimates a family holdout, and its watch command shows the same figures", async () => {
  await save("family.jsonl", "--holdout 0.1 --holdout-by family");
  const [{ turn, guess, chance, replay }] = (await json(["review", "family.jsonl"])).strategies[0]
    .estimated.worst;
  const { stdout } = await run(["review", "family.jsonl"]);
  expect(stdout).toContain(`${guess} had an estimated chance of ${formatPercent(chance)}`);
  expect(stdout).toContain(replay);
  expect(stdout).not.toContain("Dead guesses");
  expect((await run(split(replay).slice(1))).stdout).toMatch(
    new RegExp(`^ +${turn} {2}${guess} miss .* ${formatPercent(chance)} .*is an estimate`, "ms"),
  );
});

test("merges shards, counts a game once, and refuses another run", async () => {
  await Promise.all([
    save("all.jsonl"),
    save("1.jsonl", "--shard 1/2"),
    save("2.jsonl", "--shard 2/2"),
    save("other.jsonl", "--seed 2"),
  ]);
  const merged = await json(["review", "2.jsonl", "1.jsonl", "2.jsonl"]);
  expect(JSON.stringify(merged).replace(/[12]\.jsonl/g, "all.jsonl")).toBe(
    JSON.stringify(await json(["review", "all.jsonl"])),
  );
  for (const { replay, word } of merged.strategies[0].worst)
    expect(await json(split(replay).slice(1))).toMatchObject({ word, outcome: "lost" });
  await refuses(["review", "all.jsonl", "other.jsonl"], /not parts of one run \(--seed/);
});

test("refuses a game that cannot have been played", async () => {
  await save("bad.jsonl");
  write("bad.jsonl", read("bad.jsonl").replace(/"guesses":"(.)/, '"guesses":"$1$1'));
  await refuses(["review", "bad.jsonl"], /line 2.*do not follow from/);
  await save("blank.jsonl");
  write("blank.jsonl", read("blank.jsonl").replace(/("lost","guesses":"\w*)\w"/, '$1_"'));
  await refuses(["review", "blank.jsonl"], /rules forbid it|do not follow from/);
});
