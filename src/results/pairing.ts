import { isFault } from "../game/ending.js";
import { compareText } from "../system/text.js";
import { type Contestant, statusOf, traitsOf } from "./contestant.js";
import type { Comparison } from "./report.js";
import { holmAdjusted, pairedInterval, signTest } from "./statistics.js";
import { keepFirst, type Tally } from "./tally.js";

type Counts = Omit<Comparison, "a" | "b" | "differsIn" | "exact" | "pValue" | "adjustedPValue">;

const WORDS_LISTED = 10;

function listedWords(wordIds: readonly number[], { lookup }: Tally, listsAll: boolean): string[] {
  if (listsAll) return wordIds.map(lookup.word).sort();
  // By length first, which settles nearly every comparison without making a string.
  const shorterFirst = (a: number, b: number): number =>
    lookup.length(a) - lookup.length(b) || compareText(lookup.word(a), lookup.word(b));
  const first: number[] = [];
  let longest = Infinity;
  for (let at = 0; at < wordIds.length; at++) {
    if (lookup.length(wordIds[at]) > longest) continue;
    keepFirst(first, wordIds[at], WORDS_LISTED, shorterFirst);
    if (first.length === WORDS_LISTED) longest = lookup.length(first[WORDS_LISTED - 1]);
  }
  return first.map(lookup.word);
}

function wordsPlayed(tally: Tally): Int32Array {
  const wordIds = new Int32Array(tally.words);
  for (let wordId = 0, at = 0; at < wordIds.length; wordId++) {
    if (tally.games(wordId) > 0) wordIds[at++] = wordId;
  }
  return wordIds;
}

/** Fractions are multiplied by this and rounded, since sums of whole numbers are exact. */
const UNIT = 2 ** 30;

function countPair(a: Tally, b: Tally, wordsOfA: Int32Array, listsAll: boolean): Counts {
  let words = 0;
  const onlyA: number[] = [];
  const onlyB: number[] = [];
  // Whole numbers, so that the order of the words cannot change the last digit.
  const sums = { winsA: 0, gamesA: 0, winsB: 0, gamesB: 0, sizes: 0, squares: 0 };
  for (let at = 0; at < wordsOfA.length; at++) {
    const wordId = wordsOfA[at];
    const gamesA = a.games(wordId);
    const gamesB = b.games(wordId);
    if (gamesB === 0) continue;
    words++;
    sums.winsA += a.wins(wordId);
    sums.winsB += b.wins(wordId);
    sums.gamesA += gamesA;
    sums.gamesB += gamesB;
    const lead = a.wins(wordId) * gamesB - b.wins(wordId) * gamesA;
    if (lead === 0) continue;
    (lead > 0 ? onlyA : onlyB).push(wordId);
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

export function withHolmCorrection(
  tests: readonly Omit<Comparison, "adjustedPValue">[],
): Comparison[] {
  const adjusted = holmAdjusted(tests.map(({ pValue }) => pValue));
  return tests.map((test, at) => ({ ...test, adjustedPValue: adjusted[at] }));
}

function differencesBetween(
  { settings: a }: Contestant,
  { settings: b }: Contestant,
): Comparison["differsIn"] {
  return [
    ...(a.known.sha256 === b.known.sha256 ? [] : ["known" as const]),
    ...(a.wordGuesses === b.wordGuesses ? [] : ["wordGuesses" as const]),
  ];
}

/** Whether it played every word that could be chosen, and would play each in the same way again. */
function isExact(contestant: Contestant): boolean {
  const { settings, tally } = contestant;
  const { games, secrets, words, shard } = settings;
  const isSample = games !== null && games <= secrets && secrets < words.size;
  const isWhole = !isSample && shard === null && statusOf(contestant) === "complete";
  const hadFaults = [...tally.forfeits.keys()].some(isFault);
  return isWhole && !hadFaults && traitsOf(contestant).deterministic === true;
}

interface Pairing {
  readonly pairs: Comparison[];
  /** The pairs that share under half of the words of the one that played fewer. */
  readonly incomparable: Pick<Comparison, "a" | "b" | "words">[];
}

/** Tests every pair that played mostly the same words. */
export function comparePairs(contestants: readonly Contestant[]): Pairing {
  const tests: Omit<Comparison, "adjustedPValue">[] = [];
  const incomparable: Pairing["incomparable"] = [];
  const exactOnes = contestants.filter(isExact);
  for (const [at, a] of contestants.slice(0, -1).entries()) {
    const wordIds = wordsPlayed(a.tally);
    for (const b of contestants.slice(at + 1)) {
      const counts = countPair(a.tally, b.tally, wordIds, contestants.length === 2);
      const exact = [a, b].every((it) => exactOnes.includes(it) && it.tally.words === counts.words);
      const pair = { a: a.name, b: b.name, differsIn: differencesBetween(a, b), ...counts, exact };
      if (2 * pair.words < Math.min(a.tally.words, b.tally.words)) incomparable.push(pair);
      else tests.push({ ...pair, pValue: signTest(pair.onlyA, pair.onlyB) });
    }
  }
  return { pairs: withHolmCorrection(tests), incomparable };
}
