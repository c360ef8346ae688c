import { LOOKAHEAD_WIDTH } from "../../strategies/search/guesser.js";
import { Lexicon } from "../../strategies/search/lexicon.js";
import { Search } from "../../strategies/search/search.js";
import type { Analysis } from "./analysis.js";

/** Besides the best letter, this many of the commonest get a chance of winning. */
const LETTERS_RATED = 5;

export interface SearchSetup {
  readonly alphabet: readonly string[];
  /** The weight of each of the analysis's words. Without these, each counts the same. */
  readonly weights: readonly number[] | undefined;
  readonly livesLeft: number;
  readonly exact: boolean;
}

/** Hears the best that is known whenever a letter has been searched. */
export type SearchListener = (soFar: Analysis, searched: number, total: number) => void;

/** Adds the chances of winning to the analysis of a position that some words fit. */
export function withWinChances(
  analysis: Analysis,
  { alphabet, weights, livesLeft, exact }: SearchSetup,
  onProgress?: SearchListener,
): Analysis {
  const { words, letters } = analysis;
  const lexicon = new Lexicon(words, alphabet, weights);
  const open = letters.map(({ letter }) => alphabet.indexOf(letter));
  const rated = open.slice(0, LETTERS_RATED);
  const lostBy = new Map<number, number>();
  const searched = new Set<number>();

  function soFar(isProved: boolean): Analysis {
    const least = Math.min(...lostBy.values());
    const best = open.find((letter) => lostBy.get(letter) === least) ?? open[0];
    const withChances = letters.map((entry, at) => {
      const lost = at < LETTERS_RATED || open[at] === best ? lostBy.get(open[at]) : undefined;
      return { ...entry, winChance: lost === undefined ? null : lexicon.shareWon(lost) };
    });
    return { ...analysis, best: alphabet[best], exact: isProved, letters: withChances };
  }

  const report = (): void =>
    onProgress?.(soFar(false), searched.size, exact ? open.length : rated.length);

  function rateCommonest(search: Search, isLastPass: boolean): void {
    for (const letter of rated) {
      lostBy.set(letter, search.lostWith(letter, words, open, livesLeft));
      if (isLastPass) searched.add(letter);
      report();
    }
  }

  report();
  // The quick search goes first even before an exact one, which may be stopped long before its end.
  rateCommonest(new Search(lexicon, LOOKAHEAD_WIDTH), !exact);
  if (!exact) return soFar(false);
  const search = new Search(lexicon, alphabet.length);
  rateCommonest(search, true);
  search.onTried = (letter, isBestSoFar, lost) => {
    if (isBestSoFar) lostBy.set(letter, lost);
    searched.add(letter);
    report();
  };
  // No guess does better than a letter that every word holds, and that one is rated already.
  const hasSureHit = words.every((word) => word.includes(letters[0].letter));
  if (!hasSureHit) search.bestLetter(words, open, livesLeft);
  return soFar(true);
}
