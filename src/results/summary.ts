import { FAILED_TO_START, FORFEIT_REASONS } from "../game/ending.js";
import { compareText } from "../system/text.js";
import { watchCommand } from "./commands.js";
import type { Contestant } from "./pairing.js";
import type { StrategyResult } from "./report.js";
import { wilsonInterval } from "./statistics.js";
import { keepFirst, type Tally } from "./tally.js";

export type Summary = Omit<StrategyResult, "strategy" | "spec" | "rank">;

const HARDEST_WORDS = 10;

const total = (counts: readonly number[]): number => counts.reduce((sum, count) => sum + count, 0);
const weightedTotal = (counts: readonly number[]): number =>
  counts.reduce((sum, count, value) => sum + count * value, 0);

/** Least often won, then most misses, then fewest letters found. */
function hardestWords(tally: Tally): string[] {
  const { lookup } = tally;
  const harderFirst = (a: number, b: number): number =>
    tally.winRate(a) - tally.winRate(b) ||
    tally.meanMisses(b) - tally.meanMisses(a) ||
    tally.meanTurns(a) - tally.meanTurns(b) ||
    compareText(lookup.word(a), lookup.word(b));
  const hardest: number[] = [];
  for (let wordId = 0, { size } = lookup; wordId < size; wordId++) {
    if (tally.games(wordId) > 0) keepFirst(hardest, wordId, HARDEST_WORDS, harderFirst);
  }
  return hardest.map((wordId) => lookup.word(wordId));
}

export function summarize({ tally, spec, settings }: Contestant): Summary {
  const { words, gamesByMisses, winsByGuesses } = tally;
  const forfeited = FORFEIT_REASONS.flatMap((reason) => {
    const entry = tally.forfeits.get(reason);
    return entry ? [{ reason, ...entry }] : [];
  });
  const games = total(gamesByMisses);
  const wins = total(winsByGuesses);
  const forfeits = total(forfeited.map(({ count }) => count));
  return {
    words,
    games,
    wins,
    losses: games - wins - forfeits,
    forfeits,
    forfeitsByReason: Object.fromEntries(forfeited.map(({ reason, count }) => [reason, count])),
    forfeitExamples: forfeited
      .flatMap(({ examples }) => examples)
      .map((example) => ({ ...example, replay: watchCommand(spec, settings, example) })),
    winRate: wins / games,
    winRateInterval: wilsonInterval(wins / games, words),
    meanGuessesToWin: wins > 0 ? weightedTotal(winsByGuesses) / wins : null,
    meanMisses: weightedTotal(gamesByMisses) / games,
    meanScore: tally.score / games,
    byLength: tally.byLength.filter((row) => row.games > 0),
    gamesByMisses,
    winsByGuesses,
    hardestWords: hardestWords(tally),
  };
}

/** Why the strategy could not be run, if that is what became of all its games. */
export function startFailure({ games, forfeits, forfeitExamples }: Summary): string | undefined {
  const neverRan =
    forfeits === games && forfeitExamples.every(({ error }) => error.startsWith(FAILED_TO_START));
  return neverRan ? forfeitExamples[0]?.error.slice(FAILED_TO_START.length) : undefined;
}
