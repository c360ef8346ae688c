import { expect, test } from "vitest";
import { BUILT_IN_NAMES } from "../../src/plugin/built-ins.js";
import { checkStrategy } from "../../src/testing.js";
import { someWords } from "../support/words.js";

function newGuesser() {
  let turn = 0;
  return {
    async guess({ guessed }) {
      if (guessed === "") turn = 0;
      return "esiarntolcdupmghbyfvkwzxqj"[turn++];
    },
  };
}

test.each(BUILT_IN_NAMES.filter((name) => name !== "llm"))(
  "%s keeps the contract",
  async (name) => {
    const { ok, checks } = await checkStrategy(name, { words: someWords(20) });
    expect(checks.filter((check) => !check.ok)).toEqual([]);
    expect([ok, checks.length]).toEqual([true, 7]);
  },
);

const first = (letters, { guessed }) => [...letters].find((letter) => !guessed.includes(letter));
const unseeded = (view, alphabet) =>
  first(
    alphabet.toSorted(() => Math.random() - 0.5),
    view,
  );

test.each([
  ["legal guesses", () => "e"],
  ["unknown words", (view) => first([...view.candidates][0].replace(/[^a-z]/g, ""), view)],
  ["phrases", (view, alphabet) => (/[^a-z_]/.test(view.pattern) ? "-" : first(alphabet, view))],
  ["determinism claim", unseeded, true],
  ["same seed, same games", unseeded],
  ["long games", (view, alphabet) => (view.missed.length > 8 ? "" : first(alphabet, view))],
])("finds a fault in: %s", async (name, guess, deterministic = false) => {
  const { ok, checks } = await checkStrategy(
    {
      name: "faulty",
      deterministic,
      create: ({ alphabet }) => ({ guess: (view) => guess(view, alphabet) }),
    },
    { words: "everyday" },
  );
  expect([ok, checks.find((check) => !check.ok).name]).toEqual([false, name]);
});

test("an async strategy passes only if each game has its own state", async () => {
  const failuresOf = async (create) =>
    (await checkStrategy({ name: "mine", create }, { words: "everyday" })).checks.filter(
      ({ ok }) => !ok,
    );
  expect(await failuresOf(() => ({ newGame: newGuesser }))).toEqual([]);
  expect(await failuresOf(newGuesser)).toMatchObject([
    { detail: expect.stringMatching(/at once.*outside newGame/) },
  ]);
});
