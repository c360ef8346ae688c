// Splits words by where a letter is in them. This is the hottest code. Each loop is in its own
// function, since V8 optimizes a long loop while it runs and would deoptimize at the code after it.

import type { Answer, Shape } from "./shape.js";
import { type WordGroup, wordGroup } from "./word-group.js";

/** Up to this length the places of a letter, as bits, index a table directly. */
const SHORT_WORD = 16;

/** A short word uses only the low half of each byte, so its places fold into 16 bits. */
const shortAnswer = (placeBits: number): number => (placeBits | (placeBits >>> 12)) & 0xffff;

function longAnswer(key: Answer, numbers: Map<Answer, number>): number {
  if (!numbers.has(key)) numbers.set(key, numbers.size);
  return numbers.get(key) ?? 0;
}

class Splitter {
  /** The ids of the words that hold the letter, and each one's answer as a small number. */
  readonly hits: Int32Array;
  readonly answers: Int32Array;
  /** The different answers, in order of first appearance. */
  readonly seen: Int32Array;
  /** By answer: first how many words have it, then where the next of them goes. Left all 0. */
  readonly byAnswer: Int32Array;
  /** Where the misses go when the group is not to be reordered. */
  readonly misses: Int32Array;

  constructor(readonly capacity: number) {
    this.hits = new Int32Array(capacity);
    this.answers = new Int32Array(capacity);
    this.seen = new Int32Array(capacity);
    this.byAnswer = new Int32Array(capacity);
    this.misses = new Int32Array(capacity);
  }

  /** Writes the misses to `misses`, from `to` on, and returns the number of hits. */
  separateHits(
    { shape, wordIds, start, end }: WordGroup,
    letter: number,
    misses: Int32Array,
    to: number,
  ): number {
    const { hits } = this;
    const { masks } = shape;
    const origin = shape.planeStart(letter >> 5);
    let hitCount = 0;
    for (let at = start; at < end; at++) {
      // Written to both and kept in one, as a branch here would often be mispredicted.
      const wordId = wordIds[at];
      hits[hitCount] = wordId;
      misses[to + at - start - hitCount] = wordId;
      hitCount += (masks[origin + wordId] >>> letter) & 1;
    }
    return hitCount;
  }

  /** Counts the hits with each answer, and returns how many different answers there are. */
  countAnswers(shape: Shape, letter: number, hitCount: number): number {
    const { hits, answers, byAnswer, seen } = this;
    const numbers = shape.length > SHORT_WORD ? new Map<Answer, number>() : undefined;
    let groups = 0;
    for (let hit = 0; hit < hitCount; hit++) {
      const answer = numbers
        ? longAnswer(shape.answer(hits[hit], letter), numbers)
        : shortAnswer(shape.placeBits(hits[hit], letter, 0));
      answers[hit] = answer;
      if (byAnswer[answer]++ === 0) seen[groups++] = answer;
    }
    return groups;
  }

  /** Turns the counts into offsets starting at `from`, and writes each group's end to `bounds`. */
  placeGroups(groups: number, from: number, bounds: Int32Array): void {
    const { byAnswer, seen } = this;
    for (let group = 0, place = from; group < groups; group++) {
      const size = byAnswer[seen[group]];
      byAnswer[seen[group]] = place;
      place += size;
      bounds[group + 2] = place;
    }
  }

  writeHits(hitCount: number, wordIds: Int32Array): void {
    const { hits, answers, byAnswer } = this;
    for (let hit = 0; hit < hitCount; hit++) wordIds[byAnswer[answers[hit]]++] = hits[hit];
  }

  /** Keeps the hits that give this answer, and returns how many they are. */
  keepHits(shape: Shape, letter: number, hitCount: number, answer: Answer): number {
    const { hits } = this;
    let kept = 0;
    for (let hit = 0; hit < hitCount; hit++) {
      if (shape.answer(hits[hit], letter) === answer) hits[kept++] = hits[hit];
    }
    return kept;
  }

  clear(groups: number): void {
    for (let group = 0; group < groups; group++) this.byAnswer[this.seen[group]] = 0;
  }
}

// One per thread is enough, since a split finishes before anything else runs.
let shared = new Splitter(2 ** SHORT_WORD);

function splitterFor({ start, end }: WordGroup): Splitter {
  if (end - start > shared.capacity) shared = new Splitter(2 * (end - start));
  return shared;
}

/** The sizes of the groups that the letter's answer would leave, the miss first. */
export function splitSizes(words: WordGroup, letter: number): number[] {
  const splitter = splitterFor(words);
  const hitCount = splitter.separateHits(words, letter, splitter.misses, 0);
  const groups = splitter.countAnswers(words.shape, letter, hitCount);
  const sizes = [words.end - words.start - hitCount];
  for (let group = 0; group < groups; group++) sizes.push(splitter.byAnswer[splitter.seen[group]]);
  splitter.clear(groups);
  return sizes;
}

/**
 * Sorts the words, stably and in place, into groups with the same answer, and returns their number.
 * Group n spans `bounds[n]` to `bounds[n + 1]`. Group 0 is the miss, even if empty.
 */
export function partition(words: WordGroup, letter: number, bounds: Int32Array): number {
  const { shape, wordIds, start, end } = words;
  const splitter = splitterFor(words);
  const hitCount = splitter.separateHits(words, letter, wordIds, start);
  const groups = splitter.countAnswers(shape, letter, hitCount);
  bounds[0] = start;
  bounds[1] = end - hitCount;
  splitter.placeGroups(groups, end - hitCount, bounds);
  splitter.writeHits(hitCount, wordIds);
  splitter.clear(groups);
  return groups + 1;
}

/** As `partition`, for two words. It does no sorting, so the miss may not come first. */
export function splitPair(
  { shape, wordIds, start, end }: WordGroup,
  letter: number,
  bounds: Int32Array,
): number {
  const stayTogether =
    shape.answer(wordIds[start], letter) === shape.answer(wordIds[start + 1], letter);
  bounds[0] = start;
  bounds[1] = stayTogether ? end : start + 1;
  bounds[2] = end;
  return 2;
}

/** The groups of `partition` that are not empty, by their answer. */
export function splitByAnswer(words: WordGroup, letter: number): Map<Answer, WordGroup> {
  const { shape, wordIds, start, end } = words;
  const bounds = new Int32Array(end - start + 2);
  const groups = Array.from({ length: partition(words, letter, bounds) }, (_, group) =>
    wordGroup(shape, wordIds, bounds[group], bounds[group + 1]),
  ).filter((group) => group.end > group.start);
  return new Map(groups.map((group) => [shape.answer(wordIds[group.start], letter), group]));
}

/**
 * The words with the same answer as `exampleWord`, in `scratch` or else in a new array.
 * `exampleShape` holds that word, if it was packed apart from the others.
 */
export function wordsAnsweringAs(
  words: WordGroup,
  letter: number,
  exampleWord: number,
  scratch?: Int32Array,
  exampleShape: Shape = words.shape,
): WordGroup {
  const { shape, start, end } = words;
  const splitter = splitterFor(words);
  const answer = exampleShape.answer(exampleWord, letter);
  const hitCount = splitter.separateHits(words, letter, splitter.misses, 0);
  const size =
    answer === 0 ? end - start - hitCount : splitter.keepHits(shape, letter, hitCount, answer);
  const found = answer === 0 ? splitter.misses : splitter.hits;
  if (scratch === undefined) return wordGroup(shape, found.slice(0, size));
  for (let at = 0; at < size; at++) scratch[at] = found[at];
  return wordGroup(shape, scratch, 0, size);
}
