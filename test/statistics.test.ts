import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { holmAdjusted, signTest, wilsonInterval } from "../src/results/statistics.js";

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
