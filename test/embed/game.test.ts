import { inspect } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createGame } from "../../src/game.js";
import { lists } from "../support/arbitraries.js";
import { alphabetOf, patternOf } from "../support/reference.js";

const results = (game, ...guesses) => guesses.map((text) => game.guess(text));

test("a game follows the rules, in any script", () =>
  fc.assert(
    fc.property(
      lists,
      fc.array(fc.nat(), { maxLength: 40, size: "max" }),
      fc.integer({ min: 1, max: 8 }),
      ({ secrets: [word], known }, draws, lives) => {
        const letters = [...alphabetOf([word, ...known]), "ω"];
        const game = createGame({ word, lives });
        const guessed = [];
        for (const draw of draws) {
          if (game.status !== "playing") break;
          const choices = draw % 2 ? letters : alphabetOf([word]);
          const letter = choices[(draw >>> 1) % choices.length];
          const isRepeated = guessed.includes(letter);
          expect(game.guess(letter)).toBe(
            isRepeated ? "repeated" : word.includes(letter) ? "hit" : "miss",
          );
          if (!isRepeated) guessed.push(letter);
          const missed = guessed.filter((past) => !word.includes(past));
          const pattern = patternOf(word, guessed);
          expect({ ...game }).toEqual({
            pattern,
            display: pattern,
            guessed: guessed.join(""),
            missed: missed.join(""),
            missedWords: [],
            livesLeft: lives - missed.length,
            status: pattern === word ? "won" : missed.length === lives ? "lost" : "playing",
          });
        }
      },
    ),
    { numRuns: 50 },
  ));

test("letter case, spaces and the way an accent is typed do not matter", () => {
  const game = createGame({ word: "  Cafe\u0301  Noir " });
  expect(game).toMatchObject({ pattern: "____ ____", livesLeft: 6 });
  expect(results(game, "C", " a\n", "E\u0301", "é")).toEqual(["hit", "hit", "hit", "repeated"]);
  expect(game.pattern).toBe("ca_é ____");
});

test("naming the word wins, and a wrong word costs one life", () => {
  const game = createGame({ word: "toad" });
  expect(results(game, "frog", "FROG", "z", "Toad")).toEqual(["miss", "repeated", "miss", "hit"]);
  expect({ ...game }).toEqual({
    pattern: "toad",
    display: "toad",
    guessed: "z",
    missed: "z",
    missedWords: ["frog"],
    livesLeft: 4,
    status: "won",
  });
});

test.each(["", " ", "7", "-", "_", "to", "toads", "t_ad", "1234", "a\0bc", "🐸", 7, null, ["t"]])(
  "the guess %j is invalid, and costs nothing",
  (text) => {
    const game = createGame({ word: "toad" });
    const before = { ...game };
    expect([game.guess(text), { ...game }]).toEqual(["invalid", before]);
  },
);

test.each([
  ["won", "a"],
  ["lost", "z"],
])("a game that is %s takes no more guesses", (status, last) => {
  const game = createGame({ word: "a", lives: 1 });
  game.guess(last);
  const before = { ...game, status };
  expect([...results(game, "a", "b"), { ...game }]).toEqual(["invalid", "invalid", before]);
});

test("a game can be logged or sent without giving its word away", () => {
  const game = createGame({ word: "toad", lives: 1 });
  results(game, "t", "z");
  expect(inspect(game, { showHidden: true, depth: null })).not.toContain("toad");
  expect(structuredClone(game)).toEqual(JSON.parse(JSON.stringify(game)));
  expect(structuredClone(game)).toMatchObject({ pattern: "t___", status: "lost" });
});

test.each([
  [undefined, /takes an object of options, not undefined/],
  ["toad", /not the text "toad"\. The options are: word, lives, locale, foldAccents\./],
  [{}, /word takes text, not undefined/],
  [{ word: "toad", live: 3 }, /no option "live"/],
  [{ word: "toad", locale: "French!" }, /^locale takes a language tag/],
  [{ word: "toad", locale: 7 }, /^locale takes a language tag/],
  [{ word: "toad", foldAccents: "yes" }, /true or false/],
  [{ word: "1984" }, /no letter/],
  [{ word: "to_d" }, /an underscore/],
  [{ word: "a".repeat(65) }, /more than 64 characters/],
  ...[0, 256, 1.5, "6", Number.NaN].map((lives) => [{ word: "toad", lives }, /from 1 to 255/]),
])("createGame(%j) is refused", (options, message) => {
  expect(() => createGame(options)).toThrow(
    expect.objectContaining({ code: "BAD_OPTION", message: expect.stringMatching(message) }),
  );
});
