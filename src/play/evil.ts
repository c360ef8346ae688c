import type { Knower } from "../game/loop.js";
import type { Family } from "../words/family.js";
import { subfamilies } from "../words/partition.js";

const sizeOf = ({ start, end }: Family): number => end - start;

/**
 * A knower that commits to no word. It keeps the largest family that fits, the miss on a tie, and
 * answers as that family's first word. It reorders the words that it is given.
 */
export function evilKnower(words: Family): Knower {
  let kept = words;
  return (position, move) => {
    const letter = move as number;
    // The miss comes first, and only a larger family displaces it.
    kept = subfamilies(kept, letter).reduce((largest, family) =>
      sizeOf(family) > sizeOf(largest) ? family : largest,
    );
    return position.after(letter, kept.slots[kept.start]);
  };
}
