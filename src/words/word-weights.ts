// How much each word counts. Web pages use this file too, so it imports nothing from Node.
import { badOption, HangmanError } from "../system/errors.js";
import { formatNumber, quote } from "../system/text.js";
import { type Allocator, type PackedWords, withRoomForWeights } from "./layout.js";
import { MAX_ENTRY_LENGTH, MAX_WEIGHT, MAX_WORDS } from "./limits.js";
import { normalize, type Spelling } from "./spelling.js";

/** Each word's count, as a program gives them. */
export type WordCounts = Readonly<Record<string, number>> | ReadonlyMap<string, number>;

/** Each word's weight, by the word as it is played. A word that is missing weighs 0. */
export type Weights = ReadonlyMap<string, number>;

export const isWeight = (value: unknown): value is number =>
  typeof value === "number" && value >= 0 && value <= MAX_WEIGHT;

export const isWordCounts = (value: unknown): value is WordCounts =>
  value instanceof Map || Object.prototype.toString.call(value) === "[object Object]";

export function addWeight(weights: Map<string, number>, word: string, count: number): void {
  weights.set(word, (weights.get(word) ?? 0) + count);
}

export function weightsOfCounts(counts: WordCounts, spelling: Spelling): Weights {
  const entries = counts instanceof Map ? [...counts] : Object.entries(counts);
  if (entries.length > MAX_WORDS) {
    throw new HangmanError(
      "LIMIT_EXCEEDED",
      `weights holds more than ${formatNumber(MAX_WORDS)} words, which is the limit. Give fewer words.`,
    );
  }
  const weights = new Map<string, number>();
  for (const [entry, count] of entries) {
    if (typeof entry !== "string")
      throw badOption("weights has a key that is not a string. Give each word as a string.");
    if (!isWeight(count)) {
      throw badOption(
        `weights has no usable count for ${quote(entry)}. Give each word a number from 0 to ${MAX_WEIGHT}.`,
      );
    }
    if (entry.length <= MAX_ENTRY_LENGTH) addWeight(weights, normalize(entry, spelling), count);
  }
  return weights;
}

/**
 * A copy of the packed words with the weights of the known ones, which come in list order.
 * Strategies get these bytes, so no other word's weight is in them.
 */
export function packWeights(
  packed: PackedWords,
  known: readonly string[],
  weights: Weights,
  allocate: Allocator,
): PackedWords {
  const copy = withRoomForWeights(packed, allocate);
  const byId = copy.weights as Float64Array;
  for (let at = 0; at < known.length; at++) byId[copy.wordIds[at]] = weights.get(known[at]) ?? 0;
  return copy;
}
