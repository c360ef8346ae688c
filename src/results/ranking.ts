import { compareText } from "../text.js";
import { type Contestant, comparePairs } from "./pairing.js";
import type { Comparison, Report } from "./report.js";
import { SIGNIFICANCE } from "./statistics.js";
import { summarize } from "./summary.js";

/** The strategy that the test shows to be worse, if either. */
export function loserOf({ a, b, onlyA, onlyB, adjustedPValue }: Comparison): string | undefined {
  if (adjustedPValue >= SIGNIFICANCE) return undefined;
  return onlyA > onlyB ? b : a;
}

/** Ranks contestants that have each played at least one game. */
export function rank(
  contestants: readonly Contestant[],
): Pick<Report, "results" | "comparisons" | "notes"> {
  const standings = contestants
    .map((contestant) => ({ ...contestant, summary: summarize(contestant) }))
    .sort(
      (a, b) =>
        b.summary.winRate - a.summary.winRate ||
        a.summary.meanMisses - b.summary.meanMisses ||
        compareText(a.name, b.name),
    );
  const comparisons = comparePairs(standings);
  const losers = comparisons.map(loserOf);
  const results = standings.map(({ name, spec, summary }) => ({
    strategy: name,
    spec,
    rank: 1 + losers.filter((loser) => loser === name).length,
    ...summary,
  }));
  const notes = standings
    .filter(({ tally }) => tally.claimWasFalse)
    .map(
      ({ name }) => `${name} claims to be deterministic but is not, so it was played game by game.`,
    );
  return { results, comparisons, notes };
}
