import { expect, test } from "vitest";
import { workspace } from "../support/cli.js";
import { someWords } from "../support/words.js";

const { run, json, refuses, write } = workspace();
const LIST = ["--words", write("list.txt", someWords(20))];

test("compare and review expand a pattern of runs", async () => {
  for (const part of [1, 2])
    await json(["bench", "pattern", ...LIST, "--shard", `${part}/2`, "--out", `part${part}.jsonl`]);
  for (const command of ["compare", "review"])
    expect(await run([command, "part?.jsonl"])).toEqual(
      await { ...(await run([command, "part1.jsonl", "part2.jsonl"])), status: 0 },
    );
});

test("a pattern that matches nothing is named", async () => {
  await refuses(["bench", "lost/*"], /no strategy file "lost\/\*"/);
  await refuses(["compare", "lost*.jsonl"], /Cannot read lost\*\.jsonl/);
});
