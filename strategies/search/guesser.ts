import type { Guesser, StrategyContext, View } from "hangman-arena";
import { Predictor } from "../ngram/predictor.js";
import { Lexicon } from "./lexicon.js";
import { Search } from "./search.js";

export const LOOKAHEAD_WIDTH = 4;

const MEMO_BYTES = 200 * 2 ** 20;

const lengthOf = (text: string): number => Array.from(text).length;

/** Guesses the letter that wins the most candidates, trying the `width` commonest at every turn. */
export class SearchingGuesser implements Guesser {
  readonly #fallback: Predictor;
  #knownByLength: string[][] | undefined;
  /** One length at a time, which bounds the memory: games come a length at a time too. */
  #current: { length: number; search: Search } | undefined;

  constructor(
    private readonly context: Pick<StrategyContext, "known" | "alphabet" | "wordGuesses">,
    private readonly width: number,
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
    return alphabet[
      this.#searchFor(lengthOf(view.pattern)).bestLetter(candidates, open, livesLeft)
    ];
  }

  #searchFor(length: number): Search {
    if (this.#current?.length !== length) {
      const { alphabet } = this.context;
      const lexicon = new Lexicon(this.#wordsOf(length), alphabet);
      this.#current = {
        length,
        search: new Search(lexicon, alphabet.length, this.width, MEMO_BYTES),
      };
    }
    return this.#current.search;
  }

  #wordsOf(length: number): string[] {
    if (this.#knownByLength === undefined) {
      this.#knownByLength = Array.from({ length: 65 }, () => []);
      for (const word of this.context.known) this.#knownByLength[lengthOf(word)].push(word);
    }
    return this.#knownByLength[length];
  }
}
