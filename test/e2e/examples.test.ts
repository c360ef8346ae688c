import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { evaluate } from "../../src/index.js";
import { isInstalled } from "../support/processes.js";
import { someWords } from "../support/words.js";

const words = someWords(200);
const figures = ({ wins, forfeits, gamesByMisses, winsByGuesses }) => ({
  wins,
  forfeits,
  gamesByMisses,
  winsByGuesses,
});

describe("the examples", () => {
  const example = (name) => resolve("strategies/examples", name);

  test.for([
    ["starter.ts", "node"],
    ["starter.py", "python3"],
    ["Starter.java", "javac"],
  ])("%s plays as pattern does", async ([name, program], { skip }) => {
    skip(!isInstalled(program), `${program} is not installed`);
    const { results } = await evaluate({
      strategies: [example(name), "pattern"],
      words: [...words, "yo-yo", "café", "ice cream"],
      threads: 1,
    });
    expect(figures(results[0])).toEqual(figures(results[1]));
  });
});

test("the Java example names words as pattern does", async ({ skip }) => {
  skip(!isInstalled("javac"), "javac is not installed");
  const strategies = [resolve("strategies/examples/Namer.java"), "pattern"];
  const { results } = await evaluate({
    strategies,
    words: [...someWords(200), "ice cream", "café"],
    wordGuesses: true,
    threads: 1,
  });
  expect(results[0].winsByGuesses).toEqual(results[1].winsByGuesses);
});
