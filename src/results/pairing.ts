import { isFault } from "../game/ending.js";
import { compareText } from "../system/text.js";
import { MAX_WORD_LENGTH } from "../words/limits.js";
import type { WordLookup } from "../words/word-index.js";
import { type Contestant, statusOf, traitsOf } from "./contestant.js";
import type { Comparison } from "./report.js";
import { holmAdjusted, pairedInterval, signTest } from "./statistics.js";
import { keepFirst, type Tally } from "./tally.js";

type Counts = Omit<Comparison, "a" | "b" | "differsIn" | "exact" | "pValue" | "adjustedPValue">;

const WORDS_LISTED = 10;

/** Counts words, and lists all of them or the first few. */
class WordListing {
  count = 0;
  readonly #wordIds: number[] = [];
  #longest = MAX_WORD_LENGTH;

  constructor(
    private readonly lookup: WordLookup,
    private readonly listsAll: boolean,
  ) {}

  get words(): string[] {
    const words = this.#wordIds.map(this.lookup.word);
    return this.listsAll ? words.sort() : words;
  }

  add(wordId: number): void {
    this.count++;
    if (this.listsAll) this.#wordIds.push(wordId);
    // By length first, which settles nearly every comparison without making a string.
    else if (this.lookup.length(wordId) <= this.#longest) this.#keepIfFirst(wordId);
  }

  #keepIfFirst(wordId: number): void {
    const { length, word } = this.lookup;
    const first = this.#wordIds;
    keepFirst(
      first,
      wordId,
      WORDS_LISTED,
      (a, b) => length(a) - length(b) || compareText(word(a), word(b)),
    );
    if (first.length === WORDS_LISTED) this.#longest = length(first[WORDS_LISTED - 1]);
  }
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
  const [onlyA, onlyB] = [a, b].map(({ lookup }) => new WordListing(lookup, listsAll));
  // Whole numbers, so that the order of the words cannot change the last digit.
  const sums = { words: 0, winsA: 0, gamesA: 0, winsB: 0, gamesB: 0 };
  const leads = new Float64Array(2);
  // A callback is compiled after a few hundred words, and a loop only after many thousands.
  wordsOfA.forEach((wordId) => {
    const gamesA = a.games(wordId);
    const gamesB = b.games(wordId);
    if (gamesB === 0) return;
    const winsA = a.wins(wordId);
    const winsB = b.wins(wordId);
    sums.words++;
    sums.winsA += winsA;
    sums.winsB += winsB;
    sums.gamesA += gamesA;
    sums.gamesB += gamesB;
    const lead = winsA * gamesB - winsB * gamesA;
    if (lead === 0) return;
    (lead > 0 ? onlyA : onlyB).add(wordId);
    const size = Math.abs(lead) / (gamesA * gamesB);
    leads[0] += Math.round(UNIT * size);
    leads[1] += Math.round(UNIT * size * size);
  });
  const { words } = sums;
  const difference = sums.winsA / sums.gamesA - sums.winsB / sums.gamesB;
  const [sumOfSizes, sumOfSquares] = leads.map((sum) => sum / UNIT);
  return {
    words,
    onlyA: onlyA.count,
    onlyB: onlyB.count,
    difference,
    differenceInterval: pairedInterval({ words, mean: difference, sumOfSizes, sumOfSquares }),
    wordsOnlyA: onlyA.words,
    wordsOnlyB: onlyB.words,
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
