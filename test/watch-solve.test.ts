import { describe, expect, test } from "vitest";
import { someWords, workspace } from "./support/cli.js";
import { playAll } from "./support/games.js";

const { run, write, refuses } = workspace();
write("cats.txt", ["cat", "cot", "cut", "dot", "tot", "yo-yo"]);

describe("watch", () => {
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
});

describe("solve", () => {
  const solve = async (...args) => (await run(["solve", ...args, "--words", "cats.txt"])).stdout;

  test.each(["__t", "..T", "?.t", "_ _ t"])(
    "ranks letters and lists candidates for %s",
    async (pattern) => {
      expect(await solve(pattern, "--missed", "u, é")).toMatch(
        /^3 candidates.*\nc +66\.7%.*\no +66\.7%.*\na +33\.3%.*\ncat, cot, dot\n$/s,
      );
    },
  );

  test("shows other characters from the start", async () => {
    expect(await solve("__-__")).toContain("yo-yo");
  });

  test("falls back on spelling when no word fits", async () => {
    expect((await run(["solve", "unfrobbi_g"])).stdout).toMatch(
      /No known word fits.*Chance\n[a-z] /s,
    );
  });

  test.each([
    [["t_a_", "--missed", "t"], /"t" is both shown and missed/],
    [["t_a_", "--missed", "4"], /not a letter/],
    [["toad"], /no blank/],
  ])("refuses %j", (args, message) => refuses(["solve", ...args], message));
});
