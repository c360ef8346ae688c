import { expect, test } from "vitest";
import { loadWords } from "../../src/index.js";
import { bundledWords } from "../support/words.js";

test("everyday holds base forms from common that suit a classroom", () => {
  const [everyday, common] = ["everyday", "common"].map((name) => new Set(bundledWords(name)));
  expect(everyday.size).toBeGreaterThanOrEqual(3000);
  expect([...everyday].filter((word) => !common.has(word))).toEqual([]);
  const kept = (words) => words.split(" ").filter((word) => everyday.has(word));
  expect(kept("suicide lynching genocide heroin cats hoped running faster taken mice")).toEqual([]);
  expect(kept("teacher corner glass speed string forty")).toHaveLength(6);
});

test("the bundled lists are a-z, nested, and screened without losing harmless words", async () => {
  const [english, common] = await Promise.all(
    ["english", "common"].map(async (name) => new Set((await loadWords(name)).words)),
  );
  expect([...english].every((word) => /^[a-z]+$/.test(word))).toBe(true);
  expect([...common].every((word) => english.has(word))).toBe(true);
  expect(
    ["shitting", "bitchiest", "wankers", "whores", "retards"].filter((word) => english.has(word)),
  ).toEqual([]);
  expect(
    ["banana", "assess", "spicy", "cocktail", "tested", "pudding", "class"].filter(
      (word) => !common.has(word),
    ),
  ).toEqual([]);
});
