import { expect, test } from "vitest";
import { evaluate } from "../../src/index.js";
import { reviewRun } from "../../src/review/review.js";
import { Blender } from "../../strategies/blend/blender.js";
import { workspace } from "../support/cli.js";
import { someWords } from "../support/words.js";

const { path, read, write } = workspace();

/** Plays `blend`'s likeliest letter, but opens with `opening`. It adds up the chance that it gave up. */
function follower(name, opening, regrets = []) {
  const create = (context) => {
    const blender = new Blender(context, { known: 0 });
    const guess = (view) => {
      const ranked = blender.predict(view);
      const chosen =
        (view.guessed === "" && ranked.find(({ letter }) => letter === opening)) || ranked[0];
      regrets.push(ranked[0].chance - chosen.chance);
      return chosen.letter;
    };
    return { guess };
  };
  return { name, create };
}

test("lost games on unknown words are blamed on the guess that blend thinks worst", async () => {
  const words = write("list.txt", someWords(300));
  const regrets = [];
  const strategies = [follower("careless", "q", regrets), follower("careful")];
  await evaluate({ strategies, words, holdout: 0.1, out: path("run.jsonl") });
  const [careless, careful] = (await reviewRun([path("run.jsonl")])).strategies;
  expect(careless).toMatchObject({ worst: [], lostUnknown: careless.lostGames });
  expect(careless.estimated).toMatchObject({
    games: careless.games,
    sampledGames: careless.games,
    lostGames: careless.lostGames,
    guesses: regrets.length,
    meanRegret: expect.closeTo(regrets.reduce((a, b) => a + b) / regrets.length, 10),
    worst: Array(5).fill({ guess: "q", turn: 1 }),
  });
  expect(careful.estimated).toMatchObject({ meanRegret: 0, worst: [] });
});

test("a large run is sampled, and in the same way whatever the order of its lines", async () => {
  const letters = [..."abcdefghijk"];
  const words = letters.flatMap((a) => letters.flatMap((b) => letters.map((c) => a + b + c)));
  const known = write("known.txt", ["bad", "cab", "fed"]);
  await evaluate({ strategies: ["frequency"], words, known, lives: 2, out: path("large.jsonl") });
  const [header, ...games] = read("large.jsonl").trim().split("\n");
  const review = await reviewRun([path("large.jsonl")]);
  expect(review.strategies[0].estimated).toMatchObject({ games: 1328, sampledGames: 1000 });
  expect(await reviewRun([write("large.jsonl", [header, ...games.reverse()])])).toEqual(review);
});
