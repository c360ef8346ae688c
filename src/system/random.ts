import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** Gives a number in [0, 1). */
export type Random = () => number;

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/**
 * The stream of numbers for one subject (a word, or a purpose such as "#holdout") and trial.
 * Saved runs resume on these very numbers, so the recipe must never change.
 */
export function seededRandom(seed: number, subject: string, trial = 0): Random {
  let low = scramble(seed ^ 0x9e3779b9);
  let high = scramble(low + Math.floor(seed / 2 ** 32) + 1);
  for (let at = 0; at < subject.length; at++) {
    const code = subject.charCodeAt(at);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul((high ^ (high >>> 15)) + code, 0x2c1b3c6d);
  }
  const first = scramble(low + scramble(trial));
  const second = scramble(high + first);
  const state = [first, second, scramble(low + second), scramble(high - first) | 1];
  const generator = xoroshiro128plusFromState(state);
  return () => (generator.next() >>> 0) / 2 ** 32;
}

/** Yields the items in random order, doing no more shuffling than is asked for. */
export function* shuffled<Item>(items: Iterable<Item>, random: Random): Generator<Item, void> {
  const pile = Array.from(items);
  for (let left = pile.length; left > 0; left--) {
    const drawn = Math.floor(random() * left);
    yield pile[drawn];
    pile[drawn] = pile[left - 1];
  }
}

/** `count` of the items, without repeats, in their own order. */
export function sample<Item>(items: readonly Item[], count: number, random: Random): Item[] {
  const chosen: Item[] = [];
  items.forEach((item, at) => {
    if (random() * (items.length - at) < count - chosen.length) chosen.push(item);
  });
  return chosen;
}
