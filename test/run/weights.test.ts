import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createSolver, evaluate, playGame } from "../../src/index.js";
import { wilsonInterval } from "../../src/results/statistics.js";
import { viewOf } from "../../src/testing.js";
import likely from "../../strategies/likely.js";
import pattern from "../../strategies/pattern.js";
import random from "../../strategies/random.js";
import { lists } from "../support/arbitraries.js";
import { playAll } from "../support/games.js";
import { alphabetOf, holdersOf, playPlainly } from "../support/reference.js";
import { someWords } from "../support/words.js";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const weigh = (words, weightOf) => new Map(words.map((word, at) => [word, weightOf(word, at)]));
const scales = fc.constantFrom(1, 3, 0.1, 1 / 3, 7e-200, 1e90);
const RUNS = { numRuns: 30 };

/** Counts are small, so that many letters tie, and some are 0. The first secret has weight. */
const weighedLists = fc
  .tuple(lists, fc.array(fc.nat(4), { minLength: 1 }))
  .map(([{ secrets, known }, counts]) => ({
    words: secrets.slice(0, 8),
    known,
    weights: weigh([...secrets, ...known], (word, at) =>
      word === secrets[0] ? 2 : counts[at % counts.length],
    ),
    lives: 3,
  }));

test("equal weights give the plain win rate, and make likely play as pattern does", () =>
  fc.assert(
    fc.asyncProperty(lists, scales, fc.boolean(), async ({ secrets, known }, size, wordGuesses) => {
      const { games, report } = await playAll({
        strategies: [likely, pattern],
        words: secrets.slice(0, 12),
        known,
        weights: weigh([...secrets, ...known], () => size),
        lives: 3,
        wordGuesses,
      });
      const gamesOf = (name) =>
        games.filter((game) => game.strategy === name).map(({ strategy, ...game }) => game);
      expect(gamesOf("likely")).toEqual(gamesOf("pattern"));
      for (const result of report.results)
        expect(result).toMatchObject({
          weightedWinRate: result.winRate,
          weightedWinRateInterval: result.winRateInterval,
          effectiveWords: result.words,
        });
    }),
    RUNS,
  ));

test("scaling all weights changes nothing", () =>
  fc.assert(
    fc.asyncProperty(weighedLists, scales, async (options, scale) => {
      const { weights } = options;
      const scaled = weigh([...weights.keys()], (word) => scale * weights.get(word));
      const before = await playAll({ ...options, strategies: [likely] });
      const after = await playAll({ ...options, strategies: [likely], weights: scaled });
      expect(after.games).toEqual(before.games);
      const [result] = before.report.results;
      const close = (number) => expect.closeTo(number, 12);
      expect(after.report.results[0]).toMatchObject({
        weightedWinRate: close(result.weightedWinRate),
        weightedWinRateInterval: result.weightedWinRateInterval.map(close),
        effectiveWords: close(result.effectiveWords),
      });
    }),
    RUNS,
  ));

test("likely plays as it is defined, in the walk and game by game", () =>
  fc.assert(
    fc.asyncProperty(weighedLists, fc.boolean(), async (options, deterministic) => {
      const { words, known, weights, lives } = options;
      const alphabet = alphabetOf([...words, ...known]);
      const inKnown = holdersOf(known);
      const choose = (_, guessed, candidates) => {
        const byWeight = holdersOf(candidates, (word) => weights.get(word));
        const byCount = candidates.length > 0 ? holdersOf(candidates) : inKnown;
        const scored = alphabet
          .filter((letter) => !guessed.includes(letter))
          .map((letter) => ({
            letter,
            weight: byWeight.get(letter) ?? 0,
            count: byCount.get(letter) ?? 0,
          }));
        return scored.sort((a, b) => b.weight - a.weight || b.count - a.count)[0].letter;
      };
      const { games } = await playAll({ ...options, strategies: [{ ...likely, deterministic }] });
      expect(games).toHaveLength(words.length);
      for (const game of games)
        expect(game).toMatchObject(playPlainly(game.word, known, lives, choose));
    }),
    RUNS,
  ));

test("the weighted figures follow from the games, over several trials", () =>
  fc.assert(
    fc.asyncProperty(weighedLists, async (options) => {
      const { games, report } = await playAll({
        ...options,
        strategies: [random],
        lives: 20,
        trials: 3,
      });
      const weightOf = (some) => sum(some.map(({ word }) => options.weights.get(word)));
      const rate = weightOf(games.filter(({ outcome }) => outcome === "won")) / weightOf(games);
      const played = options.words.map((word) => options.weights.get(word));
      const effective = sum(played) ** 2 / sum(played.map((weight) => weight ** 2));
      expect(report.results[0]).toMatchObject({
        weightedWinRate: expect.closeTo(rate, 12),
        weightedWinRateInterval: wilsonInterval(rate, effective).map((it) => expect.closeTo(it, 9)),
        effectiveWords: expect.closeTo(effective, 12),
      });
    }),
    RUNS,
  ));

describe("letterWeights", () => {
  const words = someWords(200);
  const weights = weigh(words, (_, at) => 1 + at * at);

  /** Plays as pattern, and records each word set with the weights that it gave. */
  async function wordSetsSeen(options) {
    const seen = [];
    const spy = {
      name: "spy",
      create(context) {
        const record = (set, guessed) =>
          seen.push({ words: [...set], guessed, sums: set.letterWeights() });
        record(context.known, "");
        const guesser = pattern.create(context);
        return {
          guess(view) {
            record(view.candidates, view.guessed);
            return guesser.guess(view);
          },
        };
      },
    };
    return { seen, ...(await playAll({ strategies: [spy], words, ...options })) };
  }

  function expectSums(seen, weightOf) {
    for (const { words: members, guessed, sums } of seen) {
      const sumFor = (letter) => sum(members.filter((it) => it.includes(letter)).map(weightOf));
      expect(sums).toEqual(alphabetOf(words).map((it) => (guessed.includes(it) ? 0 : sumFor(it))));
    }
  }

  test("counts each word as 1 without weights", async () => {
    const { seen, report } = await wordSetsSeen({ games: 10 });
    expectSums(seen, () => 1);
    expect(report.settings.weights).toBeNull();
    expect(report.results[0]).toMatchObject({
      weightedWinRate: null,
      weightedWinRateInterval: null,
      effectiveWords: null,
    });
  });

  test.each(["word", "family"])(
    "covers only the known words, held out by %s",
    async (holdoutBy) => {
      const { seen, games } = await wordSetsSeen({ weights, holdout: 0.2, holdoutBy });
      const secrets = games.map(({ word }) => word);
      expect(seen[0].words.toSorted()).toEqual(words.filter((it) => !secrets.includes(it)).sort());
      expectSums(seen, (word) => weights.get(word));
      const otherwise = weigh(words, (word) => (secrets.includes(word) ? 1e9 : weights.get(word)));
      expect((await wordSetsSeen({ weights: otherwise, holdout: 0.2, holdoutBy })).seen).toEqual(
        seen,
      );
    },
  );

  test("gives a new array each time", () => {
    const { candidates } = viewOf({ pattern: "____", known: words, weights });
    const first = [...candidates.letterWeights()];
    candidates.letterWeights().fill(-1);
    expect(candidates.letterWeights()).toEqual(first);
  });
});

describe("counts that a program gives", () => {
  const known = ["bat", "bad", "bag", "owl"];
  const weights = { OWL: 2, owl: 2, bat: 3, unlisted: 99 };

  test("reach createSolver and playGame, with those of one word added", async () => {
    const firstGuess = async (options) =>
      (await createSolver({ strategy: likely, known, ...options })).guess({ pattern: "___" });
    expect(await firstGuess({})).toBe("a");
    expect(await firstGuess({ weights })).toBe("l");
    expect((await playGame({ strategy: likely, word: "owl", known, weights })).guesses).toBe("low");
  });

  test.each([
    [{ owl: -1 }, /no usable count for "owl"/],
    [{ owl: "3" }, /no usable count for "owl"/],
    [{ owl: Number.NaN }, /no usable count for "owl"/],
    [new Map([[1, 1]]), /not a string/],
    [[["owl", 1]], /an object or a Map/],
    [{ owl: 0, hen: 5 }, /no (known word any )?weight/],
  ])("are refused if they are %o", async (bad, message) => {
    await expect(createSolver({ strategy: likely, known, weights: bad })).rejects.toThrow(message);
    await expect(evaluate({ strategies: [likely], words: known, weights: bad })).rejects.toThrow(
      message,
    );
  });
});
