import type { Shape } from "./shape.js";

/** Some words of one shape: those whose ids are in `wordIds`, from `start` up to `end`. */
export interface WordGroup {
  shape: Shape;
  wordIds: Int32Array;
  start: number;
  end: number;
}

export function wordGroup(
  shape: Shape,
  wordIds: Int32Array,
  start = 0,
  end = wordIds.length,
): WordGroup {
  return { shape, wordIds, start, end };
}

export const groupSize = ({ start, end }: WordGroup): number => end - start;

/** The words that pass the test, in a new array. */
export function filterWords(words: WordGroup, test: (word: string) => boolean): WordGroup {
  const { shape, wordIds, start, end } = words;
  const kept = wordIds.subarray(start, end).filter((wordId) => test(shape.word(wordId)));
  return wordGroup(shape, kept);
}
