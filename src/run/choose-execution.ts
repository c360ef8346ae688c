// The one place that decides how a strategy is run.
import { STEPS_PER_SLOT, type Task } from "../engine/task.js";
import { builtInTraits } from "../plugin/built-ins.js";
import type { Traits } from "../plugin/player.js";
import type { Source } from "../plugin/source.js";
import { maxWorkers } from "../runners/runner.js";
import type { Settings } from "./checked-settings.js";

export type Location = "caller's thread" | "shared pool" | "module process" | "bot processes";

/** Games are handed out in rounds, in the order of play, so that the first ones end first. */
export interface RoundSizes {
  /** The number of games in the first round. */
  readonly first: number;
  /** Each later round is this many times larger than the one before, up to `largest`. */
  readonly growth: number;
  readonly largest: number;
}

export interface Execution {
  readonly location: Location;
  /** `walk` asks about each position once, for all its words. `loop` plays game by game. */
  readonly method: Task["method"];
  /** The games to play on each word. */
  readonly trials: number;
  /** How many tasks may run at once. */
  readonly workers: number;
  /** How many guesses those tasks may wait for at once, in all. */
  readonly concurrency: number;
  readonly rounds: RoundSizes;
  /** Whether its guesses are timed. */
  readonly timesGuesses: boolean;
}

/** A quick strategy plays this many games in less time than a thread takes to start. */
const FEW_GAMES = 5000;
/** A quick built-in plays fewer words than this in a few seconds. */
const MANY_WORDS = 500_000;
const FIRST_BUILT_IN_ROUND = 1000;
const FIRST_QUICK_ROUND = 64;
/** This bounds the memory that a round of the loop takes. */
const LARGEST_ROUND_PER_WORKER = 16_384;

type Kind = Pick<Source, "kind" | "name">;
type Limits = Pick<Settings, "threads" | "concurrency" | "trials">;

function locationOf(source: Kind, { threads }: Limits, games: number): Location {
  // A module or a bot gets processes of its own, so that nothing it does can affect a rival.
  if (source.kind === "module") return "module process";
  if (source.kind === "bot") return "bot processes";
  const { isQuick, onlyWaits } = builtInTraits(source);
  if (source.kind !== "built-in" || onlyWaits) return "caller's thread";
  return isQuick && (threads === 1 || games <= FEW_GAMES) ? "caller's thread" : "shared pool";
}

function workerLimit(location: Location, limits: Limits, { batches }: Traits): number {
  if (location === "caller's thread") return 1;
  // A bot that does not batch takes one question at a time, so more at once need more processes.
  if (location === "bot processes" && !batches) return limits.concurrency ?? limits.threads;
  return maxWorkers(limits);
}

/**
 * Setting a position aside for a later round costs as much as a hundred quick guesses, and a built-in
 * is quickest with all the words of a length together. So those get one small round, and then the rest.
 */
function walkRounds(source: Kind, traits: Traits, words: number, concurrency: number): RoundSizes {
  const thenTheRest = (first: number): RoundSizes => ({
    first,
    growth: Infinity,
    largest: Infinity,
  });
  const { isQuick, firstRound = FIRST_BUILT_IN_ROUND } = builtInTraits(source);
  if (source.kind === "built-in")
    return thenTheRest(isQuick && words < MANY_WORDS ? Infinity : firstRound);
  if (traits.isQuick && words > FEW_GAMES) return thenTheRest(FIRST_QUICK_ROUND);
  return { first: concurrency, growth: 2, largest: Infinity };
}

/**
 * `words` is the number of secrets. Until the strategy has started, its traits are not known, and
 * only `location` and `timesGuesses` are final.
 */
export function chooseExecution(
  source: Kind,
  limits: Limits,
  words: number,
  traits: Traits = { deterministic: false, batches: false },
): Execution {
  const { isQuick, onlyWaits } = builtInTraits(source);
  const location = locationOf(source, limits, words * limits.trials);
  const most = workerLimit(location, limits, traits);
  const neverWaits = source.kind === "built-in" && !onlyWaits;
  const concurrency = neverWaits ? most : (limits.concurrency ?? traits.concurrency ?? most);
  const workers = Math.min(most, concurrency);
  const shared = { location, workers, concurrency, timesGuesses: !isQuick };
  if (traits.deterministic)
    return {
      ...shared,
      method: "walk",
      trials: 1,
      rounds: walkRounds(source, traits, words, concurrency),
    };
  // The loop begins a round's games in order, so its rounds may be large from the start.
  const [first, growth] = neverWaits
    ? [FIRST_BUILT_IN_ROUND, Infinity]
    : [STEPS_PER_SLOT * concurrency, 2];
  const largest = Math.max(first, LARGEST_ROUND_PER_WORKER * workers);
  return { ...shared, method: "loop", trials: limits.trials, rounds: { first, growth, largest } };
}
