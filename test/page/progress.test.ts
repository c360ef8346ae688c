import fc from "fast-check";
import { expect, test } from "vitest";
import {
  chooseCategory,
  firstProgress,
  nextRound,
  openMode,
  parseProgress,
  roundOf,
  withGuess,
  withHint,
  withNewDay,
} from "../../src/page/browser/progress.js";
import { packSorted, unpackSorted } from "../../src/page/data.js";

const [animals, fruit] = [{ category: "Animals" }, { category: "Fruit" }];
const entries = [
  ["cat", animals],
  ["dog", animals],
  ["kiwi", animals, fruit],
  ["fig", fruit],
  ["Pear", fruit],
];
const data = { id: "a", entries, given: 0, lives: 1, spelling: {}, seed: 1 };
const wordOf = (progress) => entries[roundOf(progress).word][0];
const win = (progress) => withGuess(data, progress, wordOf(progress));
const lose = (progress) => withGuess(data, progress, "z");

function dealt(progress, count) {
  return count === 0 ? [] : [wordOf(progress), ...dealt(nextRound(data, win(progress)), count - 1)];
}

test("no word comes twice until the list is used up, and none twice running", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const words = dealt(firstProgress({ ...data, seed }), 15);
      for (const at of [0, 5, 10]) expect(new Set(words.slice(at, at + 5)).size).toBe(5);
      expect(words.filter((word, at) => word === words[at + 1])).toEqual([]);
    }),
    { numRuns: 20 },
  );
});

test("a category deals its own words, after any round that has begun", () => {
  const start = firstProgress(data);
  expect(dealt(chooseCategory(data, start, "Fruit"), 3).sort()).toEqual(["Pear", "fig", "kiwi"]);
  const begun = withGuess(data, start, wordOf(start)[1]);
  expect(roundOf(chooseCategory(data, begun, "Fruit"))).toEqual(roundOf(begun));
});

test("missed words come again in turn, until they are won", () => {
  const first = lose(firstProgress(data));
  const second = lose(nextRound(data, first));
  const again = nextRound(data, lose(openMode(data, second, "missed")));
  expect(dealt(again, 2)).toEqual([wordOf(second), wordOf(first)]);
  const end = nextRound(data, win(nextRound(data, win(again))));
  expect(end).toMatchObject({ current: "list", missed: [], played: 5, wins: 2, streak: 2 });
});

test("the days go through the list, alike for every player", () => {
  const week = (seed) =>
    [1, 2, 3, 4, 5].map((day) =>
      wordOf(openMode(data, firstProgress({ ...data, seed }), "daily", new Date(2027, 2, day))),
    );
  expect(new Set(week(1)).size).toBe(5);
  expect(week(2)).toEqual(week(1));
});

test("a word of the day is not dealt again, even if Play was waiting with it", () => {
  for (const day of [1, 2, 3, 4, 5]) {
    const daily = win(openMode(data, firstProgress(data), "daily", new Date(2027, 2, day)));
    const words = [wordOf(daily), ...dealt(nextRound(data, daily), 4)];
    expect(new Set(words).size).toBe(5);
    expect(parseProgress(data, JSON.stringify(daily))).toEqual(daily);
  }
});

test("midnight brings a new word of the day, but takes no round that is under way", () => {
  const fresh = openMode(data, firstProgress(data), "daily", new Date(2027, 2, 1));
  const begun = withGuess(data, fresh, wordOf(fresh)[1]);
  const nextDay = (progress) => withNewDay(data, progress, new Date(2027, 2, 2));
  for (const progress of [begun, firstProgress(data)]) expect(nextDay(progress)).toBe(progress);
  for (const progress of [fresh, win(begun), lose(begun)])
    expect(nextDay(progress).current).toBe("2027-03-02");
});

test("stored progress is read whole, or not at all if any field is damaged", () => {
  const progress = lose(withHint(firstProgress(data), "e"));
  const parse = (value) => parseProgress(data, JSON.stringify(value));
  expect(parse(progress)).toEqual(progress);
  for (const junk of [undefined, null, -1, 0.5, "?", {}, [99], [null], [["a"]]]) {
    expect(parse(junk)).toBeUndefined();
    for (const field of Object.keys(progress))
      expect(parse({ ...progress, [field]: junk }), field).toBeUndefined();
    for (const field of Object.keys(roundOf(progress))) {
      const rounds = { list: { ...roundOf(progress), [field]: junk } };
      expect(parse({ ...progress, rounds }), `${field} ${junk}`).toBeUndefined();
    }
  }
});

test("packed words come back from UTF-8 as they were", () => {
  const word = fc.string({ unit: fc.constantFrom(..."ab é𐐨𐐩"), minLength: 1, maxLength: 64 });
  fc.assert(
    fc.property(fc.uniqueArray(word, { minLength: 1 }), (words) => {
      expect(unpackSorted(Buffer.from(packSorted(words)).toString())).toEqual(words.toSorted());
    }),
  );
});
