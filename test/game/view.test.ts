import { expect, test } from "vitest";
import { playGame } from "../../src/index.js";

test("the known words are a word set too", async () => {
  let seen = {};
  const create = ({ known }) => {
    seen = {
      words: [...known],
      counts: known.letterCounts().slice(0, 3),
      split: known.splitSizes("b"),
    };
    return { guess: () => "c" };
  };
  await playGame({
    strategy: { name: "reader", create },
    word: "c",
    known: ["cab", "ab", "a-a", "abba"],
  });
  expect(seen).toEqual({
    words: ["cab", "ab", "a-a", "abba"],
    counts: [4, 3, 1],
    split: [1, 1, 1, 1],
  });
});

test("kept past its turn, its strings stay right and its candidates throw", async () => {
  const kept = [];
  const guess = (view) => {
    kept.push({ view, candidates: view.candidates, words: view.candidates[Symbol.iterator]() });
    return "txoad"[view.guessed.length];
  };
  await playGame({
    strategy: { name: "keeper", create: () => ({ guess }) },
    word: "toad",
    known: ["toad"],
  });
  const { view, candidates, words } = kept[2];
  expect(JSON.parse(JSON.stringify(view))).toEqual({
    pattern: "t___",
    guessed: "tx",
    missed: "x",
    livesLeft: 5,
  });
  for (const use of [
    () => view.candidates,
    () => candidates.size,
    () => candidates.letterCounts(),
    () => words.next(),
  ]) {
    expect(use).toThrow(/after its turn/);
  }
});

test("changing it cannot affect the game, and it shows no secret", async () => {
  const guess = (view) => {
    expect([...Reflect.ownKeys(view), ...Reflect.ownKeys(view.candidates)]).toEqual([]);
    view.livesLeft = 99;
    view.guessed = "";
    view.candidates.letterCounts().fill(9);
    return "xyz"[view.guessed.length];
  };
  const game = await playGame({
    strategy: { name: "meddler", create: () => ({ guess }) },
    word: "toad",
    known: ["toad"],
    lives: 2,
  });
  expect(game).toMatchObject({ outcome: "lost", guesses: "xy", misses: 2 });
});
