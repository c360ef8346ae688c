// The one place that decides how a strategy is run.
import { STEPS_PER_SLOT, type Task } from "../engine/task.js";
import type { DeclaredTraits, Traits } from "../plugin/guessers.js";
import type { Source } from "../plugin/source.js";
import type { Settings } from "./checked-settings.js";

/** Games are handed out in rounds, in the order of play, so that the first ones end first. */
export interface RoundSizes {
  /** The number of games in the first round. */
  readonly first: number;
  /** Each later round is this many times larger than the one before, up to `largest`. */
  readonly growth: number;
  readonly largest: number;
  /** How finely the loop deals a round out. Default: finely enough to keep the order of play. */
  readonly packetsPerPart?: number;
}

export interface Execution {
  /** `walk` asks about each position once, for all its words. `loop` plays game by game. */
  readonly method: Task["method"];
  /** The games to play on each word. */
  readonly trials: number;
  /** How many tasks may run at once. */
  readonly workers: number;
  /** How many guesses those tasks may wait for at once, in all. */
  readonly concurrency: number;
  readonly rounds: RoundSizes;
}

/** A quick strategy plays this many games in less time than a thread takes to start. */
const FEW_GAMES = 5000;
/** A quick strategy plays fewer words than this in a few seconds. */
const MANY_WORDS = 500_000;
const FIRST_ROUND = 100;
/** This bounds the memory that a round of the loop takes. */
const LARGEST_ROUND_PER_WORKER = 16_384;

type Kind = Pick<Source, "kind">;
type Limits = Pick<Settings, "threads" | "concurrency" | "trials">;

/** An object cannot be sent to another thread. A built-in with a concurrency only waits, so needs none. */
export const playsInline = ({ kind }: Kind, { concurrency }: DeclaredTraits): boolean =>
  kind === "object" || (kind === "built-in" && concurrency !== undefined);

/** How many workers to start for so many words. */
export function poolSize(
  source: Kind,
  declared: DeclaredTraits,
  limits: Limits,
  words: number,
): number {
  const { threads, concurrency, trials } = limits;
  const isShort = declared.quick && words * trials <= FEW_GAMES;
  return isShort || playsInline(source, declared) ? 1 : Math.min(threads, concurrency ?? threads);
}

/**
 * Setting a position aside for a later round costs as much as a hundred quick guesses, and a built-in
 * is quickest with all the words of a length together. So those get one small round, and then the rest.
 */
function walkRounds(
  { quick }: Traits,
  isFast: boolean,
  words: number,
  concurrency: number,
): RoundSizes {
  if (!quick && !isFast) return { first: concurrency, growth: 2, largest: Infinity };
  const first = quick && words < MANY_WORDS ? Infinity : FIRST_ROUND;
  return { first, growth: Infinity, largest: Infinity };
}

/** `words` is the number of secrets. `seemsQuick` is whether its guesses so far took microseconds. */
export function chooseExecution(
  source: Kind,
  traits: Traits,
  limits: Limits,
  words: number,
  seemsQuick = false,
): Execution {
  // A bot that does not batch takes one question at a time, so more at once need more processes.
  const most =
    source.kind === "bot" && !traits.batches
      ? (limits.concurrency ?? limits.threads)
      : poolSize(source, traits, limits, words);
  const neverWaits = source.kind === "built-in" && !playsInline(source, traits);
  const concurrency = neverWaits ? most : (limits.concurrency ?? traits.concurrency ?? most);
  const workers = Math.min(most, concurrency);
  if (traits.deterministic) {
    const isFast = neverWaits || (seemsQuick && words > FEW_GAMES);
    const rounds = walkRounds(traits, isFast, words, concurrency);
    return { method: "walk", trials: 1, workers, concurrency, rounds };
  }
  // The loop begins a round's games in order, so its rounds may be large from the start.
  const [first, growth] = neverWaits ? [FIRST_ROUND, Infinity] : [STEPS_PER_SLOT * concurrency, 2];
  const largest = Math.max(first, LARGEST_ROUND_PER_WORKER * workers);
  // A quick round is soon over in any order, and neighbouring games share their candidates.
  const rounds = { first, growth, largest, packetsPerPart: traits.quick ? 1 : undefined };
  return { method: "loop", trials: limits.trials, workers, concurrency, rounds };
}
