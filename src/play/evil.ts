import type { Answerer } from "../game/loop.js";
import { splitByAnswer } from "../words/partition.js";
import { filterWords, groupSize, type WordGroup } from "../words/word-group.js";

/** The words other than the one named, unless it is the last. */
function dodgeWord(words: WordGroup, named: string): WordGroup {
  const others = filterWords(words, (word) => word !== named);
  return groupSize(others) > 0 ? others : words;
}

/** The miss comes first, and only a larger group displaces it. */
function largestAfter(words: WordGroup, letter: number): WordGroup {
  return [...splitByAnswer(words, letter).values()].reduce((largest, group) =>
    groupSize(group) > groupSize(largest) ? group : largest,
  );
}

/**
 * A answerer that commits to no word. It keeps the largest group that fits, the miss on a tie, and
 * answers as that group's first word. It reorders the words that it is given.
 */
export function evilAnswerer(words: WordGroup): Answerer {
  let kept = words;
  return (position, move) => {
    kept = typeof move === "number" ? largestAfter(kept, move) : dodgeWord(kept, move);
    return position.afterMove(move, kept.wordIds[kept.start]);
  };
}
