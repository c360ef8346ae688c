import { chmodSync, lstatSync, statSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { evaluate } from "../../src/index.js";
import { compareRuns } from "../../src/saved/compare.js";
import frequency from "../../strategies/frequency.js";
import { workspace } from "../support/cli.js";
import { withoutTiming } from "../support/reports.js";
import { someWords } from "../support/words.js";

const { json, write, path, refuses } = workspace();
const words = someWords(400);
write("list.txt", words);
const save = (file, options) =>
  evaluate({ strategies: [frequency], words, out: path(file), ...options });

test("a run grows by its new words alone, and stays the same file", async () => {
  symlinkSync("target.jsonl", path("link.jsonl"));
  await save("link.jsonl", { games: 50 });
  chmodSync(path("target.jsonl"), 0o640);
  let played = 0;
  const counting = {
    name: "frequency",
    description: frequency.description,
    create: (context) => ({ newGame: () => ++played && frequency.create(context) }),
  };
  for (const games of [120, undefined]) {
    const grown = await save("link.jsonl", { strategies: [counting], games, resume: true });
    // Each resume replays 20 saved games, to see that the strategy has not changed.
    expect(played).toBe(games ? 20 + 70 : 20 + 70 + 20 + words.length - 120);
    expect(withoutTiming(grown)).toEqual(
      withoutTiming(await evaluate({ strategies: [frequency], words, games })),
    );
    expect(withoutTiming(await compareRuns([path("link.jsonl")]))).toEqual(withoutTiming(grown));
  }
  expect([
    lstatSync(path("link.jsonl")).isSymbolicLink(),
    statSync(path("target.jsonl")).mode & 0o777,
  ]).toEqual([true, 0o640]);
  await expect(save("link.jsonl", { games: 50, resume: true })).rejects.toMatchObject({
    code: "RUN_MISMATCH",
  });
  await save("shard.jsonl", { games: 50, shard: "1/2" });
  await expect(
    save("shard.jsonl", { games: 99, shard: "1/2", resume: true }),
  ).rejects.toMatchObject({ code: "RUN_MISMATCH" });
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

  test("notices another strategy under the same label", async () => {
    await json(resume("label.jsonl", "mine=pattern"));
    await refuses(resume("label.jsonl", "mine=frequency"), /different run/);
  });
});
