import fc from "fast-check";
import { expect, test } from "vitest";
import { createGame } from "../../src/game.js";
import { askForGuess } from "../../src/play/lines/human.js";
import { seededRandom, shuffled } from "../../src/system/random.js";
import { lists } from "../support/arbitraries.js";
import { openingOf, pack, play } from "../support/games.js";

test("a human and a bot that name the same letters get the same game, whatever junk is typed", () => {
  const junk = fc.array(
    fc.array(fc.constantFrom("", "  ", "8", "ab", "\x1b[A", "?", "ק", "--", "repeat"), {
      maxLength: 3,
    }),
    { minLength: 1 },
  );
  return fc.assert(
    fc.asyncProperty(
      lists,
      fc.nat(),
      fc.integer({ min: 1, max: 30 }),
      junk,
      async (words, seed, lives, noise) => {
        const { index, secrets } = pack(words);
        const order = [...shuffled(index.alphabet.letters, seededRandom(seed, "order"))];
        const script = order.flatMap((letter, turn) => [
          ...noise[turn % noise.length].map((line) =>
            line === "repeat" ? (order[turn - 1] ?? "") : line,
          ),
          ` ${letter.normalize("NFD")}\t`,
        ]);
        const dialogue = { say() {}, ask: async () => script.shift() };
        const opening = openingOf(index, secrets[0], lives);
        const guessingIn = ({ guessed }) => {
          const game = createGame({ word: opening.word, lives });
          for (const letter of guessed) game.guess(letter);
          return { game, alphabet: index.alphabet };
        };
        const human = {
          guess: (view) => askForGuess(dialogue, "", guessingIn(view), () => "a hint"),
        };
        const summary = ({ position, forfeit }) => [
          position.guessed,
          position.pattern,
          position.livesLeft,
          forfeit,
        ];
        const bot = { guess: ({ guessed }) => order[Array.from(guessed).length] };
        expect(summary(await play(opening, human))).toEqual(summary(await play(opening, bot)));
      },
    ),
  );
});
