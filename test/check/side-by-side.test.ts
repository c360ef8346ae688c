import { expect, test } from "vitest";
import { checkStrategy } from "../../src/testing.js";

function newGuesser() {
  let turn = 0;
  return {
    async guess({ guessed }) {
      if (guessed === "") turn = 0;
      return "esiarntolcdupmghbyfvkwzxqj"[turn++];
    },
  };
}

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
