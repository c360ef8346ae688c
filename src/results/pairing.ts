import { compareText } from "../system/text.js";
import type { Comparison, ReportedSettings } from "./report.js";
import { holmAdjusted, signTest } from "./statistics.js";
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

function countPair(a: Tally, b: Tally, listsAll: boolean): Counts {
  let words = 0;
  const onlyA: number[] = [];
  const onlyB: number[] = [];
  // Whole numbers, so that the order of the words cannot change the last digit.
  const sums = { winsA: 0, gamesA: 0, winsB: 0, gamesB: 0 };
  for (let slot = 0; slot < a.vocabulary.size; slot++) {
    const gamesA = a.games(slot);
    const gamesB = b.games(slot);
    if (gamesA === 0 || gamesB === 0) continue;
    const lead = a.wins(slot) * gamesB - b.wins(slot) * gamesA;
    words++;
    if (lead > 0) onlyA.push(slot);
    if (lead < 0) onlyB.push(slot);
    sums.winsA += a.wins(slot);
    sums.winsB += b.wins(slot);
    sums.gamesA += gamesA;
    sums.gamesB += gamesB;
  }
  const difference = words > 0 ? sums.winsA / sums.gamesA - sums.winsB / sums.gamesB : 0;
  return {
    words,
    onlyA: onlyA.length,
    onlyB: onlyB.length,
    difference,
    wordsOnlyA: listedWords(onlyA, a, listsAll),
    wordsOnlyB: listedWords(onlyB, b, listsAll),
  };
}

/** Tests every pair that shares a word. */
export function comparePairs(contestants: readonly Contestant[]): Comparison[] {
  const pairs = contestants
    .flatMap((a, place) =>
      contestants.slice(place + 1).map((b) => ({
        a: a.name,
        b: b.name,
        ...countPair(a.tally, b.tally, contestants.length === 2),
      })),
    )
    .filter(({ words }) => words > 0);
  const pValues = pairs.map(({ onlyA, onlyB }) => signTest(onlyA, onlyB));
  const adjusted = holmAdjusted(pValues);
  return pairs.map((pair, at) => ({ ...pair, pValue: pValues[at], adjustedPValue: adjusted[at] }));
}
