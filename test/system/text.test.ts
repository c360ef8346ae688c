import { expect, test } from "vitest";
import { formatNumber, formatPercent } from "../../src/system/text.js";

test("a share reads 0% or 100% only when it is", () => {
  expect([0, 0.0001, 0.5, 0.9999, 1].map((share) => formatPercent(share))).toEqual([
    "0.0%",
    "<0.1%",
    "50.0%",
    ">99.9%",
    "100.0%",
  ]);
});

test.each([
  [1234567, "1,234,567"],
  [0.012345, "0.012345"],
  [-1234.56789, "-1,234.56789"],
  [0.1 + 0.2, "0.3"],
  [Number.MAX_SAFE_INTEGER, "9,007,199,254,740,991"],
])("%d is written %s", (value, text) => expect(formatNumber(value)).toBe(text));
