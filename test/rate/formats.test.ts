import { expect, test } from "vitest";
import { RATING_FORMATS } from "../../src/rate/formats.js";

test("the table rounds", () => {
  const words = [{ word: "oak", band: "medium", meanMisses: 2.68, winRate: 1 }];
  expect(RATING_FORMATS.table({ words, settings: { lives: 6 } })).toMatch(/^oak +medium +2\.7 /m);
});
