import { HangmanError } from "../system/errors.js";
import { compareText, pluralize, printable, quote } from "../system/text.js";
import { type Contestant, comparePairs, corrected } from "./pairing.js";
import type { Comparison, Report } from "./report.js";
import { SIGNIFICANCE } from "./statistics.js";
import { startFailure, summarize } from "./summary.js";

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
      `${name} failed too often in a row, so ${pluralize(abandoned, "game")} went unplayed, and count as forfeits.`,
    );
  return notes;
}

/** With fewer known words than this, a few hits leave one candidate, and nearly every game is won. */
const SMALL_LIST = 10_000;

function flatteryNote(contestants: readonly Contestant[]): string[] {
  const lists = contestants.map(({ settings }) => settings);
  const small = lists.find(
    ({ words, known }) => words.sha256 === known.sha256 && known.size < SMALL_LIST,
  );
  if (small === undefined) return [];
  return [
    `A list of only ${pluralize(small.known.size, "word")} is solved against itself, which flatters any strategy that reads it. Add --known english, or another dictionary.`,
  ];
}

/** A strategy's name, its spec as typed, or its place among those given, from 0. */
export type Baseline = string | number;

/** The name of the strategy that `baseline` means. It refuses one that means none, or several. */
export function findBaseline(
  entrants: readonly Pick<Contestant, "name" | "spec">[],
  baseline: Baseline | undefined,
): string | undefined {
  if (baseline === undefined) return undefined;
  const named = entrants.filter(({ name }, place) => name === baseline || place === baseline);
  const meant = named.length > 0 ? named : entrants.filter(({ spec }) => spec === baseline);
  if (meant.length === 1) return meant[0].name;
  const names = (meant.length > 0 ? meant : entrants).map(({ name }) => `"${printable(name)}"`);
  throw new HangmanError(
    "BAD_OPTION",
    `--baseline ${quote(String(baseline))} is ${meant.length > 0 ? "more than one" : "none"} of the strategies here. Choose from ${names.join(", ")}.`,
  );
}

type Ranking = Pick<Report, "results" | "baseline" | "comparisons" | "notes">;

/** How many comparisons there would be if all the strategies shared words. */
export function pairsDue({ results, baseline }: Pick<Report, "results" | "baseline">): number {
  const started = results.filter((result) => startFailure(result) === undefined);
  if (baseline === undefined) return (started.length * (started.length - 1)) / 2;
  return started.some(({ strategy }) => strategy === baseline) ? started.length - 1 : 0;
}

/** Ranks contestants that have each played at least one game. Those that never started come last. */
export function rank(contestants: readonly Contestant[], chosen?: Baseline): Ranking {
  const baseline = findBaseline(contestants, chosen);
  const standings = contestants
    .map((contestant) => ({ ...contestant, summary: summarize(contestant) }))
    .sort(
      (a, b) =>
        b.summary.winRate - a.summary.winRate ||
        a.summary.meanMisses - b.summary.meanMisses ||
        compareText(a.name, b.name),
    );
  const started = standings.filter(({ summary }) => startFailure(summary) === undefined);
  const unstarted = standings.filter((standing) => !started.includes(standing));
  // A rank always rests on all pairs: tests against a baseline say nothing of how the rest stand.
  const pairs = comparePairs(started);
  const losers = pairs.map(loserOf);
  const results = [...started, ...unstarted].map(({ name, spec, summary }, place) => ({
    strategy: name,
    spec,
    rank: 1 + (place < started.length ? losers.filter((loser) => loser === name) : started).length,
    ...summary,
  }));
  const notes = [...started.flatMap(notesOn), ...flatteryNote(started)];
  if (baseline === undefined) return { results, comparisons: pairs, notes };
  const comparisons = corrected(pairs.filter(({ a, b }) => a === baseline || b === baseline));
  return { results, baseline, comparisons, notes };
}
