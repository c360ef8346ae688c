import type { Guesser } from "../game/loop.js";
import { HangmanError } from "../system/errors.js";
import type { Random } from "../system/random.js";
import type { WordIndex } from "../words/word-index.js";
import { KnownWords } from "../words/word-set.js";
import type { GuesserPerGame, OptionValues, Strategy } from "./contract.js";

/** A strategy that has started and is ready for games. */
export interface Player {
  readonly deterministic: boolean;
  /** `random` makes the game's generator, which costs time, so it is called only when needed. */
  guesserFor(random: () => Random): Guesser;
}

/** Puts off `newGame` until the first guess, so that its faults are that game's. */
function startingOnFirstGuess(maker: GuesserPerGame, random: Random): Guesser {
  let guesser: Guesser | undefined;
  return {
    guess(view) {
      guesser ??= maker.newGame({ random });
      return guesser.guess(view);
    },
  };
}

export async function startPlayer(
  strategy: Strategy,
  options: OptionValues,
  index: WordIndex,
  lives: number,
): Promise<Player> {
  const known = new KnownWords(index);
  const alphabet = [...index.alphabet.letters];
  const made = await strategy.create({ known, alphabet, lives, wordGuesses: false, options });
  const methods: Partial<Guesser & GuesserPerGame> = made ?? {};
  const deterministic = strategy.deterministic === true;
  if (typeof methods.newGame === "function") {
    if (deterministic) {
      throw new HangmanError(
        "BAD_STRATEGY",
        "deterministic: true does not go with newGame. Drop it, or return { guess } from create.",
      );
    }
    return {
      deterministic,
      guesserFor: (random) => startingOnFirstGuess(made as GuesserPerGame, random()),
    };
  }
  if (typeof methods.guess === "function")
    return { deterministic, guesserFor: () => made as Guesser };
  throw new HangmanError("BAD_STRATEGY", "create must return { guess } or { newGame }.");
}
