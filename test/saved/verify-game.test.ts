import fc from "fast-check";
import { expect, test } from "vitest";
import { evaluate } from "../../src/index.js";
import { followsTheRules } from "../../src/saved/verify-game.js";
import frequency from "../../strategies/frequency.js";
import { workspace } from "../support/cli.js";
import { playPlainly } from "../support/reference.js";
import { someWords } from "../support/words.js";

const { write, read, path, refuses } = workspace();
const words = someWords(400);
const save = (file, options) =>
  evaluate({ strategies: [frequency], words, out: path(file), ...options });

test("refuses a game that the rules do not give, and more games than the run has", async () => {
  await save("true.jsonl");
  write("false.jsonl", read("true.jsonl").replace(/"lost"(.*)"misses":6/, '"won"$1"misses":5'));
  await refuses(["compare", "false.jsonl"], /line \d+.*do not follow from/);
  write(
    "more.jsonl",
    `${read("true.jsonl")}{"strategy":"frequency","word":"e","trial":0,"outcome":"won","guesses":"e","misses":0}`,
  );
  await refuses(["compare", "more.jsonl"], /games on more words/);
});

test("a record follows the rules exactly when it is the game that its guesses play", () => {
  const letters = fc.string({ unit: fc.constantFrom(..."abcd𐐨"), maxLength: 5 });
  const records = fc.record({
    word: letters.map((end) => `a-${end}`),
    guesses: letters,
    outcome: fc.constantFrom("won", "lost"),
    misses: fc.nat(2),
  });
  fc.assert(
    fc.property(records, (record) => {
      const guesses = [...new Set(record.guesses)];
      const played = playPlainly(
        record.word,
        [],
        2,
        (_, guessed) => guesses[[...guessed].length] ?? "z",
      );
      const claimed = { ...record, misses: record.outcome === "lost" ? 2 : record.misses };
      expect(followsTheRules(claimed, { lives: 2 })).toBe(
        Object.keys(claimed).every((key) => claimed[key] === played[key]),
      );
      if (!played.guesses.includes("zz")) expect(followsTheRules(played, { lives: 2 })).toBe(true);
    }),
    { numRuns: 3000 },
  );
});
