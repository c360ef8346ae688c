import fc from "fast-check";
import { expect, test } from "vitest";
import { viewOf } from "../../src/embed/view-of.js";
import { createGame } from "../../src/game.js";
import { lists } from "../support/arbitraries.js";
import { alphabetOf, candidatesOf, patternOf } from "../support/reference.js";

const known = ["toad", "that", "tram", "tsar", "team", "toads"];

test("a view's candidates equal a naive filter's", () =>
  fc.assert(
    fc.property(lists, fc.array(fc.nat(), { maxLength: 5 }), ({ secrets, known }, draws) => {
      const word = secrets.at(-1);
      const letters = alphabetOf([word]).concat(alphabetOf(known).slice(0, 3));
      const guessed = [...new Set(draws.map((draw) => letters[draw % letters.length]))].join("");
      const pattern = patternOf(word, guessed);
      fc.pre(pattern !== word);
      const missed = [...guessed].filter((letter) => !word.includes(letter)).join("");
      const view = viewOf({ pattern, missed, known });
      const expected = candidatesOf(known, pattern, guessed);
      const holders = (letter) =>
        guessed.includes(letter) ? 0 : expected.filter((one) => one.includes(letter)).length;
      expect(view.toJSON()).toMatchObject({ pattern, missed, livesLeft: 6 - [...missed].length });
      expect([...view.candidates]).toEqual(expected);
      expect(view.candidates.letterCounts()).toEqual(alphabetOf([...known, guessed]).map(holders));
    }),
    { numRuns: 50 },
  ));

test("a game's view has its order of guesses, its wrong words and its lives", () => {
  const game = createGame({ word: "toad", lives: 9 });
  for (const text of ["e", "t", "tram", "ж", "a"]) game.guess(text);
  const view = viewOf({ ...game, known });
  expect(view.toJSON()).toEqual({
    pattern: "t_a_",
    guessed: "etжa",
    missed: "eж",
    missedWords: ["tram"],
    livesLeft: 6,
  });
  expect([...view.candidates]).toEqual(["toad", "tsar"]);
});

test.each(["er", "E, R", "ere", ["e", "R"]])("the misses may be written as %j", (missed) => {
  expect(viewOf({ pattern: "T_A_", missed, lives: 3 }).toJSON()).toEqual({
    pattern: "t_a_",
    guessed: "taer",
    missed: "er",
    livesLeft: 1,
  });
});

test("with no known words, the alphabet is a to z and nothing fits", () => {
  expect(viewOf({ pattern: "___" }).candidates.letterCounts()).toEqual(Array(26).fill(0));
});

test.each([
  [{}, /needs a pattern as text/],
  [{ pattern: "toad" }, /has no blank/],
  [{ pattern: "_".repeat(65) }, /more than 64 characters/],
  [{ pattern: "_\u001b_" }, /"_\\x1b_", as it has a control code/],
  [{ pattern: "t_a_", missed: "t" }, /both shown and missed/],
  [{ pattern: "t_a_", missed: "e7" }, /"7", which is not a letter/],
  [{ pattern: "t_a_", missed: ["er"] }, /"er", which is not a letter/],
  [{ pattern: "t_a_", missed: 7 }, /missed takes a string or an array/],
  [{ pattern: "t_a_", missed: "bcdefg" }, /after 6 misses.*the option lives/],
  [{ pattern: "t_a_", missedWords: ["toads"] }, /as long as the pattern/],
  [{ pattern: "____", missedWords: [null] }, /an array of words/],
  [{ pattern: "t_a_", livesLeft: 0 }, /the game is over\.$/],
  [{ pattern: "t_a_", livesLeft: -1 }, /livesLeft takes a whole number/],
])("%j is an impossible position", (position, message) => {
  expect(() => viewOf(position)).toThrow(
    expect.objectContaining({ code: "BAD_POSITION", message: expect.stringMatching(message) }),
  );
});
