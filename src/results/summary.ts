import { FORFEIT_REASONS, MAX_ERROR_LENGTH } from "../game/ending.js";
import { compareText, oneLine, truncate } from "../system/text.js";
import { watchCommand } from "./commands.js";
import type { Contestant } from "./contestant.js";
import type { StrategyResult } from "./report.js";
import { wilsonInterval } from "./statistics.js";
import { SCORE_UNLESS_WON, type Tally } from "./tally.js";

export type Summary = Omit<
  StrategyResult,
  "strategy" | "spec" | "rank" | "status" | "failure" | "secrets" | "overlap" | "known"
>;

const HARDEST_WORDS = 10;

const total = (counts: readonly number[]): number => counts.reduce((sum, count) => sum + count, 0);
const weightedTotal = (counts: readonly number[]): number =>
  counts.reduce((sum, count, value) => sum + count * value, 0);

/** The words least often won, then with the most misses, then with the fewest letters found. */
function hardestWords(tally: Tally): Pick<Summary, "hardestWords" | "equallyHardWords"> {
  const { lookup } = tally;
  const harderFirst = (a: number, b: number): number =>
    tally.winRate(a) - tally.winRate(b) ||
    tally.meanMisses(b) - tally.meanMisses(a) ||
    tally.meanTurns(a) - tally.meanTurns(b);
  let hardest: number[] = [];
  let easiestListed: number | undefined;
  // It keeps every word that is as hard as the last of the list, in order to count them.
  function trim(): void {
    const last = hardest
      .sort(harderFirst)
      .at(Math.min(HARDEST_WORDS, hardest.length) - 1) as number;
    hardest = hardest.filter((wordId) => harderFirst(wordId, last) <= 0);
    easiestListed = last;
  }
  for (let wordId = 0, { size } = lookup, limit = 100; wordId < size; wordId++) {
    if (tally.games(wordId) === 0) continue;
    if (easiestListed !== undefined && harderFirst(wordId, easiestListed) > 0) continue;
    if (hardest.push(wordId) < limit) continue;
    trim();
    limit = Math.max(limit, 2 * hardest.length);
  }
  trim();
  const words = hardest
    .sort((a, b) => harderFirst(a, b) || compareText(lookup.word(a), lookup.word(b)))
    .slice(0, HARDEST_WORDS)
    .map(lookup.word);
  return { hardestWords: words, equallyHardWords: hardest.length - words.length };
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
    ...hardestWords(tally),
  };
}

/** A strategy that never started has played nothing. Its row shows a forfeit for every secret. */
export function summarizeFailure({ settings: { secrets, lives }, failure }: Contestant): Summary {
  const error = truncate(`failed to start: ${oneLine(failure?.message ?? "")}`, MAX_ERROR_LENGTH);
  return {
    words: secrets,
    games: secrets,
    wins: 0,
    losses: 0,
    forfeits: secrets,
    forfeitsByReason: { crashed: secrets },
    forfeitExamples: [{ word: "", trial: 0, turn: 1, reason: "crashed", error, replay: null }],
    winRate: 0,
    winRateInterval: wilsonInterval(0, secrets),
    meanGuessesToWin: null,
    meanMisses: lives,
    meanScore: SCORE_UNLESS_WON,
    byLength: [],
    gamesByMisses: [...new Array<number>(lives).fill(0), secrets],
    winsByGuesses: [],
    hardestWords: [],
    equallyHardWords: 0,
  };
}
