import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { evaluate, HangmanError } from "../../src/index.js";
import pattern from "../../strategies/pattern.js";
import random from "../../strategies/random.js";
import { playAll } from "../support/games.js";
import { someWords } from "../support/words.js";

const FAULTY_WORD = "x".repeat(25);
const words = [...someWords(300), FAULTY_WORD];
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** `pattern`, but it waits before it looks at its view. */
function waiting(deterministic, seen, more = () => ({})) {
  return {
    name: "waiting",
    deterministic,
    create(context) {
      const inner = pattern.create(context);
      seen.creates++;
      return {
        async guess(view) {
          seen.mostOpen = Math.max(seen.mostOpen, ++seen.open);
          for (
            let waits = seen.asked.push(`${view.pattern} ${view.guessed}`) % 3;
            waits >= 0;
            waits--
          )
            await setImmediate();
          seen.open--;
          return inner.guess(view);
        },
        ...more(inner),
      };
    },
  };
}
const nothingSeen = () => ({ creates: 0, open: 0, mostOpen: 0, asked: [] });

describe.each([false, true])("a strategy that waits (deterministic: %s)", (deterministic) => {
  const gamesAt = async (strategy, concurrency) =>
    (await playAll({ strategies: [strategy], words, concurrency })).games;

  test("gets the same games at any concurrency, from one create", async () => {
    const [oneAtATime, fortyAtOnce] = [nothingSeen(), nothingSeen()];
    expect(await gamesAt(waiting(deterministic, fortyAtOnce), 40)).toEqual(
      await gamesAt(waiting(deterministic, oneAtATime), undefined),
    );
    expect([oneAtATime.mostOpen, fortyAtOnce.mostOpen, fortyAtOnce.creates]).toEqual([1, 40, 1]);
    expect(fortyAtOnce.asked.toSorted()).toEqual(oneAtATime.asked.toSorted());
  });

  test("gets full batches, and one that fails is split down to the game to blame", async () => {
    const sizes = [];
    const batching = waiting(deterministic, nothingSeen(), (inner) => ({
      async guessBatch(views) {
        sizes.push(views.length);
        await setImmediate();
        if (views.some(({ pattern }) => pattern.length === 25)) throw new Error("too long");
        return views.map(inner.guess);
      },
    }));
    const games = await gamesAt({ ...batching, concurrency: 32 });
    expect(games.filter(({ reason }) => reason)).toMatchObject([
      { word: FAULTY_WORD, reason: "threw", error: "too long" },
    ]);
    const others = (all) => all.filter(({ word }) => word !== FAULTY_WORD);
    expect(others(games)).toEqual(others(await gamesAt(waiting(deterministic, nothingSeen()))));
    expect([Math.max(...sizes), mean(sizes) > 16]).toEqual([32, true]);
  });
});

test("games that wait side by side keep their own state and randomness", async () => {
  const slowRandom = {
    ...random,
    create: (context) => ({
      newGame(game) {
        const inner = random.create(context).newGame(game);
        return { guess: () => setImmediate().then(inner.guess) };
      },
    }),
  };
  const options = { words, trials: 2 };
  expect(
    (await playAll({ ...options, strategies: [slowRandom], concurrency: 4096 })).games,
  ).toEqual((await playAll({ ...options, strategies: ["random"] })).games);
});

describe("an outage", () => {
  test("leaves no game going on", async () => {
    let asks = 0;
    const guess = async ({ guessed }) => {
      if (++asks === 30) throw new HangmanError("UNAVAILABLE", "down");
      return setImmediate("esiarntolcdupmghbyfvkwzxqj"[guessed.length]);
    };
    await expect(
      evaluate({
        strategies: [{ name: "remote", create: () => ({ guess }) }],
        words,
        concurrency: 5,
      }),
    ).rejects.toMatchObject({ code: "UNAVAILABLE" });
    const atTheEnd = asks;
    await sleep(50);
    expect(asks).toBe(atTheEnd);
  });
});
