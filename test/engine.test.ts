import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { playGame } from "../src/index.js";
import { seededRandom, shuffled } from "../src/system/random.js";
import { lists } from "./support/arbitraries.js";
import { openingOf, pack, play } from "./support/games.js";
import { alphabetOf, candidatesOf, groupsOf, patternOf, playPlainly } from "./support/reference.js";

const games = fc
  .tuple(lists, fc.nat(), fc.integer({ min: 1, max: 255 }), fc.nat())
  .map(([words, pick, lives, seed]) => {
    const { index, secrets } = pack(words);
    const at = pick % secrets.length;
    const order = [...shuffled(index.alphabet.letters, seededRandom(seed, "order"))];
    const next = (guessed) => order[Array.from(guessed).length];
    return {
      ...words,
      index,
      lives,
      next,
      word: words.secrets[at],
      opening: openingOf(index, secrets[at], lives),
    };
  });

/** Plays generated games, and checks each turn's view. */
function onEveryTurn(check) {
  return fc.assert(
    fc.asyncProperty(games, async (game) => {
      const { forfeit } = await play(game.opening, {
        guess(view) {
          check(view, game);
          return game.next(view.guessed);
        },
      });
      expect(forfeit).toBeUndefined();
    }),
  );
}

describe("the rules", () => {
  test("the pattern shows exactly the guessed letters", () =>
    onEveryTurn((view, { word }) => expect(view.pattern).toBe(patternOf(word, view.guessed))));

  test("only a miss costs a life", () =>
    onEveryTurn((view, { word, lives }) => {
      const missed = Array.from(view.guessed).filter((letter) => !word.includes(letter));
      expect([view.missed, view.livesLeft]).toEqual([missed.join(""), lives - missed.length]);
    }));

  test("a game ends, and is won exactly when all is revealed in time", () =>
    fc.assert(
      fc.asyncProperty(games, async ({ opening, word, lives, next }) => {
        const { position } = await play(opening, { guess: ({ guessed }) => next(guessed) });
        const expected = playPlainly(word, [], lives, (_, guessed) => next(guessed));
        expect([position.isWon, position.guessed, position.misses]).toEqual([
          expected.outcome === "won",
          expected.guesses,
          expected.misses,
        ]);
      }),
    ));

  test("a refused guess changes nothing", () => {
    const junk = fc.oneof(
      fc.constantFrom("", "ab", "7", " a", "ק", "repeat"),
      fc.integer(),
      fc.constant(null),
      fc.constant({}),
    );
    return fc.assert(
      fc.asyncProperty(games, junk, async ({ opening, index, next }, guess) => {
        const before = opening.after(index.alphabet.numberOf(next("")));
        fc.pre(!before.isOver);
        const { position, forfeit } = await play(before, {
          guess: () => (guess === "repeat" ? next("") : guess),
        });
        expect(position).toBe(before);
        expect(forfeit.reason).toBe(guess === "repeat" ? "repeated" : "illegal");
      }),
    );
  });

  test("the alphabet is every letter of both lists, with a-z whole", () =>
    fc.assert(
      fc.property(lists, (words) => {
        expect(pack(words).index.alphabet.letters).toEqual(
          alphabetOf([...words.secrets, ...words.known]),
        );
      }),
    ));

  test("a guess counts in either case", async () => {
    const create = () => ({ guess: ({ guessed }) => ["É", "T", "E\u0301"][guessed.length] });
    const game = await playGame({ strategy: { name: "loud", create }, word: "Été", known: ["a"] });
    expect(game).toMatchObject({ word: "été", outcome: "won", guesses: "ét" });
  });
});

describe("the view", () => {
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
});
