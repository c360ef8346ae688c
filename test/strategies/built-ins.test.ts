import fc from "fast-check";
import { expect, test } from "vitest";
import { evaluate } from "../../src/index.js";
import entropy from "../../strategies/entropy.js";
import frequency from "../../strategies/frequency.js";
import lookahead from "../../strategies/lookahead.js";
import pattern from "../../strategies/pattern.js";
import { lists } from "../support/arbitraries.js";
import { playAll } from "../support/games.js";
import {
  alphabetOf,
  candidatesOf,
  groupsOf,
  holdersOf,
  patternOf,
  playPlainly,
} from "../support/reference.js";
import { resultOf } from "../support/reports.js";
import { someWords } from "../support/words.js";

test("pattern and frequency play as they are defined", () =>
  fc.assert(
    fc.asyncProperty(lists, async ({ secrets, known }) => {
      const alphabet = alphabetOf([...secrets.slice(0, 6), ...known]);
      const commonest = (holders, guessed) =>
        alphabet
          .filter((letter) => !guessed.includes(letter))
          .map((letter) => [letter, holders.get(letter) ?? 0])
          .reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
      const inKnown = holdersOf(known);
      const definitions = {
        frequency: (_, guessed) => commonest(inKnown, guessed),
        pattern: (_, guessed, candidates) =>
          commonest(candidates.length > 0 ? holdersOf(candidates) : inKnown, guessed),
      };
      const { games } = await playAll({
        strategies: [pattern, frequency],
        words: secrets.slice(0, 6),
        known,
        lives: 3,
      });
      for (const game of games)
        expect(game).toMatchObject(playPlainly(game.word, known, 3, definitions[game.strategy]));
    }),
    { numRuns: 25 },
  ));

test("lookahead is pattern at width 1, and wins more as it widens", async () => {
  const report = await evaluate({
    strategies: ["pattern", "lookahead:width=1", "lookahead", "optimal"],
    words: "common",
    length: 3,
    lives: 4,
  });
  const [pattern, narrow, usual, best] = [
    "pattern",
    "lookahead:width=1",
    "lookahead",
    "optimal",
  ].map((name) => resultOf(report, name));
  expect(narrow.winsByGuesses).toEqual(pattern.winsByGuesses);
  expect(usual.wins).toBeGreaterThan(pattern.wins);
  expect(best.wins).toBeGreaterThanOrEqual(usual.wins);
});

test("entropy guesses a letter whose answer tells the most", async () => {
  const words = someWords(3000).filter((word) => word.length === 5);
  const { games } = await playAll({ strategies: [entropy], words, games: 20 });
  for (const { word, guesses } of games) {
    Array.from(guesses).forEach((guess, turn) => {
      const guessed = guesses.slice(0, turn);
      const candidates = candidatesOf(words, patternOf(word, guessed), guessed);
      const shares = (letter) =>
        groupsOf(candidates, letter).map((group) => group.length / candidates.length);
      const bits = (letter) =>
        shares(letter).reduce(
          (sum, share) => (share > 0 ? sum - share * Math.log2(share) : sum),
          0,
        );
      expect(bits(guess)).toBeCloseTo(Math.max(...alphabetOf(words).map(bits)), 9);
    });
  }
});

test("the strong strategies play legally and deterministically in any alphabet", () =>
  fc.assert(
    fc.asyncProperty(lists, async ({ secrets, known }) => {
      const report = await evaluate({
        strategies: [entropy, lookahead],
        words: secrets.slice(0, 3),
        known,
        lives: 4,
      });
      expect([
        report.notes,
        report.results.flatMap(({ forfeitExamples }) => forfeitExamples),
      ]).toEqual([[], []]);
    }),
    { numRuns: 15 },
  ));
