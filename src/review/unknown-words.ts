import { Position } from "../game/position.js";
import type { ReportedSettings } from "../results/report.js";
import { sample, seededRandom } from "../system/random.js";
import { compareText } from "../system/text.js";
import type { WordIndex } from "../words/word-index.js";
import type { Estimator } from "./estimator.js";
import type { Miss, ReviewedGame } from "./replay.js";
import { type CommandFor, type EstimatedFindings, ReviewTotals } from "./totals.js";

/** An estimate takes far longer than a count of candidates, so a large run is sampled. */
const MOST_GAMES = 1000;

/** A game, with the position after each of its guesses. */
interface ReplayedGame {
  readonly game: ReviewedGame;
  readonly positions: readonly Position[];
  /** Games that begin in the same way have the same start here. */
  readonly course: string;
}

function replay(game: ReviewedGame, index: WordIndex, lives: number): ReplayedGame {
  let position = Position.opening(index.shapeOf(game.wordId), game.wordId, lives);
  const positions = Array.from(game.guesses, (guess) => {
    position = position.afterMove(position.moveOf(guess));
    return position;
  });
  const course = positions.map(({ lastGuess, pattern }) => lastGuess + pattern).join();
  return { game, positions, course };
}

function judge(
  { game, positions }: ReplayedGame,
  estimator: Estimator,
  totals: ReviewTotals,
): void {
  let worstMiss: Miss | undefined;
  for (const after of positions) {
    const judgement = estimator.judgeLastMove(after);
    if (judgement === undefined) continue;
    totals.onGuess(judgement, 1);
    if (!after.wasHit && judgement.regret > (worstMiss?.judgement.regret ?? 0))
      worstMiss = { position: after.previous as Position, guess: after.lastGuess, judgement };
  }
  totals.onEnd(game, true, worstMiss);
}

/** Judges those of a strategy's games whose secret was not a known word. They must come sorted. */
export function judgeUnknownWords(
  games: readonly ReviewedGame[],
  estimator: Estimator,
  commandFor: CommandFor,
  settings: ReportedSettings,
): EstimatedFindings | null {
  const { index } = estimator;
  const unknown = games.filter(({ wordId }) => wordId >= index.shapeOf(wordId).knownEnd);
  if (unknown.length === 0) return null;
  const sampled = sample(unknown, MOST_GAMES, seededRandom(settings.seed, "#review"));
  const replayed = sampled.map((game) => replay(game, index, settings.lives));
  // `blend` is much quicker at a game that begins as the one before it did.
  replayed.sort((a, b) => compareText(a.course, b.course));
  const totals = new ReviewTotals();
  for (const game of replayed) judge(game, estimator, totals);
  const { lostGames, guesses, meanRegret, worst } = totals.findings(commandFor);
  return {
    games: unknown.length,
    sampledGames: sampled.length,
    lostGames,
    guesses,
    meanRegret,
    worst,
  };
}
