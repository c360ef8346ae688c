import { expect, test } from "vitest";
import { workspace } from "../support/cli.js";
import { playAll } from "../support/games.js";
import { bundledWords, someWords } from "../support/words.js";

const { run, write } = workspace();
write("cats.txt", ["cat", "cot", "cut", "dot", "tot", "yo-yo"]);

test.each(["random", "pattern"])("replays the game that bench played: %s", async (strategy) => {
  const words = write("list.txt", someWords(500));
  const game = (
    await playAll({ strategies: [strategy], words, holdout: 0.1, seed: 5, trials: 2, lives: 9 })
  ).games.at(-1);
  const { stdout } = await run([
    "watch",
    strategy,
    ...`--words list.txt --holdout 0.1 --seed 5 --lives 9 --word ${game.word} --trial ${game.trial}`.split(
      " ",
    ),
  ]);
  expect(
    [...stdout.matchAll(/^ +\d+ {2}(\w) (?:hit|miss)/gm)].map(([, letter]) => letter).join(""),
  ).toBe(game.guesses);
});

test("shows the candidates left, and each guess's chance", async () => {
  const { stdout } = await run(["watch", "pattern", "--words", "cats.txt", "--word", "cut"]);
  expect(stdout).toMatch(
    /___ +6 +5\n.*__t +6 +4 +100\.0%\n.*c_t +6 +3 +75\.0%\n.*a miss +c_t +5 +2 +33\.3%\n/,
  );
});

test("with no word, it draws one from everyday, and the strategy still knows english", async () => {
  const everyday = bundledWords("everyday");
  const watch = async (...flags) => (await run(["watch", "pattern", ...flags])).stdout;
  for (const seed of ["1", "2", "3", "4"]) {
    const stdout = await watch("--seed", seed);
    const [, word] = /(?:won|lost) "(\w+)"/.exec(stdout);
    expect(everyday).toContain(word);
    expect(stdout).toBe(await watch("--seed", seed, "--words", "english", "--word", word));
  }
});
