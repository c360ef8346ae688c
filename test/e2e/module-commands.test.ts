// Commands that are given modules, each of which starts a process.
import { split } from "shlex";
import { expect, test } from "vitest";
import { workspace } from "../support/cli.js";
import { someWords } from "../support/words.js";

const { run, json, write } = workspace();
const LIST = ["--words", write("few.txt", someWords(20))];
write("list.txt", someWords(400));
const save = (out, flags) => json(split(`bench frequency --words list.txt --out ${out} ${flags}`));

test.each(["bench", "check"])("%s expands a pattern of strategies", async (command) => {
  const guess =
    '({ guessed }) => [..."abcdefghijklmnopqrstuvwxyz"].find((c) => !guessed.includes(c))';
  for (const name of ["a", "b"])
    write(
      `${name}.mjs`,
      `export default { name: "${name}", create: () => ({ guess: ${guess} }) };`,
    );
  const { results } = await json([command, "?.mjs", ...LIST, "--timeout", "30"]);
  expect(results.map(({ strategy }) => strategy)).toEqual(["a", "b"]);
});

test("review's watch command shows the game that was lost, though the strategy has changed", async () => {
  write(
    "model.mjs",
    'export default { name: "my model", create: () => ({ guess: ({ guessed }) => "zqxjkv"[guessed.length] }) }',
  );
  await save("model.jsonl", "./model.mjs --games 20 --trials 2");
  write("model.mjs", 'throw new Error("trained again")');
  const { strategies } = await json(["review", "model.jsonl"]);
  const [{ replay, word }] = strategies.find(({ strategy }) => strategy === "my model").worst;
  expect((await run(split(replay).slice(1))).stdout).toContain(`my model lost "${word}"`);
});

test("review shows forfeits beside the games lost", async () => {
  write("repeats.mjs", 'export default { name: "repeats", create: () => ({ guess: () => "e" }) }');
  await save("forfeits.jsonl", "./repeats.mjs --games 9");
  expect((await run(["review", "forfeits.jsonl"])).stdout).toMatch(
    /Lost +Forfeits.*\nrepeats +9 +0 +9 .*hangman compare/s,
  );
});
