import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { evilAnswerer } from "../../src/play/evil.js";
import { seededRandom, shuffled } from "../../src/system/random.js";
import { wordGroup } from "../../src/words/word-group.js";
import { lists } from "../support/arbitraries.js";
import { openingOf, pack, play } from "../support/games.js";
import { candidatesOf, groupsOf, patternOf } from "../support/reference.js";

test("evil mode keeps the largest group of words, and its final word fits every answer it gave", () =>
  fc.assert(
    fc.asyncProperty(lists, fc.nat(), async ({ secrets: words }, seed) => {
      const { index, secrets } = pack({ secrets: words, known: words });
      const opening = openingOf(index, secrets[0], 20);
      const order = [...shuffled(index.alphabet.letters, seededRandom(seed, "order"))];
      const shown = [];
      const guess = ({ pattern, guessed }) => order[shown.push({ pattern, guessed }) - 1];
      const { position } = await play(
        opening,
        { guess },
        evilAnswerer(wordGroup(opening.shape, opening.shape.knownIds())),
      );
      shown.forEach(({ pattern, guessed }, turn) => {
        expect(patternOf(position.word, guessed)).toBe(pattern);
        const groups = groupsOf(candidatesOf(words, pattern, guessed), order[turn]);
        const largest = Math.max(...groups.map((group) => group.length));
        expect(groups.find((group) => group.includes(position.word))).toHaveLength(largest);
        if (groups[0].length === largest) expect(groups[0]).toContain(position.word);
      });
    }),
  ));

describe("naming the word", () => {
  test("evil mode accepts a named word only when no other is left", () => {
    fc.assert(
      fc.property(lists, ({ secrets: words }) => {
        const { index, secrets } = pack({ secrets: words, known: words });
        let position = openingOf(index, secrets[0], 255);
        const wordIds = position.shape.knownIds();
        const answerer = evilAnswerer(wordGroup(position.shape, wordIds.slice()));
        while (!position.isOver) position = answerer(position, position.word);
        expect([position.isWon, position.turns]).toEqual([true, wordIds.length]);
      }),
    );
  });
});
