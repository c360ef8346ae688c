import { Position } from "../game/position.js";
import type { ReportedSettings } from "../results/report.js";
import { sample, seededRandom } from "../system/random.js";
import type { Estimator } from "./estimator.js";
import type { Miss, ReplayListener, ReviewedGame } from "./replay.js";
import { type EstimatedFindings, ReviewTotals } from "./totals.js";

/** An estimate takes far longer than a count of candidates, so a large run is sampled. */
const MOST_GAMES = 2000;

function replay(
  game: ReviewedGame,
  estimator: Estimator,
  lives: number,
  listener: ReplayListener,
): void {
  let position = Position.opening(estimator.index.shapeOf(game.wordId), game.wordId, lives);
  let worstMiss: Miss | undefined;
  for (const guess of game.guesses) {
    const next = position.afterMove(position.read(guess, true));
    const judgement = estimator.judgeLastMove(next);
    if (judgement) listener.onGuess(judgement, 1);
    if (judgement && !next.wasHit && judgement.regret > (worstMiss?.judgement.regret ?? 0))
      worstMiss = { position, guess, judgement };
    position = next;
  }
  listener.onEnd(game, true, worstMiss);
}

/** Judges those of a strategy's games whose secret was not a known word. They must come sorted. */
export function judgeUnknownWords(
  games: readonly ReviewedGame[],
  estimator: Estimator,
  spec: string | null,
  settings: ReportedSettings,
): EstimatedFindings | null {
  const unknown = games.filter(({ wordId }) => wordId >= estimator.index.shapeOf(wordId).knownEnd);
  if (unknown.length === 0) return null;
  const sampled = sample(unknown, MOST_GAMES, seededRandom(settings.seed, "#review"));
  const totals = new ReviewTotals();
  for (const game of sampled) replay(game, estimator, settings.lives, totals);
  const { lostGames, guesses, meanRegret, worst } = totals.findings(spec, settings);
  return {
    games: unknown.length,
    sampledGames: sampled.length,
    lostGames,
    guesses,
    meanRegret,
    worst,
  };
}
