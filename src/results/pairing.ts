import { compareText } from "../system/text.js";
import type { Comparison, ReportedSettings } from "./report.js";
import { holmAdjusted, pairedInterval, signTest } from "./statistics.js";
import { keepFirst, type Tally } from "./tally.js";

export interface Contestant {
  readonly name: string;
  readonly spec: string | null;
  readonly settings: ReportedSettings;
  readonly tally: Tally;
}

type Counts = Omit<Comparison, "a" | "b" | "pValue" | "adjustedPValue">;

const WORDS_LISTED = 10;

function listedWords(slots: readonly number[], { vocabulary }: Tally, listsAll: boolean): string[] {
  if (listsAll) return slots.map(vocabulary.word).sort();
  // By length first, which settles nearly every comparison without making a string.
  const shorterFirst = (a: number, b: number): number =>
    vocabulary.length(a) - vocabulary.length(b) ||
    compareText(vocabulary.word(a), vocabulary.word(b));
  const first: number[] = [];
  for (const slot of slots) keepFirst(first, slot, WORDS_LISTED, shorterFirst);
  return first.map(vocabulary.word);
}

function slotsPlayed(tally: Tally): Int32Array {
  const slots = new Int32Array(tally.words);
  for (let slot = 0, at = 0; at < slots.length; slot++) {
    if (tally.games(slot) > 0) slots[at++] = slot;
  }
  return slots;
}

/** Fractions are summed as whole numbers of this part, as sums of those are exact. */
const UNIT = 2 ** 30;

function countPair(a: Tally, b: Tally, slotsOfA: Int32Array, listsAll: boolean): Counts {
  let words = 0;
  const onlyA: number[] = [];
  const onlyB: number[] = [];
  // Whole numbers, so that the order of the words cannot change the last digit.
  const sums = { winsA: 0, gamesA: 0, winsB: 0, gamesB: 0, sizes: 0, squares: 0 };
  for (let at = 0; at < slotsOfA.length; at++) {
    const slot = slotsOfA[at];
    const gamesA = a.games(slot);
    const gamesB = b.games(slot);
    if (gamesB === 0) continue;
    words++;
    sums.winsA += a.wins(slot);
    sums.winsB += b.wins(slot);
    sums.gamesA += gamesA;
    sums.gamesB += gamesB;
    const lead = a.wins(slot) * gamesB - b.wins(slot) * gamesA;
    if (lead === 0) continue;
    (lead > 0 ? onlyA : onlyB).push(slot);
    const size = Math.abs(lead) / (gamesA * gamesB);
    sums.sizes += Math.round(UNIT * size);
    sums.squares += Math.round(UNIT * size * size);
  }
  const difference = sums.winsA / sums.gamesA - sums.winsB / sums.gamesB;
  return {
    words,
    onlyA: onlyA.length,
    onlyB: onlyB.length,
    difference,
    differenceInterval: pairedInterval({
      words,
      mean: difference,
      sumOfSizes: sums.sizes / UNIT,
      sumOfSquares: sums.squares / UNIT,
    }),
    wordsOnlyA: listedWords(onlyA, a, listsAll),
    wordsOnlyB: listedWords(onlyB, b, listsAll),
  };
}

/** Corrects the tests as one family. */
export function corrected(tests: readonly Omit<Comparison, "adjustedPValue">[]): Comparison[] {
  const adjusted = holmAdjusted(tests.map(({ pValue }) => pValue));
  return tests.map((test, at) => ({ ...test, adjustedPValue: adjusted[at] }));
}

/** Tests every pair that shares a word. */
export function comparePairs(contestants: readonly Contestant[]): Comparison[] {
  const pairs = contestants.slice(0, -1).flatMap((a, place) => {
    const slots = slotsPlayed(a.tally);
    return contestants.slice(place + 1).map((b) => ({
      a: a.name,
      b: b.name,
      ...countPair(a.tally, b.tally, slots, contestants.length === 2),
    }));
  });
  return corrected(
    pairs
      .filter(({ words }) => words > 0)
      .map((pair) => ({ ...pair, pValue: signTest(pair.onlyA, pair.onlyB) })),
  );
}
