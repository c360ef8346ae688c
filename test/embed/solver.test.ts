import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createGame, createSolver, HangmanError } from "../../src/game.js";
import { BUILT_IN_NAMES } from "../../src/plugin/built-ins.js";
import * as builtIns from "../../strategies/index.js";
import { smallLists } from "../support/arbitraries.js";
import { playGame } from "../support/built.js";
import { alphabetOf, patternOf } from "../support/reference.js";
import { someWords } from "../support/words.js";

const { frequency, lookahead, pattern, random } = builtIns;
const known = someWords(300);
const named = Object.entries(builtIns);
const deterministic = named.filter(([, strategy]) => strategy.deterministic);
const strategyOf = (made) => ({ name: "mine", create: () => made });
const refusal = (code, message) => ({ code, message: expect.stringMatching(message) });

async function stepThrough(solver, word, lives) {
  const game = createGame({ word, lives });
  while (game.status === "playing")
    expect(["hit", "miss"]).toContain(game.guess(await solver.guess(game)));
  return { outcome: game.status, guesses: game.guessed, misses: lives - game.livesLeft };
}

test("every built-in but llm is exported under its own name", () => {
  const names = BUILT_IN_NAMES.filter((name) => name !== "llm");
  expect(named.map(([key, { name }]) => [key, name]).sort()).toEqual(
    names.map((name) => [name, name]).sort(),
  );
});

describe.each(deterministic)("%s", (name, strategy) => {
  test("stepped through a game, plays the very game that playGame plays", () => {
    const english = fc.constant({ secrets: [known[40], "jukebox", "ice cream"], known });
    const cases = fc.oneof({ weight: 3, arbitrary: smallLists }, english);
    return fc.assert(
      fc.asyncProperty(cases, fc.integer({ min: 1, max: 6 }), async (list, lives) => {
        const secrets = list.secrets.slice(0, 3);
        // playGame adds the secret's letters to the alphabet, which a solver cannot do.
        const words = [...list.known, ...alphabetOf(secrets)];
        const solver = await createSolver({ strategy, known: words, lives });
        const games = await Promise.all(secrets.map((word) => stepThrough(solver, word, lives)));
        for (const [at, word] of secrets.entries()) {
          // As an object, it plays on this thread, which is far quicker to start.
          expect(await playGame({ strategy, word, known: words, lives })).toMatchObject(games[at]);
        }
      }),
      { numRuns: 8 },
    );
  });

  test("is the strategy that its name stands for", async () => {
    const solver = await createSolver({ strategy, known });
    expect(await playGame({ strategy: name, word: "planted", known })).toMatchObject(
      await stepThrough(solver, "planted", 6),
    );
  });
});

test.each(named)(
  "%s gives a new letter in a game that it did not play",
  async (_name, strategy) => {
    const solver = await createSolver({ strategy, known, lives: 30 });
    const words = fc.constantFrom(known[7], known[90], "yo-yo quiz", "naïve quiz");
    const guesses = fc.shuffledSubarray([..."abcdefghijklmnopqrstuvwxyzïж"], { maxLength: 22 });
    await fc.assert(
      fc.asyncProperty(words, guesses, async (word, guessed) => {
        fc.pre(patternOf(word, guessed) !== word);
        const missed = guessed.filter((letter) => !word.includes(letter));
        const letter = await solver.guess({ pattern: patternOf(word, guessed), missed });
        expect(letter).toMatch(/^[a-z]$/);
        expect(guessed).not.toContain(letter);
      }),
      { numRuns: 20 },
    );
  },
);

test("frequency gives the commonest letter that is left, whatever was guessed", async () => {
  const solver = await createSolver({ strategy: frequency, known: ["abc", "ab", "a"] });
  const after = (missed) => solver.guess({ pattern: "__", missed });
  expect(await Promise.all(["", "a", "z", "ac", "ba"].map(after))).toEqual([..."ababc"]);
});

test("random plays the same games each time that a solver is made", async () => {
  const play = async () =>
    stepThrough(await createSolver({ strategy: random, known }), "jukebox", 26);
  expect(await play()).toEqual({ ...(await play()), outcome: "won" });
});

test("a strategy learns once, from the words as they are played", async () => {
  const contexts = [];
  const strategy = {
    name: "mine",
    options: { depth: 2 },
    async create(context) {
      contexts.push({ ...context, known: [...context.known] });
      return { guess: async () => "É" };
    },
  };
  const solver = await createSolver({
    strategy,
    known: [" Toad", "toad", "", "1", "été"],
    lives: 3,
  });
  for (const blanks of ["___", "____"]) expect(await solver.guess({ pattern: blanks })).toBe("é");
  expect(contexts).toMatchObject([
    {
      known: ["toad", "été"],
      alphabet: [..."abcdefghijklmnopqrstuvwxyzé"],
      lives: 3,
      options: { depth: 2 },
      wordGuesses: false,
    },
  ]);
});

test("positions that are asked about at once keep their own candidates", async () => {
  async function guess({ candidates }) {
    const before = [...candidates];
    await new Promise(setImmediate);
    expect([...candidates]).toEqual(before);
    return before[0][2];
  }
  const solver = await createSolver({ strategy: strategyOf({ guess }), known: ["cat", "dog"] });
  const answers = ["c__", "d__"].map((shown) => solver.guess({ pattern: shown }));
  expect(await Promise.all(answers)).toEqual(["t", "g"]);
});

test("a strategy that guesses in batches is asked about one position", async () => {
  const guessBatch = (views) => views.map((view) => [...view.candidates][0][0]);
  const solver = await createSolver({ strategy: strategyOf({ guessBatch }), known: ["toad"] });
  expect(await solver.guess({ pattern: "____" })).toBe("t");
});

test("a strategy's own error is passed on, and the solver still works", async () => {
  const guess = ({ missed }) => (missed ? "a" : Promise.reject(new RangeError("oops")));
  const solver = await createSolver({ strategy: strategyOf({ guess }), known });
  await expect(solver.guess({ pattern: "__" })).rejects.toThrow(RangeError);
  expect(await solver.guess({ pattern: "__", missed: "z" })).toBe("a");
});

test.each([
  [{ guess: () => "e" }, /gave the text "e", which has been guessed/],
  [{ newGame: () => ({ guess: () => "e" }) }, /which has been guessed/],
  [{ guess: () => "toad" }, /is not a letter/],
  [{ guess() {} }, /gave undefined/],
])("a strategy's bad guess is an error (%#)", async (made, message) => {
  const solver = await createSolver({ strategy: strategyOf(made), known });
  await expect(solver.guess({ pattern: "____", missed: "e" })).rejects.toMatchObject(
    refusal("BAD_STRATEGY", message),
  );
});

test("a position in which no letter is left is a HangmanError", async () => {
  const solver = await createSolver({ strategy: pattern, known: ["да"] });
  const answer = solver.guess({ pattern: "д_", missed: "а" });
  await expect(answer).rejects.toThrow(HangmanError);
  await expect(answer).rejects.toMatchObject(refusal("BAD_POSITION", /Every letter/));
});

test.each([
  [{ strategy: "pattern" }, "BAD_STRATEGY", /import it from hangman-arena\/strategies/],
  [{ strategy: strategyOf({}) }, "BAD_STRATEGY", /create must return/],
  [{ strategy: { ...lookahead, options: { width: 0 } } }, "BAD_OPTION", /width/],
  [{ known: "english" }, "BAD_OPTION", /hangman-arena\/words\/english/],
  [{ known: ["toad", 7] }, "BAD_OPTION", /known\[1\] is 7/],
  [{ known: ["", "1984"] }, "NO_WORDS", /no words/],
  [{ known: new Array(5_000_001) }, "LIMIT_EXCEEDED", /5,000,000 words/],
  [{ lives: 0 }, "BAD_OPTION", /lives takes/],
  [{ words: known }, "BAD_OPTION", /no option "words"/],
])("createSolver refuses bad options (%#)", async (options, code, message) => {
  await expect(createSolver({ strategy: pattern, known, ...options })).rejects.toMatchObject(
    refusal(code, message),
  );
});

test("a misspelt field is refused, where it would hide the misses", async () => {
  const solver = await createSolver({
    strategy: { create: () => ({ guess: () => "a" }) },
    known: ["cat"],
  });
  await expect(solver.guess({ pattern: "c__", misses: "e" })).rejects.toThrow(/misses.*missed/);
  expect(await solver.guess({ pattern: "c__", missed: "e", id: 7 })).toBe("a");
});
