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
 * Resuming a saved run depends on these exact numbers, so they must never change.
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

/**
 * `count` of the items, in such an order that the first so many are those that `sample` would choose with
 * the same numbers. There an item is chosen if its draw is below the number still wanted. So the draw is
 * its rank among itself and the items after it, and it takes that one of the places still free.
 */
export function sampleOrder(items: Int32Array, random: Random, count = items.length): Int32Array {
  const order = new Int32Array(Math.min(count, items.length));
  const top = 2 ** Math.ceil(Math.log2(order.length));
  // A binary tree over the places, in which a node counts the free places in its left half.
  const freeOnLeft = new Int32Array(top);
  for (let first = 1; first < top; first *= 2) freeOnLeft.fill(top / first / 2, first, 2 * first);
  for (let at = 0, free = order.length; free > 0; at++) {
    const rank = Math.floor(random() * (items.length - at));
    if (rank >= free) continue;
    order[takePlace(freeOnLeft, rank)] = items[at];
    free--;
  }
  return order;
}

function takePlace(freeOnLeft: Int32Array, rankAmongFree: number): number {
  let rank = rankAmongFree | 0;
  let node = 1;
  while (node < freeOnLeft.length) {
    // No branch, as it would be mispredicted half of the time: this is -1 to go left, and else 0.
    const left = (rank - freeOnLeft[node]) >> 31;
    rank -= freeOnLeft[node] & ~left;
    freeOnLeft[node] += left;
    node = 2 * node + 1 + left;
  }
  return node - freeOnLeft.length;
}
