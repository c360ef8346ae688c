import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { evaluate } from "../src/index.js";
import { Blender } from "../strategies/blend/blender.js";
import blend from "../strategies/blend/index.js";
import { Rollout } from "../strategies/blend/rollout.js";
import { WordWeights } from "../strategies/blend/word-weights.js";
import entropy from "../strategies/entropy.js";
import lookahead from "../strategies/lookahead.js";
import optimal from "../strategies/optimal.js";
import { lists } from "./support/arbitraries.js";
import { resultOf, someWords } from "./support/cli.js";
import { playAll } from "./support/games.js";
import { alphabetOf, candidatesOf, groupsOf, patternOf } from "./support/reference.js";

function wordSet(words, alphabet, guessed = "") {
  const holders = (letter) => words.filter((word) => word.includes(letter)).length;
  return {
    size: words.length,
    [Symbol.iterator]: () => words.values(),
    letterCounts: () => alphabet.map((letter) => (guessed.includes(letter) ? 0 : holders(letter))),
    splitSizes: (letter) => groupsOf(words, letter).map((group) => group.length),
  };
}

/** A strategy's context and views, where words may be named. */
function table(known, others = []) {
  const alphabet = alphabetOf([...known, ...others]);
  const context = { known: wordSet(known, alphabet), alphabet, lives: 6, wordGuesses: true };
  const view = (pattern, guessed, missedWords = [], livesLeft = 6) => {
    const words = candidatesOf(known, pattern, guessed).filter((w) => !missedWords.includes(w));
    return {
      pattern,
      guessed,
      missedWords,
      livesLeft,
      candidates: wordSet(words, alphabet, guessed),
    };
  };
  const start = (strategy, options) =>
    strategy.create({ ...context, options: { ...strategy.options, ...options } });
  return { context, view, start };
}

const STEMS = Array.from(
  "bcdfghjklmnprstvw",
  (letter, at) => `${letter}${"aeiou"[at % 5]}${letter}`,
);

describe("blend", () => {
  test.each([
    ["a suffix", (stem) => `${stem}ox`, "zyq"],
    ["a prefix", (stem) => `ox${stem}`, "zyq"],
  ])("gives a known stem %s that others take", (_, derive, stem) => {
    const { context, view } = table([...STEMS, ...STEMS.map(derive), stem]);
    const position = view(patternOf(derive(stem), "oxy"), "oxy");
    const best = new Blender(context, { known: 0 }).predict(position).slice(0, 2);
    expect(best.map(({ letter }) => letter).sort()).toEqual(["q", "z"]);
  });

  test("believes in a candidate as much as known says", () => {
    const { context, view } = table(["cat", "bog", "dog", "hog", "fig"]);
    const chances = [0, 0.1, 0.5, 1].map(
      (known) =>
        new Blender(context, { known }).predict(view("_at", "at")).find((p) => p.letter === "c")
          .chance,
    );
    expect(chances).toEqual([...new Set(chances)].sort((a, b) => a - b));
    expect([chances[0], chances[3]]).toEqual([expect.closeTo(0, 9), expect.closeTo(1, 9)]);
  });

  test("wins more unknown words than ngram, and is lookahead when all are known", async () => {
    const strategies = ["blend", "blend:known=0", "ngram"];
    const report = await evaluate({
      strategies,
      words: "common",
      holdout: 0.1,
      games: 300,
      length: 6,
      threads: 1,
    });
    const [usual, wary, ngram] = strategies.map((name) => resultOf(report, name).wins);
    expect(Math.min(usual, wary)).toBeGreaterThan(ngram);
    const guessesOf = async (name) =>
      (
        await playAll({ strategies: [name], words: someWords(1000), lives: 2, threads: 1 })
      ).games.map((game) => game.guesses);
    expect(await guessesOf("blend:known=1")).toEqual(await guessesOf("lookahead"));
  });

  test("plays legally in any alphabet, and its guess never depends on earlier games", () =>
    fc.assert(
      fc.asyncProperty(lists, async ({ secrets, known }) => {
        const report = await evaluate({
          strategies: [blend],
          words: secrets.slice(0, 3),
          known,
          lives: 3,
        });
        expect([report.notes, report.results[0].forfeitExamples]).toEqual([[], []]);
      }),
      { numRuns: 5 },
    ));

  test.each(["-0.1", "1.5"])("refuses known=%s", (share) =>
    expect(evaluate({ strategies: [`blend:known=${share}`], words: ["cat"] })).rejects.toThrow(
      /a share from 0 to 1/,
    ),
  );

  test("a rehearsal sees that the commonest letter is a trap", () => {
    const field = new WordWeights(3, 0);
    for (const word of ["012", "013", "045", "467"]) field.add(Uint8Array.from(word), 0, 1);
    const rollout = new Rollout(field, 0, [0, 1, 2, 3, 4, 5, 6, 7]);
    expect([rollout.lostAfter(0, 1), rollout.lostAfter(4, 1)]).toEqual([3, 2]);
  });
});

describe("where words may be named", () => {
  test.each([
    [entropy, {}],
    [lookahead, {}],
    [optimal, {}],
    [blend, { known: 1 }],
  ])("strategy %# names a lone candidate, once", (strategy, options) => {
    const { view, start } = table(["yo-yo", "go-go", "toad"]);
    const guesser = start(strategy, options);
    expect(guesser.guess(view("__-__", ""))).toHaveLength(1);
    expect(guesser.guess(view("y_-y_", "y"))).toBe("yo-yo");
    expect(guesser.guess(view("y_-y_", "y", ["yo-yo"]))).not.toBe("yo-yo");
  });

  test("blend names an unknown word only when it is sure of it, and only once", () => {
    const { view, start } = table([...STEMS, ...STEMS.map((stem) => `${stem}-ox`), "zyq"]);
    const guesser = start(blend);
    expect(guesser.guess(view("zy_-ox", "oxzy"))).toBe("q");
    expect(guesser.guess(view("zy_-ox", "oxzyabcdefghijklmnprstuv"))).toBe("zyq-ox");
    expect(guesser.guess(view("zy_-ox", "oxzy", ["zyq-ox"]))).not.toMatch(/q/);
  });

  test("a search with a word missed is that of the list without it", () => {
    const word = fc.string({ unit: fc.constantFrom(..."abcdefg"), minLength: 3, maxLength: 3 });
    fc.assert(
      fc.property(fc.uniqueArray(word, { minLength: 12, maxLength: 30 }), (words) => {
        const { view, start } = table(words);
        const guesser = start(optimal);
        guesser.guess(view("___", "", [], 2));
        const without = table(words.slice(0, -3));
        expect(guesser.guess(view("___", "", words.slice(-3), 2))).toBe(
          without.start(optimal).guess(without.view("___", "", [], 2)),
        );
      }),
    );
  });
});
