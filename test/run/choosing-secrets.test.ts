import { expect, test } from "vitest";
import { evaluate } from "../../src/index.js";
import { playAll } from "../support/games.js";
import { someWords } from "../support/words.js";

const words = someWords(1500);

test("length, games and shard leave the known words alone", async () => {
  const whole = await playAll({ strategies: ["pattern"], words });
  const part = await playAll({
    strategies: ["pattern"],
    words,
    length: "4-6",
    games: 40,
    shard: "2/2",
  });
  expect(part.games).toHaveLength(20);
  expect(part.games.every(({ word }) => word.length >= 4 && word.length <= 6)).toBe(true);
  expect(whole.games).toEqual(expect.arrayContaining(part.games));
});

test("a holdout hides exactly its secrets", async () => {
  let known = [];
  const spy = {
    name: "spy",
    create: (context) => {
      known = [...context.known];
      return { guess: () => "" };
    },
  };
  const { games, report } = await playAll({ strategies: [spy], words, holdout: 0.2 });
  expect(report.settings).toMatchObject({ secrets: Math.round(0.2 * words.length), overlap: 0 });
  expect([...known, ...games.map(({ word }) => word)].sort()).toEqual(words);
});

test("the overlap counts the secrets that are known", async () => {
  const { settings } = await evaluate({
    strategies: ["frequency"],
    words: ["ab", "cd", "e-f"],
    known: ["cd", "xy", "e-f"],
  });
  expect(settings).toMatchObject({ secrets: 3, overlap: 2 });
});
