// A bot's finished game, as `watch` shows it.
import { reviewRows } from "../embed/advice.js";
import type { GameReview } from "../embed/analysis.js";
import { IndexAnalyzer } from "../embed/index-analyzer.js";
import { Position } from "../game/position.js";
import { describeGame, everyGuess, type GameRecord } from "../game/record.js";
import type { StrategyEvent } from "../plugin/events.js";
import { columns, wrap } from "../report/terminal.js";
import { pluralize, printable } from "../system/text.js";
import { WordIndex } from "../words/word-index.js";

export interface WatchedGame {
  readonly game: GameRecord;
  /** The known words, and the secret. */
  readonly index: WordIndex;
  readonly wordId: number;
  readonly lives: number;
  readonly seed: number;
  readonly remarks?: readonly StrategyEvent[];
}

const HEADINGS = ["Turn", "Guess", "Word", "Lives", "Candidates left", "Chance", "Best letter"];
const SHARE = "Chance is the share of them, before the guess, for which it was right.";
const ESTIMATE =
  "The secret is not a known word, so Chance is an estimate, which the strategy blend makes from spelling and similar words.";

function reviewOf({ game, index, wordId, lives }: WatchedGame, byEstimate: boolean): GameReview {
  const opening = Position.opening(index.shapeOf(wordId), wordId, lives);
  const last = opening.afterAll(everyGuess(game).map((guess) => opening.moveOf(guess)));
  // Each candidate counts the same, as in `hangman review`, which has no weights.
  const unweighted = new WordIndex({ ...index.packed, weights: undefined });
  return new IndexAnalyzer(unweighted).review(last, byEstimate);
}

/** What the strategy said on each turn goes above that turn's row. */
function withRemarks(
  [heading, ...rows]: readonly string[],
  remarks: readonly StrategyEvent[],
): string[] {
  const said = (turns: number): string[] =>
    remarks
      .filter(({ amount }) => amount === turns)
      .flatMap(({ text }) => text.trim().split(/\r?\n/))
      .flatMap((line) => wrap(printable(line), "      > ", "      > "));
  return [heading, ...rows.flatMap((row, turns) => [row, ...said(turns)])];
}

export function gameAsTable(watched: WatchedGame): string[] {
  const { game, index, wordId, seed, remarks = [] } = watched;
  const { strategy, word, trial } = game;
  const lives = pluralize(watched.lives, "life", "lives");
  const isKnown = wordId < index.shapeOf(wordId).knownEnd;
  const rows = reviewRows(reviewOf(watched, !isKnown), printable, 1).map(Object.values);
  return [
    printable(`${strategy} plays "${word}" with ${lives} (seed ${seed}, trial ${trial}).`),
    "",
    ...withRemarks(columns([HEADINGS, ...rows], "rllrrrl"), remarks),
    "",
    ...wrap(`Candidates are the known words that still fit. ${isKnown ? SHARE : ESTIMATE}`),
    describeGame(game),
  ];
}

export function gameAsJson(watched: WatchedGame): string {
  const { word, outcome } = watched.game;
  const turns = reviewOf(watched, false).turns.map(({ chance, better, ...turn }) => turn);
  return JSON.stringify({ schemaVersion: 1, word, outcome, turns }, null, 2);
}
