import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  holmAdjusted,
  pairedInterval,
  signTest,
  wilsonInterval,
  wordsToSettle,
} from "../../src/results/statistics.js";
import { seededRandom } from "../../src/system/random.js";

function expectNear(actual, expected) {
  expect(Math.abs(actual - expected)).toBeLessThanOrEqual(expected * 1e-11);
}

/** The two-sided tail in whole numbers, with no rounding until the last step. */
function exactSignTest(a, b) {
  const tosses = BigInt(a + b);
  let ways = 1n;
  let sum = 1n;
  for (let heads = 1n; heads <= BigInt(Math.min(a, b)); heads++) {
    ways = (ways * (tosses - heads + 1n)) / heads;
    sum += ways;
  }
  const dropped = Math.max(0, sum.toString(2).length - 64);
  return Math.min(1, Number(sum >> BigInt(dropped)) * 2 ** (dropped + 1 - a - b));
}

describe("Wilson's interval", () => {
  // From the textbook formula, in 60-digit decimal arithmetic.
  test.each([
    [0, 10, 0, 0.27753279986288926],
    [10, 10, 0.7224672001371107, 1],
    [5, 10, 0.23659309051256397, 0.7634069094874361],
    [81, 263, 0.2552885198782742, 0.36620957698280004],
    [1, 5000000, 3.530491185943915e-8, 1.1329859546911351e-6],
    [162185, 172823, 0.9373027846544986, 0.9395691104793888],
  ])("%i of %i", (wins, words, low, high) => {
    const interval = wilsonInterval(wins / words, words);
    expectNear(interval[0], low);
    expectNear(interval[1], high);
  });
});

describe("the sign test", () => {
  test("equals exact arithmetic", () => {
    fc.assert(
      fc.property(fc.nat(450), fc.nat(450), (a, b) =>
        expectNear(signTest(a, b), exactSignTest(a, b)),
      ),
    );
  });

  test.each([
    [0, 0],
    [0, 6],
    [1000, 0],
    [300, 1900],
    [10_000, 10_300],
    [10_000, 15_000],
  ])("%i against %i, far tails included", (a, b) => {
    expect(signTest(a, b)).toBeGreaterThan(0);
    expectNear(signTest(a, b), exactSignTest(a, b));
  });

  test("is 0, not NaN, below the smallest number there is", () => {
    expect(signTest(1_000_000, 4_000_000)).toBe(0);
  });
});

test("Holm's correction scales by the tests left, and never falls", () => {
  expect(holmAdjusted([0.01, 0.04, 0.03, 0.005, 0.9])).toEqual([0.04, 0.09, 0.09, 0.025, 0.9]);
  expect(holmAdjusted([0.6, 0.7])).toEqual([1, 1]);
});

const sum = (values) => values.reduce((total, value) => total + value, 0);

const intervalOf = (gaps) =>
  pairedInterval({
    words: gaps.length,
    mean: sum(gaps) / gaps.length,
    sumOfSizes: sum(gaps.map(Math.abs)),
    sumOfSquares: sum(gaps.map((gap) => gap * gap)),
  });

const oneTrial = (onlyA, onlyB, words) =>
  intervalOf(
    Array.from({ length: words }, (_, at) => (at < onlyA ? 1 : at < onlyA + onlyB ? -1 : 0)),
  );

describe("the paired interval", () => {
  test.each([
    // The manual of the R package ratesci (rdpairci), on the data of Fagerland et al. (2014).
    [1, 7, 21, -0.517, -0.026],
    // Tango's (1998) own example, as another project's tests quote it; the paper was not at hand.
    [9, 3, 32, -0.027, 0.39],
  ])("is Tango's for %i against %i of %i", (onlyA, onlyB, words, low, high) => {
    expect(oneTrial(onlyA, onlyB, words)).toEqual([
      expect.closeTo(low, 3),
      expect.closeTo(high, 3),
    ]);
  });

  test("holds the difference, and mirrors when the sides swap", () => {
    fc.assert(
      fc.property(fc.nat(30), fc.nat(30), fc.nat(30), (a, b, same) => {
        fc.pre(a + b + same > 0);
        const [low, high] = oneTrial(a, b, a + b + same);
        const ordered = [-1, low, (a - b) / (a + b + same), high, 1];
        expect(ordered).toEqual(ordered.toSorted((x, y) => x - y));
        expect(high).toBeGreaterThan(low);
        expect(oneTrial(b, a, a + b + same)).toEqual([
          expect.closeTo(-high, 9),
          expect.closeTo(-low, 9),
        ]);
      }),
    );
  });

  // Each gives the two chances of winning a word, from its ease; then the true difference.
  const worlds = {
    "alike on every word": [() => [0.6, 0.5], 0.1],
    "unlike from word to word": [(ease) => [ease, ease * ease], 1 / 6],
    "apart on a few words": [(ease) => (ease < 0.05 ? [1, 0] : [0.9, 0.9]), 0.05],
    "one of them deterministic": [(ease) => [ease > 0.3 ? 1 : 0, ease], 0.2],
  };
  const sizes = [
    [30, 3],
    [200, 1],
    [200, 5],
    [30, 10],
  ];

  test.each(Object.keys(worlds))("covers the truth about 95 times in 100: %s", (world) => {
    const [chancesFor, truth] = worlds[world];
    for (const [words, trials] of sizes) {
      const random = seededRandom(1, world, trials);
      const rate = (chance) => {
        let wins = 0;
        for (let trial = 0; trial < trials; trial++) wins += random() < chance;
        return wins / trials;
      };
      const gap = () =>
        chancesFor(random())
          .map(rate)
          .reduce((a, b) => a - b);
      const intervals = Array.from({ length: 1000 }, () =>
        intervalOf(Array.from({ length: words }, gap)),
      );
      const covered = intervals.filter(([low, high]) => low <= truth && truth <= high).length;
      expect(covered).toBeGreaterThanOrEqual(930);
      if (words === 200) expect(covered).toBeLessThanOrEqual(980);
    }
  });
});

test.each([
  [12, 6, 100, 1],
  [3, 0, 50, 1],
  [30, 20, 100, 10],
])("the games that would settle %i against %i of %i mostly do", (a, b, seen, tests) => {
  const words = Math.round(wordsToSettle(a, b, seen, tests));
  const random = seededRandom(1, "settle");
  const settled = Array.from({ length: 500 }, () => {
    const draws = Array.from({ length: words }, () => random() * seen);
    const below = (limit) => draws.filter((draw) => draw < limit).length;
    return tests * signTest(below(a), below(a + b) - below(a)) < 0.05;
  });
  expect(sum(settled) / 500).toBeGreaterThan(0.75);
  expect(sum(settled) / 500).toBeLessThan(0.95);
});
