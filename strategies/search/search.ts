import type { Lexicon } from "./lexicon.js";
import { Memo } from "./memo.js";
import { holdersOf, letterOf, OpenLetters, WeightedLetters } from "./open-letters.js";
import { WordStack } from "./word-stack.js";

const MEMO_BYTES = 200 * 2 ** 20;
const NO_GUESS = -1;
// A floor is a lower bound on the words lost. Two need a search, so they are used only as follows.
/** `#lostIfFree` is tried in a set this large whose bound is at most this share of it. */
const LARGE = 200;
const FEW_LOST = 0.08;
/** The search with one life fewer is tried if a letter's holders are at most this times the bound. */
const RARE = 3;

/**
 * Finds the letter that loses the fewest words, by branch and bound. If the lexicon has weights,
 * a word that is lost counts for its weight, and the commonest letter is the one with the most.
 *
 * A set of candidates is a range of the word stack. Its words agree on every letter that is not
 * open, and all words that do so are in it. So its first word and its open letters name it exactly.
 */
export class Search {
  readonly #lexicon: Lexicon;
  readonly #width: number;
  /** Only then can fewer words, or more lives, never lose more. The searched floors rest on that. */
  readonly #isExhaustive: boolean;
  readonly #memo: Memo;
  readonly #stack: WordStack;
  readonly #open: OpenLetters;
  #steps = 0;
  #bestAtRoot = 0;
  /** Hears of each first guess that `bestLetter` has searched. */
  onTried: ((letter: number, isBestSoFar: boolean, lost: number) => void) | undefined;

  constructor(lexicon: Lexicon, width: number) {
    const { planes, weights } = lexicon;
    this.#lexicon = lexicon;
    this.#width = width;
    this.#isExhaustive = width >= lexicon.letters;
    this.#memo = new Memo(planes, MEMO_BYTES, weights !== undefined);
    this.#stack = new WordStack(lexicon);
    this.#open = weights
      ? new WeightedLetters(lexicon, this.#stack, weights)
      : new OpenLetters(lexicon, this.#stack);
  }

  /** The size of its largest tables. */
  get bytes(): number {
    return this.#memo.bytes + this.#lexicon.answers.byteLength;
  }

  /** Of equally good letters, the commonest. No letter of `open` may be in all the words. */
  bestLetter(words: Iterable<string>, open: readonly number[], lives: number): number {
    const size = this.#stack.load(words);
    this.#open.load(open);
    this.#tryLetters(0, size, lives, this.#open.weightOfSet(0, size) + 1, 0);
    return this.#bestAtRoot;
  }

  /** How much is lost if a letter of `open` is guessed now, and the search plays the rest. */
  lostWith(
    letter: number,
    words: Iterable<string>,
    open: readonly number[],
    lives: number,
  ): number {
    const size = this.#stack.load(words);
    this.#open.load(open);
    this.#open.rank(0, size, 0);
    const at = this.#open.ranked.findIndex((rank) => letterOf(rank) === letter);
    const weight = this.#open.weightOfSet(0, size);
    const byMiss = lives === 1 ? weight - this.#open.weightAt(at) : 0;
    return this.#lostAfter(this.#open.ranked[at], 0, size, lives, weight + 1, 0, byMiss);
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
    // Every miss rules out at least one word, so this few words cannot be lost.
    if (end - start <= lives) return 0;
    const sureHit = this.#open.narrow(start, end, level, guessed);
    const key = level * this.#lexicon.planes;
    const tag = (this.#stack.words[start] << 8) | lives;
    const known = this.#memo.get(tag, this.#open.masks, key);
    // The memo holds a floor as it is, and an exact result as a negative number.
    if (known < 0) return -1 - known;
    if (known >= bound) return known;
    const stepsBefore = this.#steps++;
    const lost =
      sureHit >= 0
        ? this.#lostByHits(sureHit, start, end, lives, bound, level)
        : this.#tryLetters(start, end, lives, bound, level);
    const value = lost < bound ? -1 - lost : lost;
    this.#memo.set(tag, this.#open.masks, key, value, (this.#steps - stepsBefore) | 0);
    return lost;
  }

  #tryLetters(start: number, end: number, lives: number, bound: number, level: number): number {
    const open = this.#open;
    const { ranked } = open;
    const size = open.weightOfSet(start, end);
    const first = level * this.#lexicon.letters;
    const last = open.rank(start, end, level);
    // Words that hold none of the next `lives` guesses are lost, which gives each letter a floor.
    let savedLater = 0;
    for (let at = first; at < Math.min(last, first + lives - 1); at++)
      savedLater += open.weightAt(at);
    const savedLast = first + lives - 1 < last ? open.weightAt(first + lives - 1) : 0;
    let floor = Math.max(0, size - savedLater - savedLast);
    let mayGuessFree = this.#isExhaustive && end - start >= LARGE;
    let best = bound;
    let least = size;
    for (let at = first; at < Math.min(last, first + this.#width); at++) {
      const holders = open.weightAt(at);
      if (mayGuessFree && floor < best && best <= FEW_LOST * size) {
        mayGuessFree = false;
        const commonest = letterOf(ranked[first]);
        floor = Math.max(floor, this.#lostIfFree(commonest, start, end, lives, best, level));
      }
      let atLeast = Math.max(floor, size - holders - savedLater);
      let byMiss = lives === 1 ? size - holders : 0;
      if (
        this.#isExhaustive &&
        atLeast < best &&
        at > first &&
        lives > 1 &&
        holders <= RARE * best
      ) {
        // A miss does no better than giving up a life and winning all of the letter's holders. One
        // search with a life less thus rules out all rare letters together.
        byMiss = this.#lost(start, end, lives - 1, best + holders, level + 1, NO_GUESS) - holders;
        atLeast = Math.max(atLeast, byMiss);
      }
      // Later letters are rarer, so this bounds them too.
      if (atLeast >= best) return Math.min(least, atLeast);
      // Guessing first a commoner letter that always comes with this one costs no more.
      if (open.isDominated(start, end, first, at)) continue;
      const lost = this.#lostAfter(ranked[at], start, end, lives, best, level, byMiss);
      least = Math.min(least, lost);
      if (level === 0) this.onTried?.(letterOf(ranked[at]), lost < best, lost);
      if (lost >= best) continue;
      best = lost;
      if (level === 0) this.#bestAtRoot = letterOf(ranked[at]);
    }
    return least;
  }

  /**
   * As `#lost`, if one letter could be guessed for free: a floor for every first guess. Where few
   * words are lost, they are in small families, which this finds without trying every letter.
   */
  #lostIfFree(
    letter: number,
    start: number,
    end: number,
    lives: number,
    bound: number,
    level: number,
  ): number {
    const lost = this.#lostByHits(letter, start, end, lives, bound, level);
    if (lost >= bound) return lost;
    return lost + this.#lostByMiss(letter, start, end, lives, bound - lost, level);
  }

  /** As `#lost`, with the first guess given. `byMiss` is a floor for its miss, exact on one life. */
  #lostAfter(
    rank: number,
    start: number,
    end: number,
    lives: number,
    bound: number,
    level: number,
    byMiss: number,
  ): number {
    const letter = letterOf(rank);
    const hitsMayLose = holdersOf(rank) > lives;
    if (byMiss <= 0) {
      // The miss loses the most, so it is the likeliest to break the bound.
      const lost = this.#lostByMiss(letter, start, end, lives - 1, bound, level);
      if (lost >= bound || !hitsMayLose) return lost;
      return lost + this.#lostByHits(letter, start, end, lives, bound - lost, level);
    }
    // The hits are cheap to search, and with the floor they often spare the search of the miss.
    const lost = hitsMayLose
      ? this.#lostByHits(letter, start, end, lives, bound - byMiss, level)
      : 0;
    if (lives === 1 || lost + byMiss >= bound) return lost + byMiss;
    return lost + this.#lostByMiss(letter, start, end, lives - 1, bound - lost, level);
  }

  /** As `#lost`, of the words that lack the letter, with the lives left after the miss. */
  #lostByMiss(
    letter: number,
    start: number,
    end: number,
    lives: number,
    bound: number,
    level: number,
  ): number {
    const stack = this.#stack;
    const top = stack.top;
    const missesEnd = stack.pushWhere(start, end, letter, 0);
    const lost = this.#lost(top, missesEnd, lives, bound, level + 1, letter);
    stack.top = top;
    return lost;
  }

  /** As `#lost`, of the words that hold the letter, once it is guessed. */
  #lostByHits(
    letter: number,
    start: number,
    end: number,
    lives: number,
    bound: number,
    level: number,
  ): number {
    const stack = this.#stack;
    const top = stack.top;
    const holdersEnd = stack.pushWhere(start, end, letter, 1);
    const groupsEnd = stack.pushGroups(top, holdersEnd, letter, lives);
    let lost = 0;
    for (let from = holdersEnd; from < groupsEnd && lost < bound; ) {
      const to = from + 1 + stack.words[from];
      lost += this.#lost(from + 1, to, lives, bound - lost, level + 1, letter);
      from = to;
    }
    stack.top = top;
    return lost;
  }
}
