import type { Shape } from "./shape.js";

/** Some words of one shape: the word ids from `start` up to `end` in an array. */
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
