import type { Family } from "./family.js";

/** From this size on, counting in lanes beats visiting each word's letters. */
const MANY = 12;
const LANES = 0x11111111;
const LANE_CAPACITY = 15;

function countByBits(
  { shape, slots, start, end }: Family,
  counts: number[],
  plane: number,
  wanted: number,
): void {
  const { masks } = shape;
  const origin = shape.planeStart(plane);
  const top = (plane << 5) + 31;
  for (let at = start; at < end; at++) {
    for (let bits = masks[origin + slots[at]] & wanted; bits !== 0; bits &= bits - 1) {
      counts[top - Math.clz32(bits & -bits)]++;
    }
  }
}

/** Adds a sum's eight lanes to every fourth count. */
function emptyLanes(sum: number, counts: number[], first: number): void {
  for (let letter = first, rest = sum; rest !== 0; letter += 4, rest >>>= 4)
    counts[letter] += rest & 15;
}

/** Four integers hold 32 counters of four bits, so a word is counted in four additions and no branch. */
function countInLanes(
  { shape, slots }: Family,
  from: number,
  to: number,
  counts: number[],
  plane: number,
  wanted: number,
): void {
  const { masks } = shape;
  const origin = shape.planeStart(plane);
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  for (let at = from; at < to; at++) {
    const mask = masks[origin + slots[at]] & wanted;
    first = (first + (mask & LANES)) | 0;
    second = (second + ((mask >> 1) & LANES)) | 0;
    third = (third + ((mask >> 2) & LANES)) | 0;
    fourth = (fourth + ((mask >> 3) & LANES)) | 0;
  }
  emptyLanes(first, counts, plane << 5);
  emptyLanes(second, counts, (plane << 5) + 1);
  emptyLanes(third, counts, (plane << 5) + 2);
  emptyLanes(fourth, counts, (plane << 5) + 3);
}

function countMany(family: Family, counts: number[], plane: number, wanted: number): void {
  for (let from = family.start; from < family.end; from += LANE_CAPACITY) {
    countInLanes(family, from, Math.min(from + LANE_CAPACITY, family.end), counts, plane, wanted);
  }
}

/** Adds to `counts` how many of the words hold each letter, leaving out the bits of `skipped`. */
export function countLetters(family: Family, counts: number[], skipped: number): void {
  for (let plane = 0, wanted = ~skipped; plane << 5 < counts.length; plane++, wanted = -1) {
    if (family.end - family.start < MANY) countByBits(family, counts, plane, wanted);
    else countMany(family, counts, plane, wanted);
  }
}

/**
 * The counts for one word of a 26-letter alphabet, from its mask. Four positions in five need just
 * this, and written out it takes no call, loop or branch.
 */
export function countsOfOne(mask: number): number[] {
  // biome-ignore format: a line for each five letters
  return [
    mask & 1, (mask >> 1) & 1, (mask >> 2) & 1, (mask >> 3) & 1, (mask >> 4) & 1,
    (mask >> 5) & 1, (mask >> 6) & 1, (mask >> 7) & 1, (mask >> 8) & 1, (mask >> 9) & 1,
    (mask >> 10) & 1, (mask >> 11) & 1, (mask >> 12) & 1, (mask >> 13) & 1, (mask >> 14) & 1,
    (mask >> 15) & 1, (mask >> 16) & 1, (mask >> 17) & 1, (mask >> 18) & 1, (mask >> 19) & 1,
    (mask >> 20) & 1, (mask >> 21) & 1, (mask >> 22) & 1, (mask >> 23) & 1, (mask >> 24) & 1,
    (mask >> 25) & 1,
  ];
}
