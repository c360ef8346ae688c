import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { seededRandom, shuffled } from "../../src/system/random.js";
import { findFamilies } from "../../src/words/families.js";
import { holdOut } from "../../src/words/lists.js";
import { WordText } from "../../src/words/word-text.js";
import { bundledWords } from "../support/words.js";

const common = bundledWords("common");
const families = findFamilies(common);
const familyOf = (word) => families.find((family) => family.includes(word));
const split = (words, holdout, holdoutBy, seed = 1) =>
  holdOut({ name: "list", content: WordText.ofWords(words) }, { holdout, holdoutBy, seed });

test.each([
  ["walk", "walks walked walking walker"],
  ["bake", "baked baking"],
  ["stop", "stopped stopping"],
  ["happy", "happier happiness unhappy"],
  ["build", "rebuild rebuilding"],
  ["cat", "cats"],
  ["run", "running"],
])("%s is in one family with %s", (word, relatives) => {
  expect(familyOf(word)).toEqual(expect.arrayContaining(relatives.split(" ")));
});

test("a short word or one letter in front makes no relative", () => {
  expect(familyOf("cat")).not.toContain("cater");
  expect(familyOf("late")).not.toContain("slate");
});

test("the endings come from the list, in any script", () => {
  expect(findFamilies(["столы", "завод", "стол", "рыба", "заводы"])).toEqual([
    ["завод", "заводы"],
    ["рыба"],
    ["стол", "столы"],
  ]);
});

test("a holdout takes whole families, and the same ones in any order of the list", () => {
  const { secrets, known } = split(common, 0.1, "family");
  const heldOut = new Set(secrets.words);
  expect(secrets.size / common.length).toBeCloseTo(0.1, 3);
  expect([...secrets.words, ...known.words].sort()).toEqual(common);
  expect(families.filter((all) => new Set(all.map((word) => heldOut.has(word))).size > 1)).toEqual(
    [],
  );
  const mixed = [...shuffled(common, seededRandom(1, "test"))];
  expect(split(mixed, 0.1, "family").secrets.words).toEqual(
    mixed.filter((word) => heldOut.has(word)),
  );
  expect(split(common, 0.1, "family", 2).secrets.words).not.toEqual(secrets.words);
});

test("a list that is all one family is refused", () => {
  for (const share of [0.2, 0.5, 0.8])
    expect(() => split(["walk", "walks", "walked"], share, "family")).toThrow(/whole families/);
});

test.each([
  ["word", "b66031acf530"],
  ["family", "8e5df764bba6"],
])("the words held out by %s never change, so that saved runs resume", (unit, hash) => {
  const { text } = split(common, 0.1, unit).secrets;
  expect(createHash("sha256").update(text).digest("hex").slice(0, 12)).toBe(hash);
});
