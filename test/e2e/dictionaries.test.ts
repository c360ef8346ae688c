// What holds only with a real dictionary to learn from.
import { expect, test } from "vitest";
import { evaluate } from "../support/built.js";
import { workspace } from "../support/cli.js";
import { playAll } from "../support/games.js";
import { resultOf } from "../support/reports.js";
import { someWords } from "../support/words.js";

const { json, write } = workspace();

test("a band rarely changes with the seed, and nothing changes with the threads", async () => {
  write("many.txt", someWords(150));
  const rate = async (...flags) => (await json(["rate", "many.txt", ...flags])).words;
  const [first, alone, other] = [
    await rate(),
    await rate("--threads", "1"),
    await rate("--seed", "2"),
  ];
  expect(alone).toEqual(first);
  expect(other).not.toEqual(first);
  expect(first.filter(({ band }, at) => band !== other[at].band).length).toBeLessThanOrEqual(
    0.03 * first.length,
  );
});

test("ngram wins most words that it does not know, and lifts the strategies that fall back on it", async () => {
  const report = await evaluate({
    strategies: ["ngram", "entropy", "pattern"],
    words: "common",
    holdout: 0.1,
    games: 200,
  });
  expect(resultOf(report, "ngram").winRate).toBeGreaterThan(0.7);
  expect(resultOf(report, "entropy").winRate).toBeGreaterThan(
    2 * resultOf(report, "pattern").winRate,
  );
});

test("blend wins more unknown words than ngram, and is lookahead when all are known", async () => {
  const strategies = ["blend", "blend:known=0", "ngram"];
  const report = await evaluate({
    strategies,
    words: "common",
    holdout: 0.1,
    games: 300,
    length: 6,
    threads: 1,
  });
  const [usual, withoutCandidates, ngram] = strategies.map((name) => resultOf(report, name).wins);
  expect(Math.min(usual, withoutCandidates)).toBeGreaterThan(ngram);
  const guessesOf = async (name) =>
    (await playAll({ strategies: [name], words: someWords(1000), lives: 2, threads: 1 })).games.map(
      (game) => game.guesses,
    );
  expect(await guessesOf("blend:known=1")).toEqual(await guessesOf("lookahead"));
});
