import { expect, test } from "vitest";
import { workspace } from "../support/cli.js";
import { someWords } from "../support/words.js";

const { run, json, refuses, write } = workspace();
const LIST = ["--words", write("list.txt", someWords(20))];

test.each(["bench", "check"])("%s expands a pattern of strategies", async (command) => {
  const guess =
    '({ guessed }) => [..."abcdefghijklmnopqrstuvwxyz"].find((c) => !guessed.includes(c))';
  for (const name of ["a", "b"])
    write(
      `${name}.mjs`,
      `export default { name: "${name}", create: () => ({ guess: ${guess} }) };`,
    );
  const { results } = await json([command, "*.mjs", ...LIST, "--timeout", "30"]);
  expect(results.map(({ strategy }) => strategy)).toEqual(["a", "b"]);
});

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
