import fc from "fast-check";
import { expect, test } from "vitest";
import { playGame } from "../../src/index.js";
import { play } from "../support/games.js";
import { games, onEveryTurn } from "../support/generated-games.js";
import { patternOf, playPlainly } from "../support/reference.js";

test("a strategy's final form is read as the same letter", async () => {
  const guess = ({ guessed }) => "ςω"[guessed.length];
  const strategy = { name: "final", create: () => ({ guess }) };
  const game = await playGame({ strategy, word: "σως", known: ["σως"], locale: "el" });
  expect(game).toMatchObject({ outcome: "won", guesses: "σω" });
});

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

test("a guess counts in either case", async () => {
  const create = () => ({ guess: ({ guessed }) => ["É", "T", "E\u0301"][guessed.length] });
  const game = await playGame({ strategy: { name: "loud", create }, word: "Été", known: ["a"] });
  expect(game).toMatchObject({ word: "été", outcome: "won", guesses: "ét" });
});
