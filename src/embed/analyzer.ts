import type { Position } from "../game/position.js";
import { badOption } from "../system/errors.js";
import { MAX_ENTRY_LENGTH } from "../words/limits.js";
import type { Spelling } from "../words/spelling.js";
import type { WordCounts } from "../words/word-weights.js";
import type { Analysis, AnalyzeOptions, GameReview, Hint } from "./analysis.js";
import { afterTyping, type Mistake, openingFor } from "./game.js";
import { IndexAnalyzer } from "./index-analyzer.js";
import { learnKnown } from "./known.js";
import { checkLives, checkOptionNames, checkSpelling, describeValue } from "./options.js";
import { checkPosition, type Puzzle } from "./puzzle.js";
import { WrittenForms } from "./written-forms.js";

export interface CreateAnalyzerOptions extends Spelling {
  /** The words that the secret may be. */
  readonly known: readonly string[];
  /** How often each word is used. Default: every word weighs 1. */
  readonly weights?: WordCounts;
  /** The lives at the start of a game, from 1 to 255. Default: 6. */
  readonly lives?: number;
}

export interface PlayedGame {
  /** The secret. */
  readonly word: string;
  /** Each letter or word that was a hit or a miss, in the order played. */
  readonly guesses: readonly string[];
}

/** It takes positions of any games, in any order. */
export interface Analyzer {
  /** What fits, and which letter is best. It is what `hangman solve --format json` prints. */
  analyze(position: Puzzle, options?: AnalyzeOptions): Analysis;
  /** The letter that `hangman play` would hint at, and what that rests on. */
  hint(position: Puzzle): Hint;
  /** Each turn of a game, with the chance that its guess had. */
  review(game: PlayedGame): GameReview;
}

function checkAnalyzeOptions(options: AnalyzeOptions): AnalyzeOptions {
  checkOptionNames("analyze", options, ["winChances", "exact"]);
  for (const [name, value] of Object.entries(options)) {
    if (value !== undefined && typeof value !== "boolean")
      throw badOption(`${name} takes true or false, not ${describeValue(value)}.`);
  }
  return options;
}

const REFUSALS: Partial<Record<Mistake, string>> = {
  repeated: "repeated",
  over: "played after the game's end",
};

export function lastPosition(game: PlayedGame, lives: number, spelling: Spelling): Position {
  checkOptionNames("review", game, ["word", "guesses"]);
  if (!Array.isArray(game.guesses) || game.guesses.some((guess) => typeof guess !== "string"))
    throw badOption("guesses takes an array of the letters and words that were played.");
  let position = openingFor(game.word, lives, spelling, game.guesses);
  for (const [at, guess] of game.guesses.entries()) {
    const next = afterTyping(position, guess);
    if (typeof next === "string")
      throw badOption(
        `guesses[${at}], ${describeValue(guess)}, is ${REFUSALS[next] ?? "illegal"}. Give only the hits and misses of a game with ${lives} lives.`,
      );
    position = next;
  }
  return position;
}

/** Learns some words, once, and then analyses any position that it is given. */
export function createAnalyzer(options: CreateAnalyzerOptions): Analyzer {
  checkOptionNames("createAnalyzer", options, [
    "known",
    "weights",
    "lives",
    "locale",
    "foldAccents",
  ]);
  const lives = checkLives(options.lives);
  const spelling = checkSpelling(options);
  const analyzer = new IndexAnalyzer(learnKnown(options.known, spelling, options.weights));
  const forms = new WrittenForms(spelling);
  if (spelling.locale || spelling.foldAccents) {
    // Backwards, so that the first spelling of a word is the one that is kept.
    for (const entry of options.known.toReversed())
      if (entry.length <= MAX_ENTRY_LENGTH) forms.learn(entry);
  }
  return {
    analyze(position, wanted = {}) {
      const puzzle = checkPosition("analyze", position, lives, spelling);
      const analysis = analyzer.analyze(puzzle, checkAnalyzeOptions(wanted));
      return Object.assign(analysis, {
        words: analysis.words.map((word) => forms.lowerCase(word)),
      });
    },
    hint: (position) => analyzer.hint(checkPosition("hint", position, lives, spelling)),
    review: (game) => analyzer.review(lastPosition(game, lives, spelling)),
  };
}
