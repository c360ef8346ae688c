// The paths that only a dictionary reaches, on generated words of one length.
import fc from "fast-check";
import { expect, test } from "vitest";
import { CandidateTree } from "../../src/game/candidates.js";
import { TurnView } from "../../src/game/view.js";
import { seededRandom, shuffled } from "../../src/system/random.js";
import { packLists } from "../../src/words/lists.js";
import { WordText } from "../../src/words/word-text.js";
import { openingOf } from "../support/games.js";
import { groupsOf, placesOf } from "../support/reference.js";

const run = (first, count) =>
  Array.from({ length: count }, (_, at) => String.fromCodePoint(first + at));

/** Early letters are the commonest, so that some guesses split the words and others leave most. */
function generateWords(letters, length, count, random) {
  const letter = () => letters[Math.floor(random() ** 4 * letters.length)];
  const words = new Set();
  while (words.size < count) words.add(Array.from({ length }, letter).join(""));
  return [...words];
}

test.each([
  [26, 5, false],
  [26, 16, true],
  [26, 17, false],
  [70, 4, true],
  [36, 34, false],
])(
  "shared candidates equal a naive filter's: %i letters, length %i, weighted: %s",
  (size, length, isWeighted) =>
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const random = seededRandom(seed, "words");
        const words = generateWords(run(size === 26 ? 0x61 : 0x4e00, size), length, 1300, random);
        const known = words.slice(1);
        // Whole numbers, so that their sums are the same in any order.
        const byWord = new Map(known.map((word, at) => [word, isWeighted ? at % 4 : 1]));
        const { index, secrets } = packLists(
          {
            secrets: WordText.ofWords(words.slice(0, 4)),
            known: WordText.ofWords(known),
            weights: isWeighted ? { byWord } : undefined,
          },
          {},
        );
        const { letters } = index.alphabet;
        const guesses = [...shuffled(letters, random)].slice(0, 5);
        const first = new CandidateTree();
        for (const [game, secret] of secrets.entries()) {
          const tree = game < 2 ? first : new CandidateTree(first);
          let position = openingOf(index, secret, 6);
          let expected = known;
          for (const letter of game < 3 ? guesses : guesses.toReversed()) {
            if (position.isOver) break;
            position = position.play(letter, false);
            const places = placesOf(words[game], letter);
            expected = expected.filter((word) => placesOf(word, letter) === places);
            const { candidates, guessed } = new TurnView(position, tree);
            const holders = letters.map((other) =>
              guessed.includes(other) ? [] : expected.filter((word) => word.includes(other)),
            );
            expect([...candidates].join()).toBe(expected.join());
            expect(candidates.letterCounts()).toEqual(holders.map((some) => some.length));
            expect(candidates.letterWeights()).toEqual(
              holders.map((some) => some.reduce((sum, word) => sum + byWord.get(word), 0)),
            );
            if (game > 0) continue;
            const next = letters.find((other) => !guessed.includes(other));
            expect(candidates.splitSizes(next).join()).toBe(
              groupsOf(expected, next)
                .map((group) => group.length)
                .join(),
            );
          }
        }
      }),
      { numRuns: 2 },
    ),
);

test("a full cache is cleared, and the candidates stay right", () => {
  // More words than a splitter has room for at first. Each miss keeps them all, and caches a copy.
  const known = Array.from({ length: 70_000 }, (_, at) =>
    (2 ** 17 + at).toString(2).slice(1).replaceAll("0", "a").replaceAll("1", "b"),
  );
  const list = WordText.ofWords(known);
  const { index, secrets } = packLists({ secrets: list, known: list }, {});
  const tree = new CandidateTree();
  const openings = new Set();
  fc.assert(
    fc.property(fc.integer({ min: 1, max: known.length - 1 }), fc.nat(), (secret, seed) => {
      let position = openingOf(index, secrets[secret], 26);
      openings.add(tree.words(position));
      for (const miss of shuffled(run(0x63, 24), seededRandom(seed, "misses")))
        position = position.play(miss, false);
      const { candidates } = new TurnView(position, tree);
      expect(candidates.size).toBe(known.length);
      expect(candidates.letterCounts().slice(0, 3)).toEqual([known.length, known.length - 1, 0]);
      const hit = new TurnView(position.play("a", false), tree);
      expect([...hit.candidates]).toEqual([known[secret]]);
    }),
    { numRuns: 14 },
  );
  // The opening's candidates are found anew only after the cache has been cleared.
  expect(openings.size).toSatisfy((count) => count > 1 && count < 5);
});

test("a large group that is split whole gives each answer a naive filter's candidates", () =>
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(6, 17), (seed, length) => {
      const words = generateWords(run(0x61, 26), length, 1300, seededRandom(seed, "words"));
      // Some secrets are not known, and may give an answer that no known word does.
      const [played, known] = [words.slice(0, 60), words.slice(20)];
      const lists = { secrets: WordText.ofWords(played), known: WordText.ofWords(known) };
      const { index, secrets } = packLists(lists, {});
      const tree = new CandidateTree();
      const answers = known.map((word) => placesOf(word, "a"));
      for (const [game, secret] of secrets.entries()) {
        const view = new TurnView(openingOf(index, secret, 6).play("a", false), tree);
        const answer = placesOf(played[game], "a");
        expect([...view.candidates]).toEqual(known.filter((_, at) => answers[at] === answer));
      }
    }),
    { numRuns: 4 },
  ));
