// Turns what a strategy's `create` returns into guessers, for the harness and for `createSolver`.
import type { Guesser } from "../game/loop.js";
import { MAX_CONCURRENCY, MAX_TIMEOUT } from "../game/rules.js";
import { HangmanError } from "../system/errors.js";
import type { Random } from "../system/random.js";
import type { BatchGuesser, GuesserPerGame, Strategy } from "./contract.js";

/** What a strategy declares about itself. A bot declares nothing until it has started. */
export type DeclaredTraits = Pick<
  Strategy,
  "deterministic" | "concurrency" | "timeout" | "paid" | "quick"
>;

/** What is known of a strategy once it has started. */
export interface Traits extends DeclaredTraits {
  readonly deterministic: boolean;
  readonly batches: boolean;
}

/** `random` makes the game's generator, which costs time, so it is called only when needed. */
export type GuesserMaker = (random: () => Random) => Guesser;

/** Makes a function that sends one view at a time to `guessBatch`. */
type Batcher = (guesser: BatchGuesser) => Guesser["guess"];

type CreateResult = Partial<Guesser & GuesserPerGame & BatchGuesser>;

const badStrategy = (message: string): HangmanError => new HangmanError("BAD_STRATEGY", message);

/** Delays `newGame` until the first guess, so that an error in it forfeits only that game. */
function startingOnFirstGuess(maker: GuesserPerGame, random: Random): Guesser {
  let guesser: Guesser | undefined;
  return {
    guess(view) {
      guesser ??= maker.newGame({ random });
      return guesser.guess(view);
    },
  };
}

function guesserMaker(made: CreateResult, traits: Traits, batcher: Batcher): GuesserMaker {
  if (typeof made.newGame === "function") {
    if (!traits.deterministic)
      return (random) => startingOnFirstGuess(made as GuesserPerGame, random());
    throw badStrategy(
      "A strategy that uses newGame cannot be deterministic. Remove deterministic: true, or return { guess } from create.",
    );
  }
  const guesser = traits.batches ? { guess: batcher(made as BatchGuesser) } : made;
  if (typeof guesser.guess === "function") return () => guesser as Guesser;
  throw badStrategy("create must return { guess } or { newGame }.");
}

export function declaredTraits(strategy: Strategy): Omit<Traits, "batches"> {
  const { deterministic, concurrency, timeout, paid, quick } = strategy;
  const [most, seconds] = [concurrency ?? 1, timeout ?? 1];
  if (!Number.isInteger(most) || most < 1 || most > MAX_CONCURRENCY)
    throw badStrategy(`Its concurrency must be a whole number from 1 to ${MAX_CONCURRENCY}.`);
  if (!(typeof seconds === "number" && seconds > 0 && seconds <= MAX_TIMEOUT))
    throw badStrategy(`Its timeout must be a number of seconds above 0, up to ${MAX_TIMEOUT}.`);
  return {
    deterministic: deterministic === true,
    concurrency,
    timeout,
    paid: paid === true,
    quick: quick === true,
  };
}

function traitsOf(strategy: Strategy, made: CreateResult): Traits {
  const batches = typeof made.guessBatch === "function" && typeof made.newGame !== "function";
  return { ...declaredTraits(strategy), batches };
}

/** Checks what `create` made, which in a user's strategy may be anything. */
export function guessersOf(
  strategy: Strategy,
  made: CreateResult | undefined,
  batcher: Batcher,
): { traits: Traits; guesserFor: GuesserMaker } {
  const traits = traitsOf(strategy, made ?? {});
  return { traits, guesserFor: guesserMaker(made ?? {}, traits, batcher) };
}
