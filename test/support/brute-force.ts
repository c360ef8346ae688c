// The best play, found by trying every letter everywhere. `rules` is { letters, weightOf, memo }.
import { groupsOf } from "./reference.js";

/** The most weight that any guesser wins after it guesses `letter`. */
export function wonWith(letter, words, lives, rules) {
  return groupsOf(words, letter).reduce(
    (won, group, at) => won + mostWon(group, at === 0 ? lives - 1 : lives, rules),
    0,
  );
}

/** The most weight that any guesser wins. */
export function mostWon(words, lives, rules) {
  const { letters, weightOf, memo } = rules;
  if (lives === 0 || words.length === 0) return 0;
  if (words.length === 1) return weightOf(words[0]);
  const key = `${words} ${lives}`;
  if (!memo.has(key)) {
    const outcomes = letters
      .filter((letter) => groupsOf(words, letter).every((group) => group.length < words.length))
      .map((letter) => wonWith(letter, words, lives, rules));
    memo.set(key, Math.max(...outcomes));
  }
  return memo.get(key);
}
