import { expect, test } from "vitest";
import { onEveryTurn } from "../support/generated-games.js";
import { candidatesOf, groupsOf } from "../support/reference.js";

test("the candidates equal a naive filter's", () =>
  onEveryTurn(({ candidates, pattern, guessed }, { known, index, next }) => {
    const expected = candidatesOf(known, pattern, guessed);
    const holders = (letter) =>
      guessed.includes(letter) ? 0 : expected.filter((word) => word.includes(letter)).length;
    expect([candidates.size, [...candidates].join()]).toEqual([expected.length, expected.join()]);
    expect(candidates.letterCounts().join()).toBe(index.alphabet.letters.map(holders).join());
    expect(candidates.splitSizes(next(guessed))).toEqual(
      groupsOf(expected, next(guessed)).map((group) => group.length),
    );
  }));
