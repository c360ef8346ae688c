import type { Knower } from "../game/loop.js";
import { type Family, familyOf } from "../words/family.js";
import { subfamilies } from "../words/partition.js";

const sizeOf = ({ start, end }: Family): number => end - start;

/** The words other than the one named, unless it is the last. */
function dodging(words: Family, named: string): Family {
  const { shape, slots, start, end } = words;
  const others = slots.subarray(start, end).filter((slot) => shape.word(slot) !== named);
  return others.length > 0 ? familyOf(shape, others) : words;
}

/** The miss comes first, and only a larger family displaces it. */
function largestAfter(words: Family, letter: number): Family {
  return subfamilies(words, letter).reduce((largest, family) =>
    sizeOf(family) > sizeOf(largest) ? family : largest,
  );
}

/**
 * A knower that commits to no word. It keeps the largest family that fits, the miss on a tie, and
 * answers as that family's first word. It reorders the words that it is given.
 */
export function evilKnower(words: Family): Knower {
  let kept = words;
  return (position, move) => {
    kept = typeof move === "number" ? largestAfter(kept, move) : dodging(kept, move);
    return position.afterMove(move, kept.slots[kept.start]);
  };
}
