// The scheduler and the fault policy, driven by a scripted runner: no process and no clock.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededRandom, shuffled } from "../src/system/random.js";
import { someWords } from "./support/cli.js";
import { playScripted, trueGame } from "./support/fake-runner.js";

const words = [...shuffled(someWords(300), seededRandom(1, "#test"))];
const reasonsOf = (games) =>
  games.reduce(
    (counts, { reason }) =>
      reason ? Object.assign(counts, { [reason]: (counts[reason] ?? 0) + 1 }) : counts,
    {},
  );
const expectTrue = (games) => {
  for (const game of games) expect(game).toMatchObject(trueGame(game.word));
};

const crews = fc.record({
  deterministic: fc.boolean(),
  workers: fc.integer({ min: 1, max: 4 }),
  width: fc.constantFrom(1, 1, 3, 16),
  asksPerSlice: fc.constantFrom(1, 7, 1000),
  seed: fc.nat(),
});

test("under any schedule of faults, every game ends once, and one that met none has its true result", () =>
  fc.assert(
    fc.asyncProperty(
      crews,
      fc.double({ min: 0, max: 0.4, noNaN: true }),
      fc.nat(60),
      async (crew, chance, count) => {
        const random = seededRandom(crew.seed, "#faults");
        const some = words.slice(0, count + 1);
        const struck = new Set();
        const games = [];
        const couldRestart = await playScripted(some, { ...crew, games }, ({ words: here }) => {
          if (random() >= chance ** 2) return undefined;
          for (const word of here) struck.add(word);
          return ["timeout", "crashed", "vanished"][Math.floor(3 * random())];
        }).then(
          () => true,
          (thrown) => void expect(thrown.message).toMatch(/could not be started again/),
        );
        const played = games.map(({ word }) => word).sort();
        expect(played).toEqual(couldRestart ? some.toSorted() : [...new Set(played)]);
        expectTrue(
          games.filter(
            ({ word, reason }) => reason !== "abandoned" && !(reason && struck.has(word)),
          ),
        );
        if (struck.size < 2) expect(reasonsOf(games).abandoned).toBeUndefined();
      },
    ),
    { numRuns: 150 },
  ));

test("faults on some positions cost the same games at any width, and no others", () =>
  fc.assert(
    fc.asyncProperty(crews, async (crew) => {
      const isCursed = ({ pattern, guessed }) =>
        guessed.length === 3 && pattern.endsWith("s") && pattern.length < 7;
      const { games } = await playScripted(words, crew, (turn) =>
        isCursed(turn) ? "crashed" : undefined,
      );
      const cursed = words.filter((word) => word.endsWith("s") && word.length < 7);
      expect(
        games
          .filter(({ reason }) => reason)
          .map(({ word }) => word)
          .sort(),
      ).toEqual(cursed.sort());
      expect(reasonsOf(games)).toEqual({ crashed: cursed.length });
    }),
    { numRuns: 20 },
  ));

test("a deterministic strategy is asked about each position once, however its work is cut up", () =>
  fc.assert(
    fc.asyncProperty(crews, async (crew) => {
      const { games, asked, mostAtOnce } = await playScripted(words, {
        ...crew,
        deterministic: true,
      });
      expect(new Set(asked).size).toBe(asked.length);
      expect(mostAtOnce).toBeLessThanOrEqual(crew.workers * crew.width);
      expect(games).toHaveLength(words.length);
      expectTrue(games);
    }),
    { numRuns: 20 },
  ));

test.each([false, true])(
  "a slow strategy finishes the first words first (deterministic: %s)",
  async (deterministic) => {
    const { games } = await playScripted(words, {
      deterministic,
      workers: 2,
      asksPerSlice: 2,
    });
    const firstHalf = new Set(games.slice(0, words.length / 2).map(({ word }) => word));
    expect(words.slice(0, words.length / 4).filter((word) => !firstHalf.has(word))).toEqual([]);
  },
);

describe.each([false, true])("the policy (deterministic: %s)", (deterministic) => {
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
      expectTrue(games.filter(({ word }) => word.length !== 7));
      expect(games.filter(({ word, reason }) => word.length === 7 && !reason)).toEqual([]);
      expect(faults).toBeLessThan(25);
    },
  );

  test("a strategy that plays only one length still gets its figures there", async () => {
    const { games } = await playScripted(words, { deterministic }, ({ pattern }) =>
      pattern.length === 4 ? undefined : "crashed",
    );
    expectTrue(games.filter(({ word }) => word.length === 4));
  });

  test.each([
    [1, 1],
    [3, 1],
    [2, 16],
  ])(
    "one that never answers costs two waits, on %i workers of width %i",
    async (workers, width) => {
      const { games, faults } = await playScripted(
        words,
        { deterministic, workers, width },
        () => "timeout",
      );
      expect(games.filter(({ reason }) => reason)).toHaveLength(words.length);
      expect(faults).toBeLessThanOrEqual(2 * workers);
    },
  );

  test("one that hangs at the opening of the first words that it meets is not taken for dead", async () => {
    const sevens = words.filter((word) => word.length === 7);
    const order = [...sevens, ...words.filter((word) => word.length === 5)];
    const { games } = await playScripted(order, { deterministic }, ({ pattern }) =>
      pattern.length === 7 ? "timeout" : undefined,
    );
    expectTrue(games.filter(({ word }) => word.length === 5));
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
    expectTrue(games);
  });

  test("one late answer costs at most one game", async () => {
    let asks = 0;
    const { games, retries } = await playScripted(words, { deterministic }, () =>
      asks++ === 0 ? "timeout" : undefined,
    );
    expect(reasonsOf(games)).toEqual(deterministic ? {} : { timeout: 1 });
    expect(retries).toBe(deterministic ? 1 : 0);
  });

  test("a position that is late now and then, but not twice running, forfeits no crowd", async () => {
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
    expectTrue(games);
  });
});
