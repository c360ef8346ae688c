import type { WordGroup } from "./word-group.js";

/** From this many words on, `countInNibbles` is faster than visiting each word's letters. */
const MANY_WORDS = 12;
const LOW_BITS = 0x11111111;
const NIBBLE_MAX = 15;

function countByBits(
  { shape, wordIds, start, end }: WordGroup,
  counts: number[],
  plane: number,
  wanted: number,
): void {
  const { masks } = shape;
  const origin = shape.planeStart(plane);
  const top = (plane << 5) + 31;
  for (let at = start; at < end; at++) {
    for (let bits = masks[origin + wordIds[at]] & wanted; bits !== 0; bits &= bits - 1) {
      counts[top - Math.clz32(bits & -bits)]++;
    }
  }
}

/** Adds the eight 4-bit counters in `sum` to every fourth count. */
function addNibbles(sum: number, counts: number[], first: number): void {
  for (let letter = first, rest = sum; rest !== 0; letter += 4, rest >>>= 4)
    counts[letter] += rest & 15;
}

/** Four integers hold 32 counters of four bits, so a word is counted in four additions and no branch. */
function countInNibbles(
  { shape, wordIds }: WordGroup,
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
    const mask = masks[origin + wordIds[at]] & wanted;
    first = (first + (mask & LOW_BITS)) | 0;
    second = (second + ((mask >> 1) & LOW_BITS)) | 0;
    third = (third + ((mask >> 2) & LOW_BITS)) | 0;
    fourth = (fourth + ((mask >> 3) & LOW_BITS)) | 0;
  }
  addNibbles(first, counts, plane << 5);
  addNibbles(second, counts, (plane << 5) + 1);
  addNibbles(third, counts, (plane << 5) + 2);
  addNibbles(fourth, counts, (plane << 5) + 3);
}

function countMany(words: WordGroup, counts: number[], plane: number, wanted: number): void {
  for (let from = words.start; from < words.end; from += NIBBLE_MAX) {
    countInNibbles(words, from, Math.min(from + NIBBLE_MAX, words.end), counts, plane, wanted);
  }
}

/** Adds to `counts` how many of the words hold each letter, leaving out the bits of `skipped`. */
export function countLetters(words: WordGroup, counts: number[], skipped: number): void {
  for (let plane = 0, wanted = ~skipped; plane << 5 < counts.length; plane++, wanted = -1) {
    if (words.end - words.start < MANY_WORDS) countByBits(words, counts, plane, wanted);
    else countMany(words, counts, plane, wanted);
  }
}

/** As `countLetters`, with each word counted by its weight. */
export function weighLetters(words: WordGroup, sums: number[], skipped: number): void {
  const { shape, wordIds, start, end } = words;
  const { masks, weights } = shape;
  if (weights === undefined) {
    countLetters(words, sums, skipped);
    return;
  }
  for (let plane = 0, wanted = ~skipped; plane << 5 < sums.length; plane++, wanted = -1) {
    const origin = shape.planeStart(plane);
    const top = (plane << 5) + 31;
    for (let at = start; at < end; at++) {
      const weight = weights[wordIds[at]];
      if (weight === 0) continue;
      for (let bits = masks[origin + wordIds[at]] & wanted; bits !== 0; bits &= bits - 1)
        sums[top - Math.clz32(bits & -bits)] += weight;
    }
  }
}

/** Whether `countsOfFew` can count these words. */
export const isFew = ({ shape, start, end }: WordGroup): boolean =>
  end - start <= NIBBLE_MAX && shape.alphabet.letters.length === 26;

/**
 * The same method as `countInNibbles`, for a few words of a 26-letter alphabet. Nearly every
 * position needs only this, and with the array written out there is no branch to mispredict.
 */
export function countsOfFew({ shape, wordIds, start, end }: WordGroup, skipped: number): number[] {
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  for (let at = start; at < end; at++) {
    const mask = shape.masks[wordIds[at]] & ~skipped;
    a += mask & LOW_BITS;
    b += (mask >> 1) & LOW_BITS;
    c += (mask >> 2) & LOW_BITS;
    d += (mask >> 3) & LOW_BITS;
  }
  // biome-ignore format: a line for each nibble
  return [
    a & 15, b & 15, c & 15, d & 15,
    (a >> 4) & 15, (b >> 4) & 15, (c >> 4) & 15, (d >> 4) & 15,
    (a >> 8) & 15, (b >> 8) & 15, (c >> 8) & 15, (d >> 8) & 15,
    (a >> 12) & 15, (b >> 12) & 15, (c >> 12) & 15, (d >> 12) & 15,
    (a >> 16) & 15, (b >> 16) & 15, (c >> 16) & 15, (d >> 16) & 15,
    (a >> 20) & 15, (b >> 20) & 15, (c >> 20) & 15, (d >> 20) & 15,
    (a >> 24) & 15, (b >> 24) & 15,
  ];
}
