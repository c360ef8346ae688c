import type { ForfeitReason } from "../game/ending.js";
import type { PlayedGame } from "../game/record.js";
import { addCounts, addNotes } from "../plugin/metrics.js";
import { compareText } from "../system/text.js";
import { MAX_WORD_LENGTH } from "../words/limits.js";
import type { WordLookup } from "../words/word-index.js";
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

export type TalliedGame = Omit<PlayedGame, "guesses">;

/** What a strategy has to report besides its games. */
export interface StrategyDetails {
  /** Its claim to be deterministic was found to be false. */
  readonly claimWasFalse?: true;
  /** Our Python guards saw it read data that may have seen the secrets. */
  readonly readsOtherData?: true;
  readonly notes?: readonly string[];
  /** Amounts to add to its totals of `context.count`. */
  readonly counts?: Readonly<Record<string, number>>;
}

function scoreOf({ outcome, turns, named }: TalliedGame): number {
  if (outcome !== "won") return SCORE_UNLESS_WON;
  return named?.at(-1)?.turn === turns ? turns - 1 : turns;
}

// A word's four sums lie side by side.
const GAMES = 0;
const WINS = 1;
const MISSES = 2;
const TURNS = 3;
const SUMS = 4;

/** One strategy's running totals. They do not depend on the order in which games are added. */
export class Tally {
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
  /** The strategy claimed to be deterministic and was found not to be. */
  claimWasFalse = false;
  readsOtherData = false;
  /** The strategy's own notes for the report. */
  readonly notes = new Set<string>();
  readonly counts = new Map<string, number>();
  #sums: Uint32Array;

  constructor(
    readonly lookup: WordLookup,
    lives: number,
  ) {
    this.gamesByMisses = Array.from({ length: lives + 1 }, () => 0);
    this.#sums = new Uint32Array(SUMS * lookup.size);
  }

  add(game: TalliedGame): void {
    const { turns, misses } = game;
    const at = SUMS * game.wordId;
    if (at >= this.#sums.length) this.#grow(at);
    const sums = this.#sums;
    const ofLength = this.byLength[this.lookup.length(game.wordId)];
    if (sums[at + GAMES]++ === 0) this.words++;
    this.gameCount++;
    ofLength.games++;
    sums[at + MISSES] += misses;
    sums[at + TURNS] += turns;
    this.gamesByMisses[misses]++;
    this.score += scoreOf(game);
    if (game.outcome === "won") {
      sums[at + WINS]++;
      this.winCount++;
      ofLength.wins++;
      while (this.winsByGuesses.length <= turns) this.winsByGuesses.push(0);
      this.winsByGuesses[turns]++;
    } else if (game.forfeit) {
      const { reason, error } = game.forfeit;
      const word = this.lookup.word(game.wordId);
      this.#addForfeit({ word, trial: game.trial, turn: turns + 1, reason, error });
    }
  }

  addDetails({ claimWasFalse, readsOtherData, notes, counts }: StrategyDetails): void {
    this.claimWasFalse ||= claimWasFalse === true;
    this.readsOtherData ||= readsOtherData === true;
    if (notes) addNotes(this.notes, notes);
    if (counts) addCounts(this.counts, Object.entries(counts));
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

  #addForfeit(example: Example): void {
    const entry = this.forfeits.get(example.reason) ?? { count: 0, examples: [] };
    entry.count++;
    keepFirst(entry.examples, example, EXAMPLES_PER_REASON, byWordAndTrial);
    this.forfeits.set(example.reason, entry);
  }

  #grow(needed: number): void {
    const sums = new Uint32Array(2 * (needed + SUMS));
    sums.set(this.#sums);
    this.#sums = sums;
  }
}
