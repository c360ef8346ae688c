// The public API that needs nothing from Node, and so runs on a web page: hangman-arena/game.
export type { Analysis, AnalyzeOptions, GameReview, Hint, Turn } from "./embed/analysis.js";
export { type Analyzer, type CreateAnalyzerOptions, createAnalyzer } from "./embed/analyzer.js";
export {
  type CreateGameOptions,
  createGame,
  type Game,
  type GuessResult,
  type Mistake,
} from "./embed/game.js";
export type { Puzzle } from "./embed/puzzle.js";
export { type CreateSolverOptions, createSolver, type Solver } from "./embed/solver.js";
export type { Guesser } from "./game/loop.js";
export type { View } from "./game/view.js";
export { defineStrategy, type Strategy, type StrategyContext } from "./plugin/contract.js";
export { HangmanError, type HangmanErrorCode } from "./system/errors.js";
export type { WordSet } from "./words/word-set.js";
export type { WordCounts } from "./words/word-weights.js";
