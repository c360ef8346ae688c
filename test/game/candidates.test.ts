import { expect, test } from "vitest";
import { CandidateTree } from "../../src/game/candidates.js";
import { playOut } from "../../src/game/loop.js";
import { openingOf, pack } from "../support/games.js";
import { onEveryTurn } from "../support/generated-games.js";
import { candidatesOf, groupsOf, holdersOf } from "../support/reference.js";
import { someWords } from "../support/words.js";

test("the candidates equal a naive filter's", () =>
  onEveryTurn(({ candidates, pattern, guessed }, { known, index, next }) => {
    const expected = candidatesOf(known, pattern, guessed);
    const counts = holdersOf(expected);
    const holders = (letter) => (guessed.includes(letter) ? 0 : (counts.get(letter) ?? 0));
    expect([candidates.size, [...candidates].join()]).toEqual([expected.length, expected.join()]);
    expect(candidates.letterCounts().join()).toBe(index.alphabet.letters.map(holders).join());
    expect(candidates.splitSizes(next(guessed))).toEqual(
      groupsOf(expected, next(guessed)).map((group) => group.length),
    );
  }));

test("games that differ only in a wrongly named word do not share their candidates", async () => {
  // Enough words of one length for their candidates to be cached.
  const known = someWords(3000).filter((word) => word.length === 6 && !word.includes("z"));
  const { index, secrets } = pack({ secrets: ["qqqqqq"], known });
  const candidates = new CandidateTree();
  async function candidatesAfter(...guesses) {
    let words = [];
    const guess = (view) => {
      words = [...view.candidates];
      return guesses.shift() ?? "q";
    };
    const opening = openingOf(index, secrets[0], 6);
    await playOut(opening, {
      guesser: { guess },
      candidates,
      wordGuesses: true,
    });
    return words;
  }
  expect(known.length).toBeGreaterThan(100);
  for (const named of known.slice(0, 3))
    expect(await candidatesAfter(named, "z")).toEqual(known.filter((word) => word !== named));
  expect(await candidatesAfter("z")).toEqual(known);
});
