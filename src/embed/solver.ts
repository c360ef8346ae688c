import { CandidateTree } from "../game/candidates.js";
import type { Guesser } from "../game/loop.js";
import type { Position } from "../game/position.js";
import { DEFAULTS } from "../game/rules.js";
import { TurnView } from "../game/view.js";
import type { Strategy, StrategyContext } from "../plugin/contract.js";
import { guessersOf } from "../plugin/guessers.js";
import { HangmanError } from "../system/errors.js";
import { seededRandom } from "../system/random.js";
import { quote } from "../system/text.js";
import type { Spelling } from "../words/spelling.js";
import type { WordIndex } from "../words/word-index.js";
import { KnownWords } from "../words/word-set.js";
import type { WordCounts } from "../words/word-weights.js";
import { learnKnown } from "./known.js";
import { checkLives, checkOptionNames, checkSpelling, describeValue } from "./options.js";
import { checkPosition, type Puzzle, positionOf } from "./puzzle.js";

export interface CreateSolverOptions extends Spelling {
  /** A strategy object: your own, or one from `hangman-arena/strategies`. */
  readonly strategy: Strategy;
  /** All the words that the strategy may learn from. */
  readonly known: readonly string[];
  /** How often each word is used, for `letterWeights()`. Default: every word weighs 1. */
  readonly weights?: WordCounts;
  /** The lives at the start of a game, from 1 to 255. Default: 6. */
  readonly lives?: number;
}

export interface Solver {
  /** The letter that the strategy guesses. It takes positions of any games, in any order. */
  guess(position: Puzzle): Promise<string>;
}

function checkStrategy(strategy: Strategy): Strategy {
  if (typeof strategy?.create === "function") return strategy;
  throw new HangmanError(
    "BAD_STRATEGY",
    `strategy takes an object with a create function, not ${describeValue(strategy)}. For a built-in strategy, import it from hangman-arena/strategies.`,
  );
}

function contextFor({ options }: Strategy, index: WordIndex, lives: number): StrategyContext {
  return {
    known: new KnownWords(index),
    alphabet: [...index.alphabet.letters],
    lives,
    wordGuesses: false,
    options: { ...options },
    timeout: DEFAULTS.timeout,
    signal: new AbortController().signal,
    count() {},
    remark() {},
  };
}

/**
 * A guesser from `newGame` has not seen the game's earlier turns, and may go through its first
 * guesses again. So it is allowed some repeats, and is asked again after each.
 */
async function askForLetter(
  guesser: Guesser,
  position: Position,
  candidates: CandidateTree,
  repeatsAllowed: number,
): Promise<string> {
  for (let repeats = 0; ; repeats++) {
    const guess = await guesser.guess(new TurnView(position, candidates));
    candidates.turn++;
    const next = position.play(guess, false);
    if (typeof next !== "string") return next.lastGuess;
    if (next === "repeated" && repeats < repeatsAllowed) continue;
    const flaw = next === "repeated" ? "has been guessed" : "is not a letter of its alphabet";
    throw new HangmanError(
      "BAD_STRATEGY",
      `For ${quote(position.pattern)}, the strategy gave ${describeValue(guess)}, which ${flaw}. It must give an unguessed letter, whichever guesses came before.`,
    );
  }
}

async function startSolver(strategy: Strategy, index: WordIndex, lives: number): Promise<Solver> {
  const made = await strategy.create(contextFor(strategy, index, lives));
  const { guesserFor } = guessersOf(
    strategy,
    made,
    (guesser) => async (view) => (await guesser.guessBatch([view]))?.[0],
  );
  const random = seededRandom(DEFAULTS.seed, "#solver");
  const cache = CandidateTree.inIndex(index);
  return {
    async guess(puzzle) {
      const position = positionOf(
        checkPosition("guess", puzzle, lives, index.alphabet.spelling),
        index.alphabet,
      );
      const guesser = guesserFor(() => random);
      const repeatsAllowed = "newGame" in made ? position.turns : 0;
      return askForLetter(guesser, position, new CandidateTree(cache), repeatsAllowed);
    },
  };
}

/** Has a strategy learn some words, once, and then guess in any position that it is given. */
export async function createSolver(options: CreateSolverOptions): Promise<Solver> {
  checkOptionNames("createSolver", options, [
    "strategy",
    "known",
    "weights",
    "lives",
    "locale",
    "foldAccents",
  ]);
  const strategy = checkStrategy(options.strategy);
  const lives = checkLives(options.lives);
  return startSolver(
    strategy,
    learnKnown(options.known, checkSpelling(options), options.weights),
    lives,
  );
}
