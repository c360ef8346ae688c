import { beforeAll, describe, expect, test } from "vitest";
import { workspace } from "../support/cli.js";
import { playAll } from "../support/games.js";
import { bundledWords, someWords } from "../support/words.js";

const { run, json, write, refuses } = workspace();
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

test("--format json gives each turn's state after its guess", async () => {
  expect(
    await json(["watch", "pattern", "--words", "cats.txt", "--word", "cut", "--lives", "1"]),
  ).toEqual({
    schemaVersion: 1,
    word: "cut",
    outcome: "lost",
    turns: [
      { guess: "t", hit: true, pattern: "__t", livesLeft: 1, candidates: 4 },
      { guess: "c", hit: true, pattern: "c_t", livesLeft: 1, candidates: 3 },
      { guess: "a", hit: false, pattern: "c_t", livesLeft: 0, candidates: 2 },
    ],
  });
});

describe("a saved run", () => {
  const flags = "--words cats.txt --lives 26 --seed 3 --word-guesses".split(" ");
  beforeAll(() =>
    json(["bench", "random", "pattern", ...flags, "--trials", "2", "--out", "run.jsonl"]),
  );

  test.each([
    ["random", "1"],
    ["pattern", "0"],
  ])("shows a game of %s as it was played", async (strategy, trial) => {
    const game = ["--word", "CUT", "--trial", trial];
    const saved = await run(["watch", "run.jsonl", "--strategy", strategy, ...game]);
    expect(saved.stdout).toContain(`${strategy} won "cut"`);
    expect(saved).toEqual(await run(["watch", strategy, ...flags, ...game]));
  });

  test.each([
    ["run.jsonl", /with --word/],
    ["run.jsonl --word cut", /--strategy: pattern, random/],
    ["run.jsonl --word cub", /no game on "cub"/],
    ["run.jsonl --word cut --strategy mine", /--strategy one of: pattern, random/],
    ["run.jsonl --word cut --strategy random --trial 2", /--trial one of: 0, 1/],
    ["run.jsonl --word cut --fold-accents", /--fold-accents does not apply/],
    ["pattern --strategy random", /strategies of a saved run/],
  ])("refuses watch %s", (args, message) => refuses(["watch", ...args.split(" ")], message));
});
