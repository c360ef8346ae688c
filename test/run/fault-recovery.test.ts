import { describe, expect, test } from "vitest";
import { seededRandom, shuffled } from "../../src/system/random.js";
import { expectFaultless, forfeitCounts, playScripted } from "../support/fake-pool.js";
import { someWords } from "../support/words.js";

const words = [...shuffled(someWords(300), seededRandom(1, "#test"))];

describe.each([false, true])("after a fault (deterministic: %s)", (deterministic) => {
  test.each(["timeout", "crashed"])(
    "%s on one length costs only that length, and not a wait for each word",
    async (reason) => {
      const mostlySeven = [
        ...someWords(3000).filter((word) => word.length === 7),
        ...words.filter((word) => word.length !== 7).slice(0, 20),
      ];
      const { games, faults } = await playScripted(
        mostlySeven,
        { deterministic, workers: 2 },
        ({ pattern, guessed }) =>
          pattern.length === 7 && guessed.length === 4 ? reason : undefined,
      );
      expectFaultless(games.filter(({ word }) => word.length !== 7));
      expect(games.filter(({ word, reason }) => word.length === 7 && !reason)).toEqual([]);
      expect(faults).toBeLessThan(25);
    },
  );

  test("a strategy that plays only one length still gets its figures there", async () => {
    const { games } = await playScripted(words, { deterministic }, ({ pattern }) =>
      pattern.length === 4 ? undefined : "crashed",
    );
    expectFaultless(games.filter(({ word }) => word.length === 4));
  });

  test.each([
    [1, 1],
    [3, 1],
    [2, 16],
  ])(
    "one that never answers costs two waits, on %i workers that each play %i games at once",
    async (workers, gamesPerWorker) => {
      const { games, faults } = await playScripted(
        words,
        { deterministic, workers, gamesPerWorker },
        () => "timeout",
      );
      expect(games.filter(({ reason }) => reason)).toHaveLength(words.length);
      expect(faults).toBeLessThanOrEqual(2 * workers);
    },
  );

  test("one that hangs at the opening of the first words that it meets still plays the other lengths", async () => {
    const sevens = words.filter((word) => word.length === 7);
    const order = [...sevens, ...words.filter((word) => word.length === 5)];
    const { games } = await playScripted(order, { deterministic }, ({ pattern }) =>
      pattern.length === 7 ? "timeout" : undefined,
    );
    expectFaultless(games.filter(({ word }) => word.length === 5));
  });

  test("a worker that cannot start is tried ten times, and costs no game", async () => {
    let [asks, crashes] = [0, 0];
    const games = [];
    const playing = playScripted(words, { deterministic, games }, () => {
      if (crashes > 50) return "outage";
      return ++asks > 500 && ++crashes ? "vanished" : undefined;
    });
    await expect(playing).rejects.toThrow(/could not be started again/);
    expect(crashes).toBe(10);
    expectFaultless(games);
  });

  test("one late answer costs at most one game", async () => {
    let asks = 0;
    const { games, retries } = await playScripted(words, { deterministic }, () =>
      asks++ === 0 ? "timeout" : undefined,
    );
    expect(forfeitCounts(games)).toEqual(deterministic ? {} : { timeout: 1 });
    expect(retries).toBe(deterministic ? 1 : 0);
  });

  test("a position that crashes now and then, but not twice in a row, costs no game that only shares it", async () => {
    const times = new Map();
    const { games } = await playScripted(
      words,
      { deterministic, asksPerSlice: 3 },
      ({ pattern, guessed }) => {
        const key = `${pattern} ${guessed}`;
        times.set(key, (times.get(key) ?? 0) + 1);
        return guessed.length < 3 && times.get(key) % 2 === 1 && pattern.length === 7
          ? "crashed"
          : undefined;
      },
    );
    expect(
      games.filter(({ word, reason }) => reason && (deterministic || word.length !== 7)),
    ).toEqual([]);
  });

  test("an outage stops the run, and forfeits nothing", async () => {
    let asks = 0;
    const games = [];
    const playing = playScripted(words, { deterministic, games }, () =>
      ++asks > 500 ? "outage" : undefined,
    );
    await expect(playing).rejects.toMatchObject({ code: "UNAVAILABLE" });
    expect(games.length).toBeGreaterThan(0);
    expectFaultless(games);
  });
});

test("a length is abandoned after 10 faults, if none of its games has been finished", async () => {
  const sevens = words.filter((word) => word.length === 7);
  const { games } = await playScripted(words, { deterministic: false }, ({ pattern }) =>
    pattern.length === 7 ? "crashed" : undefined,
  );
  expect(forfeitCounts(games)).toEqual({ crashed: 10, abandoned: sevens.length - 10 });
});

test("once one of its games has been finished, a length is abandoned after 100 faults", async () => {
  const sevens = someWords(3000).filter((word) => word.length === 7);
  const { games } = await playScripted(sevens, { deterministic: false }, ({ words: [word] }) =>
    word === sevens[0] ? undefined : "crashed",
  );
  expect(forfeitCounts(games)).toEqual({ crashed: 100, abandoned: sevens.length - 101 });
});
