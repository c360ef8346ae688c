import type { Lexicon } from "./lexicon.js";
import { Memo } from "./memo.js";
import { WordStack } from "./word-stack.js";

const MOST_LIVES = 255;
const NO_GUESS = -1;

/** A ranked letter is one number, which sorts by most holders and then by the alphabet. */
const rankOf = (letter: number, holders: number): number => (holders << 8) | (255 - letter);
const letterOf = (rank: number): number => 255 - (rank & 255);
const holdersOf = (rank: number): number => rank >>> 8;

/**
 * Finds the letter that loses the fewest words, by branch and bound.
 *
 * A set of candidates is a range of the word stack. Its words agree on every letter that is not
 * open, and all words that do so are in it. So its first word and its open letters name it exactly.
 * Each level of the search has its own row in the scratch arrays.
 */
export class Search {
  readonly #lexicon: Lexicon;
  readonly #letters: number;
  readonly #width: number;
  readonly #isExhaustive: boolean;
  readonly #memo: Memo;
  readonly #stack: WordStack;
  /** The letters that are unguessed and in some candidate. */
  readonly #open: Int32Array;
  readonly #ranked: Int32Array;
  readonly #holders: Int32Array;
  /** For each letter, the letters in its plane that all of its holders hold. */
  readonly #companions: Int32Array;
  #steps = 0;
  #bestAtRoot = 0;

  constructor(lexicon: Lexicon, letters: number, width: number, memoBytes: number) {
    this.#lexicon = lexicon;
    this.#letters = letters;
    this.#width = width;
    this.#isExhaustive = width >= letters;
    this.#memo = new Memo(lexicon.planes, memoBytes);
    this.#stack = new WordStack(lexicon);
    this.#open = new Int32Array((letters + MOST_LIVES + 2) * lexicon.planes);
    this.#ranked = new Int32Array((letters + MOST_LIVES + 2) * letters);
    this.#holders = new Int32Array(32 * lexicon.planes);
    this.#companions = new Int32Array(32 * lexicon.planes).fill(-1);
  }

  /** Of equally good letters, the commonest. No letter of `open` may be in all the words. */
  bestLetter(words: Iterable<string>, open: readonly number[], lives: number): number {
    const size = this.#stack.load(words);
    this.#open.fill(0, 0, this.#lexicon.planes);
    for (const letter of open) this.#open[letter >> 5] |= 1 << letter;
    this.#tryLetters(0, size, lives, size + 1, 0);
    return this.#bestAtRoot;
  }

  /**
   * The fewest words that must be lost after `guessed`, if that is below `bound`.
   * Otherwise some number from `bound` up to the true one.
   */
  #lost(
    start: number,
    end: number,
    lives: number,
    bound: number,
    level: number,
    guessed: number,
  ): number {
    // Any miss can rule out a word, so there are lives enough.
    if (end - start <= lives) return 0;
    const free = this.#narrowOpen(start, end, level, guessed);
    const key = level * this.#lexicon.planes;
    const tag = (this.#stack.words[start] << 8) | lives;
    const known = this.#memo.get(tag, this.#open, key);
    if ((known & 1) === 1 || known >> 1 >= bound) return known >> 1;
    const stepsBefore = this.#steps++;
    const lost =
      free >= 0
        ? this.#lostAfter(free, start, end, lives, bound, level)
        : this.#tryLetters(start, end, lives, bound, level);
    this.#memo.set(
      tag,
      this.#open,
      key,
      (lost << 1) | (lost < bound ? 1 : 0),
      (this.#steps - stepsBefore) | 0,
    );
    return lost;
  }

  /** Sets the level's open letters. Returns one that every word holds, which costs nothing, or -1. */
  #narrowOpen(start: number, end: number, level: number, guessed: number): number {
    const { masks, size, planes } = this.#lexicon;
    const { words } = this.#stack;
    let free = -1;
    for (let plane = planes - 1; plane >= 0; plane--) {
      let inSome = 0;
      let inAll = -1;
      for (let at = start; at < end; at++) {
        const mask = masks[plane * size + words[at]];
        inSome |= mask;
        inAll &= mask;
      }
      const before = this.#open[(level - 1) * planes + plane];
      const open = inSome & (plane === guessed >> 5 ? before & ~(1 << guessed) : before);
      this.#open[level * planes + plane] = open;
      if ((inAll & open) !== 0) free = 32 * plane + 31 - Math.clz32(inAll & open & -(inAll & open));
    }
    return free;
  }

  #tryLetters(start: number, end: number, lives: number, bound: number, level: number): number {
    const first = level * this.#letters;
    const last = this.#rankLetters(start, end, level);
    // Words that hold none of the next `lives` guesses are lost, which gives each letter a floor.
    let savedLater = 0;
    for (let at = first; at < Math.min(last, first + lives - 1); at++)
      savedLater += holdersOf(this.#ranked[at]);
    const floor = Math.max(
      0,
      end -
        start -
        savedLater -
        (first + lives - 1 < last ? holdersOf(this.#ranked[first + lives - 1]) : 0),
    );
    const tried = this.#dropDominated(first, Math.min(last, first + this.#width), last);
    let best = bound;
    let least = end - start;
    for (let at = first; at < tried; at++) {
      const rank = this.#ranked[at];
      const holders = holdersOf(rank);
      let atLeast = Math.max(floor, end - start - holders - savedLater);
      if (atLeast < best && at > first && holders <= best && lives > 1 && this.#isExhaustive) {
        // A rare letter does no better than giving up a life and winning all of its holders. One
        // search with a life less thus rules out all rare letters together.
        atLeast = this.#lost(start, end, lives - 1, best + holders, level + 1, NO_GUESS) - holders;
      }
      // Later letters are rarer, so this bounds them too.
      if (atLeast >= best) return Math.min(least, atLeast);
      const lost = this.#lostAfter(letterOf(rank), start, end, lives, best, level);
      least = Math.min(least, lost);
      if (lost >= best) continue;
      best = lost;
      if (level === 0) this.#bestAtRoot = letterOf(rank);
    }
    return least;
  }

  /** Counts the open letters' holders, and sorts them into the level's row. Returns where it ends. */
  #rankLetters(start: number, end: number, level: number): number {
    const { masks, size, planes } = this.#lexicon;
    const { words } = this.#stack;
    const holders = this.#holders;
    const companions = this.#companions;
    const ranked = this.#ranked;
    const first = level * this.#letters;
    let last = first;
    for (let plane = 0; plane < planes; plane++) {
      const open = this.#open[level * planes + plane];
      const top = 32 * plane + 31;
      for (let at = start; at < end; at++) {
        const mask = masks[plane * size + words[at]] & open;
        for (let bits = mask; bits !== 0; bits &= bits - 1) {
          const letter = top - Math.clz32(bits & -bits);
          holders[letter]++;
          companions[letter] &= mask;
        }
      }
      for (let bits = open; bits !== 0; bits &= bits - 1) {
        const letter = top - Math.clz32(bits & -bits);
        const rank = rankOf(letter, holders[letter]);
        holders[letter] = 0;
        let to = last++;
        for (; to > first && ranked[to - 1] < rank; to--) ranked[to] = ranked[to - 1];
        ranked[to] = rank;
      }
    }
    return last;
  }

  /**
   * Keeps, of the ranked letters before `limit`, those worth trying, and returns where they end.
   * A letter is not if all its holders hold a commoner one too: guessing that first costs no more.
   */
  #dropDominated(first: number, limit: number, last: number): number {
    const ranked = this.#ranked;
    const companions = this.#companions;
    let kept = first;
    for (let at = first; at < last; at++) {
      const letter = letterOf(ranked[at]);
      let isWorthTrying = at < limit;
      for (let other = first; other < kept && isWorthTrying; other++) {
        const commoner = letterOf(ranked[other]);
        isWorthTrying =
          commoner >> 5 !== letter >> 5 || ((companions[letter] >>> commoner) & 1) === 0;
      }
      if (isWorthTrying) ranked[kept++] = ranked[at];
      companions[letter] = -1;
    }
    return kept;
  }

  /** As `#lost`, with the first guess given. */
  #lostAfter(
    letter: number,
    start: number,
    end: number,
    lives: number,
    bound: number,
    level: number,
  ): number {
    const stack = this.#stack;
    const top = stack.top;
    // The miss goes first: it loses the most, so it is the likeliest to break the bound.
    const missed = stack.pushMisses(start, end, letter);
    let lost =
      lives === 1 ? missed : this.#lost(top, top + missed, lives - 1, bound, level + 1, letter);
    stack.top = top;
    if (lost >= bound || end - start - missed <= lives) return lost;
    const hitsEnd = stack.pushHits(start, end, letter, lives);
    for (let from = top; from < hitsEnd && lost < bound; ) {
      const to = from + 1 + stack.words[from];
      lost += this.#lost(from + 1, to, lives, bound - lost, level + 1, letter);
      from = to;
    }
    stack.top = top;
    return lost;
  }
}
