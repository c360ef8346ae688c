import { expect, test } from "vitest";
import { formatNumber } from "../../src/system/text.js";

test.each([
  [1234567, "1,234,567"],
  [0.012345, "0.012345"],
  [-1234.56789, "-1,234.56789"],
  [0.1 + 0.2, "0.3"],
  [Number.MAX_SAFE_INTEGER, "9,007,199,254,740,991"],
])("%d is written %s", (value, text) => expect(formatNumber(value)).toBe(text));
