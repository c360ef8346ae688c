import { HangmanError } from "../system/errors.js";
import { compareText, printable, quote } from "../system/text.js";
import { type Contestant, statusOf } from "./contestant.js";
import { pairingNotes, partialNote, smallListNote, strategyNotes } from "./notes.js";
import { comparePairs, corrected } from "./pairing.js";
import type { Comparison, Report, StrategyResult } from "./report.js";
import { SIGNIFICANCE } from "./statistics.js";
import { type Summary, summarize, summarizeFailure } from "./summary.js";

/** The strategy that the test shows to be worse, if either. */
export function loserOf({ a, b, onlyA, onlyB, adjustedPValue }: Comparison): string | undefined {
  if (adjustedPValue >= SIGNIFICANCE) return undefined;
  return onlyA > onlyB ? b : a;
}

/** A strategy's name, its spec as typed, or its place among those given, from 0. */
export type Baseline = string | number;

/** The name of the strategy that `baseline` means. It refuses one that means none, or several. */
export function findBaseline(
  strategies: readonly Pick<Contestant, "name" | "spec">[],
  baseline: Baseline | undefined,
): string | undefined {
  if (baseline === undefined) return undefined;
  const named = strategies.filter(({ name }, place) => name === baseline || place === baseline);
  const meant = named.length > 0 ? named : strategies.filter(({ spec }) => spec === baseline);
  if (meant.length === 1) return meant[0].name;
  const names = (meant.length > 0 ? meant : strategies).map(({ name }) => `"${printable(name)}"`);
  throw new HangmanError(
    "BAD_OPTION",
    `--baseline ${quote(String(baseline))} is ${meant.length > 0 ? "more than one" : "none"} of the strategies here. Choose from ${names.join(", ")}.`,
  );
}

function resultOf(contestant: Contestant, rank: number | null, summary: Summary): StrategyResult {
  const { name, spec, settings, failure } = contestant;
  const { secrets, overlap, known } = settings;
  const status = statusOf(contestant);
  return {
    strategy: name,
    spec,
    rank,
    status,
    ...(failure && status !== "complete" && { failure }),
    secrets,
    overlap,
    known,
    ...summary,
  };
}

function countsOf(contestants: readonly Contestant[]): Report["timing"]["counts"] {
  const counting = contestants.filter(({ tally }) => tally.counts.size > 0);
  return Object.fromEntries(
    counting.map(({ name, tally }) => [name, Object.fromEntries(tally.counts)]),
  );
}

type Ranking = Omit<Report, "schemaVersion" | "settings">;

/** `remedy` says how the games of a partial run can be played. */
export function rank(contestants: readonly Contestant[], chosen?: Baseline, remedy = ""): Ranking {
  const baseline = findBaseline(contestants, chosen);
  const failed = contestants.filter((each) => statusOf(each) === "failed");
  const others = contestants.filter((each) => !failed.includes(each));
  const played = others
    .filter(({ tally }) => tally.gameCount > 0)
    .map((contestant) => ({ contestant, summary: summarize(contestant) }))
    .sort(
      (a, b) =>
        b.summary.winRate - a.summary.winRate ||
        a.summary.meanMisses - b.summary.meanMisses ||
        compareText(a.contestant.name, b.contestant.name),
    );
  const ranked = played.map(({ contestant }) => contestant);
  // A rank always rests on all pairs, since tests against a baseline say nothing about the rest.
  const { pairs, incomparable } = comparePairs(ranked);
  const losers = pairs.map(loserOf);
  const unranked = new Set(incomparable.flatMap(({ a, b }) => [a, b]));
  const rankOf = ({ name }: Contestant): number | null =>
    unranked.has(name) ? null : 1 + losers.filter((loser) => loser === name).length;
  const comparisons =
    baseline === undefined
      ? pairs
      : corrected(pairs.filter(({ a, b }) => a === baseline || b === baseline));
  return {
    results: [
      ...played.map(({ contestant, summary }) => resultOf(contestant, rankOf(contestant), summary)),
      ...failed
        .toSorted((a, b) => compareText(a.name, b.name))
        .map((each) =>
          resultOf(each, unranked.size > 0 ? null : 1 + played.length, summarizeFailure(each)),
        ),
    ],
    leftOut: others.filter((each) => !ranked.includes(each)).map(({ name }) => name),
    ...(baseline !== undefined && { baseline }),
    comparisons,
    notes: [
      ...others.flatMap((each) => partialNote(each, remedy)),
      ...(baseline === undefined || ranked.some(({ name }) => name === baseline)
        ? []
        : [`There are no verdicts, since the baseline ${baseline} has no result.`]),
      ...pairingNotes(comparisons, incomparable, ranked),
      ...ranked.flatMap(strategyNotes),
      ...smallListNote(ranked),
    ],
    timing: { counts: countsOf(contestants) },
  };
}
