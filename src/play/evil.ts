import type { Answerer } from "../game/loop.js";
import { splitByAnswer } from "../words/partition.js";
import { type WordGroup, wordGroup } from "../words/word-group.js";

const sizeOf = ({ start, end }: WordGroup): number => end - start;

/** The words other than the one named, unless it is the last. */
function dodging(words: WordGroup, named: string): WordGroup {
  const { shape, wordIds, start, end } = words;
  const others = wordIds.subarray(start, end).filter((wordId) => shape.word(wordId) !== named);
  return others.length > 0 ? wordGroup(shape, others) : words;
}

/** The miss comes first, and only a larger group displaces it. */
function largestAfter(words: WordGroup, letter: number): WordGroup {
  return splitByAnswer(words, letter).reduce((largest, words) =>
    sizeOf(words) > sizeOf(largest) ? words : largest,
  );
}

/**
 * A answerer that commits to no word. It keeps the largest group that fits, the miss on a tie, and
 * answers as that group's first word. It reorders the words that it is given.
 */
export function evilAnswerer(words: WordGroup): Answerer {
  let kept = words;
  return (position, move) => {
    kept = typeof move === "number" ? largestAfter(kept, move) : dodging(kept, move);
    return position.afterMove(move, kept.wordIds[kept.start]);
  };
}
