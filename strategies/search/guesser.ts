import type { Guesser, StrategyContext, View, WordSet } from "hangman-arena/game";
import { Predictor } from "../ngram/predictor.js";
import { Lexicon } from "./lexicon.js";
import { Search } from "./search.js";

export const LOOKAHEAD_WIDTH = 4;

/** For the tables of the other lengths, which a run comes back to in its second round. */
const IDLE_BYTES = 200 * 2 ** 20;

/** What a guesser needs of its context. Words are not named unless it says so. */
export type GuesserContext = Pick<StrategyContext, "known" | "alphabet"> & Partial<StrategyContext>;

const lengthOf = (text: string): number => Array.from(text).length;

/** Some words, and each one's weight if the search is weighted. */
interface Words {
  readonly words: string[];
  readonly weights: number[] | undefined;
}

/**
 * Guesses the letter that wins the most candidates, or the most of their weight, trying the `width`
 * commonest at every turn.
 */
export class SearchingGuesser implements Guesser {
  readonly #fallback: Predictor;
  #knownByLength: Words[] | undefined;
  /** By word length, the one used last at the end. */
  readonly #searches = new Map<number, Search>();

  constructor(
    private readonly context: GuesserContext,
    private readonly width: number,
    private readonly isWeighted = false,
  ) {
    this.#fallback = new Predictor(context);
  }

  guess(view: View): string {
    const { alphabet } = this.context;
    const { candidates, livesLeft } = view;
    if (candidates.size === 0) return this.#fallback.guess(view);
    if (candidates.size === 1 && this.context.wordGuesses) return [...candidates][0];
    const counts = candidates.letterCounts();
    let commonest = 0;
    for (let letter = 1; letter < counts.length; letter++) {
      if (counts[letter] > counts[commonest]) commonest = letter;
    }
    const isSafe = candidates.size <= livesLeft || counts[commonest] === candidates.size;
    if (isSafe) return alphabet[commonest];
    const open = [...counts.keys()].filter((letter) => counts[letter] > 0);
    // The memo's keys assume that no word has been ruled out by a whole-word guess.
    const search =
      view.missedWords.length > 0
        ? this.#newSearch(this.#wordsIn(candidates))
        : this.#searchFor(lengthOf(view.pattern));
    return alphabet[search.bestLetter(candidates, open, livesLeft)];
  }

  #searchFor(length: number): Search {
    const searches = this.#searches;
    const search = searches.get(length) ?? this.#newSearch(this.#wordsOf(length));
    searches.delete(length);
    let idleBytes = 0;
    for (const [other, { bytes }] of [...searches].reverse()) {
      if (idleBytes + bytes > IDLE_BYTES) searches.delete(other);
      else idleBytes += bytes;
    }
    searches.set(length, search);
    return search;
  }

  #newSearch({ words, weights }: Words): Search {
    return new Search(new Lexicon(words, this.context.alphabet, weights), this.width);
  }

  #wordsIn(set: WordSet): Words {
    return { words: [...set], weights: this.isWeighted ? set.weights() : undefined };
  }

  #wordsOf(length: number): Words {
    if (this.#knownByLength === undefined) {
      const { words, weights } = this.#wordsIn(this.context.known);
      const byLength = Array.from(
        { length: 65 },
        (): Words => ({ words: [], weights: weights && [] }),
      );
      words.forEach((word, at) => {
        const group = byLength[lengthOf(word)];
        group.words.push(word);
        if (weights) group.weights?.push(weights[at]);
      });
      this.#knownByLength = byLength;
    }
    return this.#knownByLength[length];
  }
}
