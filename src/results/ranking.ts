import { compareText, counted } from "../system/text.js";
import { type Contestant, comparePairs } from "./pairing.js";
import type { Comparison, Report } from "./report.js";
import { SIGNIFICANCE } from "./statistics.js";
import { summarize } from "./summary.js";

/** The strategy that the test shows to be worse, if either. */
export function loserOf({ a, b, onlyA, onlyB, adjustedPValue }: Comparison): string | undefined {
  if (adjustedPValue >= SIGNIFICANCE) return undefined;
  return onlyA > onlyB ? b : a;
}

function notesOn({ name, tally }: Contestant): string[] {
  const notes = [...tally.notes].sort().map((note) => `${name}: ${note}`);
  const abandoned = tally.forfeits.get("abandoned")?.count;
  if (tally.claimWasFalse)
    notes.push(`${name} claims to be deterministic but is not, so it was played game by game.`);
  if (abandoned)
    notes.push(
      `${name} failed too often in a row, so ${counted(abandoned, "game")} went unplayed, and count as forfeits.`,
    );
  return notes;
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
  return { results, comparisons, notes: standings.flatMap(notesOn) };
}
