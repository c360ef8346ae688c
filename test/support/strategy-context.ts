import { alphabetOf, candidatesOf, groupsOf } from "./reference.js";

function wordSet(words, alphabet, guessed = "") {
  const holders = (letter) => words.filter((word) => word.includes(letter)).length;
  return {
    size: words.length,
    [Symbol.iterator]: () => words.values(),
    letterCounts: () => alphabet.map((letter) => (guessed.includes(letter) ? 0 : holders(letter))),
    splitSizes: (letter) => groupsOf(words, letter).map((group) => group.length),
  };
}

/** A strategy's context and views, where words may be named. */
export function contextFor(known, others = []) {
  const alphabet = alphabetOf([...known, ...others]);
  const context = { known: wordSet(known, alphabet), alphabet, lives: 6, wordGuesses: true };
  const view = (pattern, guessed, missedWords = [], livesLeft = 6) => {
    const words = candidatesOf(known, pattern, guessed).filter((w) => !missedWords.includes(w));
    return {
      pattern,
      guessed,
      missedWords,
      livesLeft,
      candidates: wordSet(words, alphabet, guessed),
    };
  };
  const start = (strategy, options) =>
    strategy.create({ ...context, options: { ...strategy.options, ...options } });
  return { context, view, start };
}

/** Three-letter words, to which a test can add a prefix or a suffix. */
export const STEMS = Array.from(
  "bcdfghjklmnprstvw",
  (letter, at) => `${letter}${"aeiou"[at % 5]}${letter}`,
);
