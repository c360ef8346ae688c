import type { Forfeit, ForfeitReason } from "../game/ending.js";
import {
  endedWithWord,
  type GameSummary,
  missesOf,
  outcomeOf,
  type PlayedGame,
  turnsOf,
} from "../game/record.js";
import { compareText } from "../system/text.js";
import { MAX_WORD_LENGTH } from "../words/limits.js";
import type { WordLookup } from "../words/word-index.js";
import { Details } from "./details.js";
import type { ForfeitExample } from "./report.js";

/** Adds `item` to a sorted list, and keeps only the first `most` items. */
export function keepFirst<Item>(
  list: Item[],
  item: Item,
  most: number,
  order: (a: Item, b: Item) => number,
): void {
  if (list.length === most && order(item, list[most - 1]) >= 0) return;
  list.push(item);
  list.sort(order);
  list.length = Math.min(list.length, most);
}

type Example = Omit<ForfeitExample, "replay">;

const EXAMPLES_PER_REASON = 3;

const byWordAndTrial = (a: Example, b: Example): number =>
  compareText(a.word, b.word) || a.trial - b.trial;

/** The score of a game that is not won, as in the company Factual's Hangman challenge. */
export const SCORE_UNLESS_WON = 25;

// A word's four sums lie side by side.
const GAMES = 0;
const WINS = 1;
const MISSES = 2;
const TURNS = 3;
const SUMS = 4;

/** One strategy's running totals. They do not depend on the order in which games are added. */
export class Tally extends Details {
  gameCount = 0;
  winCount = 0;
  /** How many different words were played. */
  words = 0;
  /** A point for each letter guessed and each wrong word, over all games. */
  score = 0;
  readonly byLength = Array.from({ length: MAX_WORD_LENGTH + 1 }, (_, length) => ({
    length,
    games: 0,
    wins: 0,
  }));
  readonly gamesByMisses: number[];
  readonly winsByGuesses: number[] = [];
  readonly forfeits = new Map<ForfeitReason, { count: number; examples: Example[] }>();
  #sums: Uint32Array;

  constructor(
    readonly lookup: WordLookup,
    lives: number,
  ) {
    super();
    this.gamesByMisses = Array.from({ length: lives + 1 }, () => 0);
    this.#sums = new Uint32Array(SUMS * lookup.size);
  }

  /** A forfeit needs `addForfeit` as well. */
  add(wordId: number, summary: GameSummary): void {
    const turns = turnsOf(summary);
    const misses = missesOf(summary);
    const at = SUMS * wordId;
    if (at >= this.#sums.length) this.#grow(at);
    const sums = this.#sums;
    const ofLength = this.byLength[this.lookup.length(wordId)];
    if (sums[at + GAMES]++ === 0) this.words++;
    this.gameCount++;
    ofLength.games++;
    sums[at + MISSES] += misses;
    sums[at + TURNS] += turns;
    this.gamesByMisses[misses]++;
    if (outcomeOf(summary) !== "won") {
      this.score += SCORE_UNLESS_WON;
      return;
    }
    this.score += endedWithWord(summary) ? turns - 1 : turns;
    sums[at + WINS]++;
    this.winCount++;
    ofLength.wins++;
    while (this.winsByGuesses.length <= turns) this.winsByGuesses.push(0);
    this.winsByGuesses[turns]++;
  }

  addForfeit({ wordId, trial, summary }: PlayedGame, { reason, error }: Forfeit): void {
    const example = {
      word: this.lookup.word(wordId),
      trial,
      turn: turnsOf(summary) + 1,
      reason,
      error,
    };
    const entry = this.forfeits.get(reason) ?? { count: 0, examples: [] };
    entry.count++;
    keepFirst(entry.examples, example, EXAMPLES_PER_REASON, byWordAndTrial);
    this.forfeits.set(reason, entry);
  }

  games(wordId: number): number {
    return SUMS * wordId < this.#sums.length ? this.#sums[SUMS * wordId + GAMES] : 0;
  }

  wins(wordId: number): number {
    return this.#sums[SUMS * wordId + WINS];
  }

  /** Puts first the word won less often, then the one with more misses, then with fewer turns. */
  readonly harderFirst = (a: number, b: number): number =>
    this.#mean(a, WINS) - this.#mean(b, WINS) ||
    this.#mean(b, MISSES) - this.#mean(a, MISSES) ||
    this.#mean(a, TURNS) - this.#mean(b, TURNS);

  #mean(wordId: number, sum: number): number {
    return this.#sums[SUMS * wordId + sum] / this.games(wordId);
  }

  #grow(needed: number): void {
    const sums = new Uint32Array(2 * (needed + SUMS));
    sums.set(this.#sums);
    this.#sums = sums;
  }
}
