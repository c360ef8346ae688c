import fc from "fast-check";
import { describe, expect, test } from "vitest";
import blend from "../../strategies/blend/index.js";
import entropy from "../../strategies/entropy.js";
import lookahead from "../../strategies/lookahead.js";
import optimal from "../../strategies/optimal.js";
import { contextFor, STEMS } from "../support/strategy-context.js";

describe("where words may be named", () => {
  test.each([
    [entropy, {}],
    [lookahead, {}],
    [optimal, {}],
    [blend, { known: 1 }],
  ])("strategy %# names a lone candidate, once", (strategy, options) => {
    const { view, start } = contextFor(["yo-yo", "go-go", "toad"]);
    const guesser = start(strategy, options);
    expect(guesser.guess(view("__-__", ""))).toHaveLength(1);
    expect(guesser.guess(view("y_-y_", "y"))).toBe("yo-yo");
    expect(guesser.guess(view("y_-y_", "y", ["yo-yo"]))).not.toBe("yo-yo");
  });

  test("blend names an unknown word only when it is sure of it, and only once", () => {
    const { view, start } = contextFor([...STEMS, ...STEMS.map((stem) => `${stem}-ox`), "zyq"]);
    const guesser = start(blend);
    expect(guesser.guess(view("zy_-ox", "oxzy"))).toBe("q");
    expect(guesser.guess(view("zy_-ox", "oxzyabcdefghijklmnprstuv"))).toBe("zyq-ox");
    expect(guesser.guess(view("zy_-ox", "oxzy", ["zyq-ox"]))).not.toMatch(/q/);
  });

  test("a search with a word missed is that of the list without it", () => {
    const word = fc.string({ unit: fc.constantFrom(..."abcdefg"), minLength: 3, maxLength: 3 });
    fc.assert(
      fc.property(fc.uniqueArray(word, { minLength: 12, maxLength: 30 }), (words) => {
        const { view, start } = contextFor(words);
        const guesser = start(optimal);
        guesser.guess(view("___", "", [], 2));
        const without = contextFor(words.slice(0, -3));
        expect(guesser.guess(view("___", "", words.slice(-3), 2))).toBe(
          without.start(optimal).guess(without.view("___", "", [], 2)),
        );
      }),
    );
  });
});
