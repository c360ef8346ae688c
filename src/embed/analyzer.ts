import { Position } from "../game/position.js";
import { badOption } from "../system/errors.js";
import { Alphabet, completeAlphabet } from "../words/alphabet.js";
import { shapeOfOneWord } from "../words/pack.js";
import { isLetter } from "../words/spelling.js";
import type { WordCounts } from "../words/word-weights.js";
import type { Analysis, AnalyzeOptions, GameReview, Hint } from "./analysis.js";
import { checkSecret } from "./game.js";
import { IndexAnalyzer } from "./index-analyzer.js";
import { learnKnown } from "./known.js";
import { asPlayed, checkLives, checkOptionNames, describeValue } from "./options.js";
import { checkPosition, type Puzzle } from "./puzzle.js";

export interface CreateAnalyzerOptions {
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

function lastPosition(game: PlayedGame, lives: number): Position {
  checkOptionNames("review", game, ["word", "guesses"]);
  const word = checkSecret(game.word);
  if (!Array.isArray(game.guesses) || game.guesses.some((guess) => typeof guess !== "string"))
    throw badOption("guesses takes an array of the letters and words that were played.");
  const guesses = game.guesses.map(asPlayed);
  const letters = Array.from(word + guesses.join("")).filter(isLetter);
  const shape = shapeOfOneWord(word, new Alphabet(completeAlphabet(new Set(letters))));
  let position = Position.opening(shape, 0, lives);
  for (const [at, guess] of guesses.entries()) {
    const next = position.isOver ? "played after the game's end" : position.play(guess, true);
    if (typeof next === "string")
      throw badOption(
        `guesses[${at}], ${describeValue(guess)}, is ${next}. Give only the hits and misses of a game with ${lives} lives.`,
      );
    position = next;
  }
  return position;
}

/** Learns some words, once, and then analyses any position that it is given. */
export function createAnalyzer(options: CreateAnalyzerOptions): Analyzer {
  checkOptionNames("createAnalyzer", options, ["known", "weights", "lives"]);
  const lives = checkLives(options.lives);
  const analyzer = new IndexAnalyzer(learnKnown(options.known, options.weights));
  return {
    analyze: (position, wanted = {}) =>
      analyzer.analyze(checkPosition("analyze", position, lives), checkAnalyzeOptions(wanted)),
    hint: (position) => analyzer.hint(checkPosition("hint", position, lives)),
    review: (game) => analyzer.review(lastPosition(game, lives)),
  };
}
