import { CandidateTree } from "../game/candidates.js";
import { TurnView, type View } from "../game/view.js";
import type { WordCounts } from "../words/word-weights.js";
import { checkKnown, indexOfKnown, withWeights } from "./known.js";
import { checkLives, checkOptionNames } from "./options.js";
import { checkPuzzle, type Puzzle, positionOf } from "./puzzle.js";

export interface ViewOfOptions extends Puzzle {
  /** The words from which the candidates come. Default: none. */
  readonly known?: readonly string[];
  /** How often each word is used, for `letterWeights()`. Default: every word weighs 1. */
  readonly weights?: WordCounts;
  /** The lives at the start of the game, from 1 to 255. Default: 6. */
  readonly lives?: number;
}

/** With these, a game can be spread into the options. */
const GAME_FIELDS = ["display", "guessed", "missedWords", "livesLeft", "status"];

/** The view that a strategy would get in a position. */
export function viewOf(options: ViewOfOptions): View {
  checkOptionNames("viewOf", options, [
    "pattern",
    "missed",
    "known",
    "weights",
    "lives",
    ...GAME_FIELDS,
  ]);
  const puzzle = checkPuzzle(options, checkLives(options.lives));
  const known = checkKnown(options.known ?? []);
  // No word tells what a blank may hold, so the alphabet has a-z.
  const assumed = known.length === 0 ? ["a"] : [];
  const index = indexOfKnown(known, {}, [...puzzle.guessed, ...assumed]);
  const candidates = CandidateTree.inIndex(withWeights(index, known, options.weights));
  return new TurnView(positionOf(puzzle, index.alphabet), candidates);
}
