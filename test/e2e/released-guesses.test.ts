import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { playAll } from "../support/games.js";

// A resumed run depends on every guess. These digests are of games that version 0.1.0 played.
test.each([
  ["ngram", { holdout: 0.1, games: 150 }, "cd824beb9389b2d2"],
  ["ngram:order=3,beam=20", { holdout: 0.1, games: 150 }, "0e1c4e50455b34fd"],
  ["entropy", { holdout: 0.1, games: 100 }, "d5c16d818c20b72a"],
  ["lookahead", { length: 5 }, "41955c07d89c9e1b"],
  ["optimal", { length: 3, lives: 4 }, "a62b4283948d9cd1"],
  ["optimal", { length: 9, lives: 3 }, "a5c19a8bb004985c"],
])("%s guesses as released, with %j", async (strategy, options, digest) => {
  const { games } = await playAll({
    strategies: [strategy],
    words: "common",
    threads: 1,
    ...options,
  });
  const lines = games.map(({ word, guesses }) => `${word} ${guesses}`).sort();
  expect(createHash("sha256").update(lines.join("\n")).digest("hex").slice(0, 16)).toBe(digest);
});
