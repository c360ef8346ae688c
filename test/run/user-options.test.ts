import { describe, expect, test } from "vitest";
import { evaluate, playGame } from "../../src/index.js";
import { checkStrategy } from "../../src/testing.js";
import { someWords } from "../support/words.js";

const words = someWords(100);

describe("an option", () => {
  test.each([
    { holdOut: 0.1 },
    { hold_out: 0.1 },
    { live: 3 },
    { lvies: 3 },
    { strategy: "pattern" },
    { timeoutMs: 5 },
  ])("that is nearly %j is refused", (options) =>
    expect(evaluate({ words, ...options })).rejects.toMatchObject({
      code: "BAD_OPTION",
      message: expect.stringContaining("Did you mean"),
    }),
  );

  test.each([
    { force: "false", out: "x" },
    { resume: 1, out: "x" },
    { foldAccents: "no" },
    { wordGuesses: "false" },
    { lives: "6" },
    { out: 5 },
    { signal: {} },
    { onProgress: true },
    { match: 5 },
    { strategies: "pattern" },
  ])("of the wrong type is refused: %j", (options) =>
    expect(evaluate({ words, ...options })).rejects.toMatchObject({ code: "BAD_OPTION" }),
  );

  test.each(["name", "output"])("that is unknown is refused: %s", (key) =>
    expect(evaluate({ words, [key]: "mine" })).rejects.toMatchObject({
      code: "BAD_OPTION",
      message: expect.stringContaining(`There is no option "${key}"`),
    }),
  );
});

test.each([{ games: 5 }, { shard: "1/2" }, { out: "run.jsonl" }, { trials: 2 }, { threads: 2 }])(
  "playGame and checkStrategy refuse %j, which they would not use",
  async (unused) => {
    const refusal = { code: "BAD_OPTION", message: expect.stringContaining("does not use") };
    const game = { strategy: "pattern", word: "toad", ...unused };
    await expect(playGame(game)).rejects.toMatchObject(refusal);
    await expect(checkStrategy("pattern", unused)).rejects.toMatchObject(refusal);
  },
);
