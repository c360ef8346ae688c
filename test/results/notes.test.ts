import { expect, test } from "vitest";
import { evaluate } from "../../src/index.js";
import pattern from "../../strategies/pattern.js";
import { someWords } from "../support/words.js";

const words = someWords(300);

test("a small list is noted only when it is makes winning too easy", async () => {
  const notesWith = async (known) =>
    (await evaluate({ strategies: [pattern], words, known })).notes;
  expect(await notesWith(undefined)).toEqual([expect.stringContaining("--known english")]);
  expect(await notesWith("common")).toEqual([]);
});
