import type { Shape } from "./shape.js";

/** Some words of one shape: the slots from `start` up to `end` in an array. */
export interface Family {
  shape: Shape;
  slots: Int32Array;
  start: number;
  end: number;
}

export function familyOf(shape: Shape, slots: Int32Array, start = 0, end = slots.length): Family {
  return { shape, slots, start, end };
}

/** Adds to `counts` how many of the words hold each letter, leaving out the bits of `skipped`. */
export function countLetters(family: Family, counts: number[], skipped: number): void {
  const { shape, slots, start, end } = family;
  for (let plane = 0; plane << 5 < counts.length; plane++) {
    const wanted = plane === 0 ? ~skipped : -1;
    const top = (plane << 5) + 31;
    for (let at = start; at < end; at++) {
      for (let bits = shape.mask(slots[at], plane) & wanted; bits !== 0; bits &= bits - 1) {
        counts[top - Math.clz32(bits & -bits)]++;
      }
    }
  }
}

/** Up to this length the places of a letter, as bits, index a table directly. */
const SHORT_WORD = 16;

// Scratch space, grown on demand: a split is over before anything else on the thread runs.
let answerOfWord = new Int32Array(0);
let answersSeen = new Int32Array(0);
let wordsWithAnswer = new Int32Array(0);
let reordered = new Int32Array(0);

function reserve(size: number): void {
  answerOfWord = new Int32Array(2 * size);
  answersSeen = new Int32Array(2 * size + 1);
  wordsWithAnswer = new Int32Array(Math.max(2 * size + 1, 2 ** SHORT_WORD));
  reordered = new Int32Array(2 * size);
}

function numberShortAnswers({ shape, slots, start, end }: Family, letter: number): void {
  const answers = answerOfWord;
  for (let at = start; at < end; at++) {
    answers[at - start] = shape.holds(slots[at], letter)
      ? shape.placeBits(slots[at], letter, 0)
      : 0;
  }
}

function numberLongAnswers({ shape, slots, start, end }: Family, letter: number): void {
  const numbers = new Map<number | string, number>([[0, 0]]);
  for (let at = start; at < end; at++) {
    const answer = shape.answer(slots[at], letter);
    if (!numbers.has(answer)) numbers.set(answer, numbers.size);
    answerOfWord[at - start] = numbers.get(answer) ?? 0;
  }
}

/** Fills the scratch space, and returns the number of groups. Group 0 is the miss, even if empty. */
function groupByAnswer(family: Family, letter: number): number {
  const size = family.end - family.start;
  if (size >= answerOfWord.length) reserve(size + 1);
  if (family.shape.length <= SHORT_WORD) numberShortAnswers(family, letter);
  else numberLongAnswers(family, letter);
  const answers = answerOfWord;
  const tally = wordsWithAnswer;
  let groups = 1;
  for (let row = 0; row < size; row++) {
    const answer = answers[row];
    if (tally[answer]++ === 0 && answer !== 0) answersSeen[groups++] = answer;
  }
  return groups;
}

/** The sizes of the groups that the letter's answer would leave, the miss first. */
export function splitSizes(family: Family, letter: number): number[] {
  const groups = groupByAnswer(family, letter);
  const sizes: number[] = [];
  for (let group = 0; group < groups; group++) {
    sizes.push(wordsWithAnswer[answersSeen[group]]);
    wordsWithAnswer[answersSeen[group]] = 0;
  }
  return sizes;
}

/**
 * Sorts the family's slots, stably and in place, into groups that get the same answer.
 * Returns the bounds: group n spans `bounds[n]` to `bounds[n + 1]`. Group 0 is the miss.
 */
export function partition(family: Family, letter: number): number[] {
  const { slots, start, end } = family;
  const groups = groupByAnswer(family, letter);
  const answers = answerOfWord;
  const next = wordsWithAnswer;
  const sorted = reordered;
  const bounds = new Array<number>(groups + 1);
  let bound = start;
  for (let group = 0; group < groups; group++) {
    const size = next[answersSeen[group]];
    next[answersSeen[group]] = bound - start;
    bounds[group] = bound;
    bound += size;
  }
  bounds[groups] = end;
  for (let at = start; at < end; at++) sorted[next[answers[at - start]]++] = slots[at];
  for (let at = start; at < end; at++) slots[at] = sorted[at - start];
  for (let group = 0; group < groups; group++) next[answersSeen[group]] = 0;
  return bounds;
}

/** The groups of `partition` that hold a word, each as a family of its own. */
export function subfamilies(family: Family, letter: number): Family[] {
  const bounds = partition(family, letter);
  return bounds
    .slice(1)
    .map((end, group) => familyOf(family.shape, family.slots, bounds[group], end))
    .filter(({ start, end }) => end > start);
}
