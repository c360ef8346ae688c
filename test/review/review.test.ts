import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { everyGuess } from "../../src/game/record.js";
import { evaluate } from "../../src/index.js";
import { reviewRun } from "../../src/review/review.js";
import { workspace } from "../support/cli.js";
import { someWords } from "../support/words.js";

const { path, read, write } = workspace();
const linesOf = (file) => read(file).trim().split("\n");

/** One strategy's figures, from strings alone. */
function recount(games, known) {
  const sums = { guesses: 0, deadGuesses: 0, regret: 0, lostUnknown: 0 };
  const blamed = new Map();
  for (const game of games) {
    const [tried, named] = [[], []];
    const show = (word) =>
      word.replace(/\p{L}/gu, (letter) => (tried.includes(letter) ? letter : "_"));
    let worst = { regret: 0 };
    for (const guess of everyGuess(game)) {
      const pattern = show(game.word);
      const fits = known.filter((word) => show(word) === pattern && !named.includes(word));
      const isLetter = [...guess].length === 1;
      if (isLetter && fits.length > 0) {
        const holding = (letter) => fits.filter((word) => word.includes(letter)).length;
        const open = [...new Set(fits.join("").match(/\p{L}/gu))].filter((l) => !tried.includes(l));
        const regret = (Math.max(0, ...open.map(holding)) - holding(guess)) / fits.length;
        sums.guesses++;
        sums.regret += regret;
        if (holding(guess) === 0) sums.deadGuesses++;
        const key = [guess, pattern, tried.toSorted(), named.toSorted()].join(" ");
        if (!game.word.includes(guess) && regret > worst.regret) worst = { regret, key };
      }
      (isLetter ? tried : named).push(guess);
    }
    if (game.outcome !== "lost") continue;
    if (!known.includes(game.word)) sums.lostUnknown++;
    else if (worst.key) blamed.set(worst.key, (blamed.get(worst.key) ?? 0) + 1);
  }
  const { regret, ...counts } = sums;
  const worst = [...blamed.values()].sort((a, b) => b - a).slice(0, 5);
  return {
    ...counts,
    meanRegret: sums.guesses > 0 ? expect.closeTo(regret / sums.guesses, 10) : null,
    worst: worst.map((lostGames) => ({ lostGames })),
  };
}

async function expectRecount(file, known) {
  const games = linesOf(file)
    .slice(1)
    .map((line) => JSON.parse(line));
  const { strategies } = await reviewRun([path(file)], write("known.txt", known));
  for (const review of strategies) {
    const own = games.filter(({ strategy }) => strategy === review.strategy);
    expect(review).toMatchObject({ games: own.length, ...recount(own, known) });
    expect(review.estimated?.games ?? 0).toBe(
      own.filter(({ word }) => !known.includes(word)).length,
    );
  }
  return strategies;
}

describe("the figures equal a plain recount", () => {
  test("on real words, some of them unknown", async () => {
    const words = [...someWords(120), "yo-yo", "café", "𐐨𐐩t", "жаба", "рыба", "утка", "щука"];
    const known = words.filter((_, at) => at % 5 > 0);
    await evaluate({ words, known, trials: 2, out: path("real.jsonl") });
    const [random, frequency, pattern] = await expectRecount("real.jsonl", known);
    expect([random.worst.length, frequency.worst.length]).toEqual([5, 5]);
    expect(pattern).toMatchObject({ deadGuesses: 0, meanRegret: 0, worst: [] });
    expect(pattern.lostUnknown).toBeGreaterThan(0);
  });

  test("on any lists, with letters that no word played or known has", async () => {
    const list = fc.uniqueArray(fc.stringMatching(/^[abcñ]{2,3}$/), {
      minLength: 2,
      maxLength: 25,
    });
    await fc.assert(
      fc.asyncProperty(list, list, async (words, known) => {
        const out = path("any.jsonl");
        await evaluate({ words, known, games: 8, lives: 3, threads: 1, out, force: true });
        await expectRecount("any.jsonl", known);
      }),
      { numRuns: 10 },
    );
  });

  test("when words are named", async () => {
    const known = ["cat", "cot", "cut", "dot"];
    await evaluate({
      strategies: ["pattern"],
      words: known,
      lives: 2,
      wordGuesses: true,
      out: path("named.jsonl"),
    });
    const game = { strategy: "pattern", trial: 0, named: [{ turn: 2, word: "cat" }] };
    const games = [
      { ...game, word: "cot", guesses: "ta", outcome: "lost", misses: 2 },
      { ...game, word: "cat", guesses: "t", outcome: "won", misses: 0 },
    ];
    write("named.jsonl", [linesOf("named.jsonl")[0], ...games.map((each) => JSON.stringify(each))]);
    const [{ deadGuesses, worst }] = await expectRecount("named.jsonl", known);
    expect(deadGuesses).toBe(1);
    expect(worst).toMatchObject([{ pattern: "__t", missedWords: ["cat"], guess: "a", turn: 3 }]);
  });
});

test("a released run is read, once its words are given", async () => {
  const released = ["test/fixtures/run-v1.jsonl"];
  await expect(reviewRun(released)).rejects.toThrow(/not in a file.*--known/);
  const list = write("five.txt", ["toad", "café", "yo-yo", "ice cream", "o"]);
  expect((await reviewRun(released, list)).strategies[0]).toMatchObject({ games: 5, guesses: 17 });
});
