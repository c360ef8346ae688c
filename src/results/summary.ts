import { FORFEIT_REASONS, MAX_ERROR_LENGTH } from "../game/ending.js";
import { compareText, oneLine, truncate } from "../system/text.js";
import { watchCommand } from "./commands.js";
import { type Contestant, statusOf, traitsOf } from "./contestant.js";
import type { StrategyResult } from "./report.js";
import { sumOf, wilsonInterval } from "./statistics.js";
import { SCORE_UNLESS_WON, type Tally } from "./tally.js";
import { weightedRate } from "./weighted-rate.js";

const HARDEST_WORDS = 10;

const weightedTotal = (counts: readonly number[]): number =>
  counts.reduce((sum, count, value) => sum + count * value, 0);

function hardestWords(tally: Tally): Pick<StrategyResult, "hardestWords" | "equallyHardWords"> {
  const { lookup, harderFirst } = tally;
  const hardest: number[] = [];
  let equallyHardWords = 0;
  for (let wordId = 0, { size } = lookup; wordId < size; wordId++) {
    if (tally.games(wordId) === 0) continue;
    const isFull = hardest.length === HARDEST_WORDS;
    const last = hardest[HARDEST_WORDS - 1];
    const order = isFull ? harderFirst(wordId, last) : -1;
    if (order > 0) continue;
    // A weak strategy has thousands of ties.
    if (order === 0 && compareText(lookup.word(wordId), lookup.word(last)) > 0) {
      equallyHardWords++;
      continue;
    }
    hardest.push(wordId);
    hardest.sort((a, b) => harderFirst(a, b) || compareText(lookup.word(a), lookup.word(b)));
    if (!isFull) continue;
    const isTie = harderFirst(hardest.pop() as number, hardest[HARDEST_WORDS - 1]) === 0;
    equallyHardWords = isTie ? equallyHardWords + 1 : 0;
  }
  return { hardestWords: hardest.map(lookup.word), equallyHardWords };
}

/** A strategy's row in the report, with no rank yet. */
export function summarize(contestant: Contestant): StrategyResult {
  const { name, spec, settings, tally, failure } = contestant;
  const status = statusOf(contestant);
  const { description } = traitsOf(contestant);
  const { words, gamesByMisses, winsByGuesses } = tally;
  const forfeited = FORFEIT_REASONS.flatMap((reason) => {
    const entry = tally.forfeits.get(reason);
    return entry ? [{ reason, ...entry }] : [];
  });
  const games = sumOf(gamesByMisses);
  const wins = sumOf(winsByGuesses);
  const forfeits = sumOf(forfeited.map(({ count }) => count));
  return {
    strategy: name,
    spec,
    ...(description && { description }),
    rank: null,
    status,
    ...(failure && status !== "complete" && { failure }),
    secrets: settings.secrets,
    overlap: settings.overlap,
    overlapVerified: contestant.learnsOnlyFromKnown && !contestant.tally.readsOtherData,
    known: settings.known,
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
    ...weightedRate(tally, contestant.weights),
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
export function summarizeFailure(contestant: Contestant): StrategyResult {
  const { secrets, lives } = contestant.settings;
  const cause = oneLine(contestant.failure?.message ?? "");
  const error = truncate(`failed to start: ${cause}`, MAX_ERROR_LENGTH);
  return {
    ...summarize(contestant),
    words: secrets,
    games: secrets,
    forfeits: secrets,
    forfeitsByReason: { crashed: secrets },
    forfeitExamples: [{ word: "", trial: 0, turn: 1, reason: "crashed", error, replay: null }],
    winRate: 0,
    winRateInterval: wilsonInterval(0, secrets),
    meanMisses: lives,
    meanScore: SCORE_UNLESS_WON,
    gamesByMisses: [...new Array<number>(lives).fill(0), secrets],
  };
}
