import type { ForfeitReason } from "../game/ending.js";
import type { Failure } from "../system/errors.js";
import type { Reading } from "../words/read-options.js";

export interface ListInfo {
  readonly name: string;
  readonly size: number;
  /** Of the words as read, each followed by a line feed: the output of `hangman words`. */
  readonly sha256: string;
}

export interface Shard {
  /** Counted from 1. */
  readonly index: number;
  readonly count: number;
}

/** What was played. A choice that was not made is null. */
export interface ReportedSettings {
  readonly lives: number;
  readonly seed: number;
  readonly trials: number;
  readonly words: ListInfo;
  readonly known: ListInfo;
  /** Its hash covers the counts too. */
  readonly weights: ListInfo | null;
  /** Present if it was chosen. */
  readonly weightColumn?: string;
  /** How many words were chosen to be played. */
  readonly secrets: number;
  /** How many of those are known words. */
  readonly overlap: number;
  readonly holdout: number | null;
  /** Present if whole families were held out. */
  readonly holdoutBy?: "family";
  /** The least and the greatest. */
  readonly length: readonly [number, number] | null;
  readonly games: number | null;
  readonly shard: Shard | null;
  readonly timeout: number;
  /** A saved run may lack it. */
  readonly memory?: number;
  /** Present where it was chosen. */
  readonly startTimeout?: number;
  /** Present where strategies may name the word. */
  readonly wordGuesses?: true;
  /** Present if they were chosen. */
  readonly python?: string;
  readonly allowFallback?: true;
  readonly reading: Reading;
}

export interface LengthResult {
  readonly length: number;
  readonly games: number;
  readonly wins: number;
}

export interface ForfeitExample {
  readonly word: string;
  readonly trial: number;
  /** Counted from 1. */
  readonly turn: number;
  readonly reason: ForfeitReason;
  readonly error: string;
  /** The command that shows the game again; null if it cannot be typed. */
  readonly replay: string | null;
}

/** `partial` if it has played only some of its games, and `failed` if it never started. */
export type Status = "complete" | "partial" | "failed";

export interface StrategyResult {
  readonly strategy: string;
  /** As typed on the command line; null for an object. */
  readonly spec: string | null;
  /** What it says that it does, if it does. */
  readonly description?: string;
  /**
   * 1 plus the number of strategies that beat it at 5% after Holm's correction. It is null if the
   * strategy shares too few words with another to be compared with it.
   */
  readonly rank: number | null;
  readonly status: Status;
  /** Why it could not start, or could not go on. */
  readonly failure?: Failure;
  /** How many words were chosen for it to play, and how many of those it knew. */
  readonly secrets: number;
  readonly overlap: number;
  /** Whether it can have learned only from the words that we gave it. */
  readonly overlapVerified: boolean;
  readonly known: ListInfo;
  readonly words: number;
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
  readonly forfeits: number;
  readonly forfeitsByReason: Partial<Record<ForfeitReason, number>>;
  readonly forfeitExamples: readonly ForfeitExample[];
  readonly winRate: number;
  /** Wilson's, at 95%, counting words. */
  readonly winRateInterval: readonly [number, number];
  /** The share of the played words' weight that was won. These three are null if that weight is 0, or without weights. */
  readonly weightedWinRate: number | null;
  /** Wilson's, at 95%, counting effective words. */
  readonly weightedWinRateInterval: readonly [number, number] | null;
  /** Kish's figure: the square of the weights' sum, over the sum of their squares. */
  readonly effectiveWords: number | null;
  readonly meanGuessesToWin: number | null;
  readonly meanMisses: number;
  /** A point for each letter guessed and each wrong word, or 25 for a game that is not won. */
  readonly meanScore: number;
  readonly byLength: readonly LengthResult[];
  readonly gamesByMisses: readonly number[];
  readonly winsByGuesses: readonly number[];
  readonly hardestWords: readonly string[];
  /** How many more words were just as hard as the last of those. */
  readonly equallyHardWords: number;
}

/** Two strategies on the words that both played. `a` stands above `b` in the results. */
export interface Comparison {
  readonly a: string;
  readonly b: string;
  /** The settings that were not the same for both, and so may explain a difference. */
  readonly differsIn: readonly ("known" | "wordGuesses")[];
  readonly words: number;
  /** How many words `a` wins more often than `b`. */
  readonly onlyA: number;
  readonly onlyB: number;
  /** `a`'s win rate minus `b`'s, as a share of 1. */
  readonly difference: number;
  /** Whether both are deterministic and played every word, so that no more games could change it. */
  readonly exact: boolean;
  /** Its paired 95% interval, which is not corrected for the number of pairs. */
  readonly differenceInterval: readonly [number, number];
  readonly pValue: number;
  readonly adjustedPValue: number;
  /** The words counted in `onlyA`: all of them if there are two strategies, else the 10 shortest. */
  readonly wordsOnlyA: readonly string[];
  readonly wordsOnlyB: readonly string[];
}

/** The milliseconds that one answer took. */
export interface GuessTimes {
  readonly median: number;
  readonly p95: number;
  readonly max: number;
}

export interface Timing {
  readonly seconds?: number;
  /** The most threads or bot processes that played at once. */
  readonly threads?: number;
  readonly secondsByStrategy?: Readonly<Record<string, number>>;
  /** For each strategy that is not a quick built-in. */
  readonly guessMs?: Readonly<Record<string, GuessTimes>>;
  /** What a strategy counted, such as its requests. A resumed run has the totals of all its parts. */
  readonly counts?: Readonly<Record<string, Readonly<Record<string, number>>>>;
}

export interface Report {
  readonly schemaVersion: 1;
  readonly settings: ReportedSettings;
  /** Best first, and last those that could not be run. */
  readonly results: readonly StrategyResult[];
  /** The strategies that have no game to count, and the files that cannot be compared with the first. */
  readonly leftOut: readonly string[];
  /** Present where one was chosen. Every comparison is then with this strategy. */
  readonly baseline?: string;
  readonly comparisons: readonly Comparison[];
  /** The `bench` commands that play these games, as far as they can be typed. */
  readonly commands: readonly string[];
  /** What a reader must know to trust the figures. */
  readonly notes: readonly string[];
  /** Everything that differs between two equal runs. */
  readonly timing: Timing;
}
