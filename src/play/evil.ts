import type { Answerer } from "../game/loop.js";
import { splitByAnswer } from "../words/partition.js";
import { filterWords, groupSize, type WordGroup } from "../words/word-group.js";

/** The words other than the one named, unless it is the last. */
function dodgeWord(words: WordGroup, named: string): WordGroup {
  const others = filterWords(words, (word) => word !== named);
  return groupSize(others) > 0 ? others : words;
}

/** The largest group that the letter leaves. The miss comes first, so it wins a tie. */
function largestAfter(words: WordGroup, letter: number): WordGroup {
  return [...splitByAnswer(words, letter).values()].reduce((largest, group) =>
    groupSize(group) > groupSize(largest) ? group : largest,
  );
}

/**
 * Keeps changing its word to dodge the guesses. After each guess it keeps the largest group of
 * words that fit, and answers as that group's first word. It reorders the words that it is given.
 */
export function evilAnswerer(words: WordGroup): Answerer {
  let kept = words;
  return (position, move) => {
    kept = typeof move === "number" ? largestAfter(kept, move) : dodgeWord(kept, move);
    return position.afterMove(move, kept.wordIds[kept.start]);
  };
}
