import fc from "fast-check";
import { expect, test } from "vitest";
import { dodge } from "../../src/play/evil.js";
import { seededRandom, shuffled } from "../../src/system/random.js";
import { lists } from "../support/arbitraries.js";
import { alphabetOf, candidatesOf, groupsOf, patternOf } from "../support/reference.js";

const alikeWords = lists.map(({ secrets }) =>
  candidatesOf([...new Set(secrets)], patternOf(secrets[0], ""), ""),
);

test("evil mode keeps the largest group of words that answer alike, and the miss in a tie", () =>
  fc.assert(
    fc.property(alikeWords, fc.nat(), (words, seed) => {
      let kept = words;
      for (const letter of shuffled(alphabetOf(words), seededRandom(seed, "order"))) {
        const groups = groupsOf(kept, letter);
        const largest = Math.max(...groups.map((group) => group.length));
        kept = dodge(kept, letter, {});
        expect(groups).toContainEqual(kept);
        expect(kept).toHaveLength(largest);
        if (groups[0].length === largest) expect(kept).toEqual(groups[0]);
      }
    }),
  ));

test("evil mode accepts a named word only when no other is left but for its accents", () => {
  expect(dodge(["cat", "cot", "cut"], "cat", {})).toEqual(["cot", "cut"]);
  expect(dodge(["cat"], "cat", {})).toEqual(["cat"]);
  expect(dodge(["près", "prés", "pris"], "prés", {})).toEqual(["pris"]);
  expect(dodge(["près", "prés"], "prés", {})).toEqual(["prés"]);
});
