import { shownSpec } from "../plugin/source.js";
import { badOption } from "../system/errors.js";
import { compareText, printable, quote } from "../system/text.js";
import { SMALL_LIST } from "../words/limits.js";
import { benchCommand } from "./commands.js";
import { type Contestant, statusOf } from "./contestant.js";
import { describeNote, type Note } from "./notes.js";
import { comparePairs, withHolmCorrection } from "./pairing.js";
import type { Comparison, Report, Timing } from "./report.js";
import { SIGNIFICANCE } from "./statistics.js";
import { summarize, summarizeFailure } from "./summary.js";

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
  typed: Baseline | undefined,
): string | undefined {
  if (typed === undefined) return undefined;
  const baseline = typeof typed === "string" ? shownSpec(typed) : typed;
  const named = strategies.filter(({ name }, place) => name === baseline || place === baseline);
  const meant = named.length > 0 ? named : strategies.filter(({ spec }) => spec === baseline);
  if (meant.length === 1) return meant[0].name;
  const names = (meant.length > 0 ? meant : strategies).map(({ name }) => `"${printable(name)}"`);
  throw badOption(
    `--baseline ${quote(String(baseline))} is ${meant.length > 0 ? "more than one" : "none"} of the strategies here. Choose from ${names.join(", ")}.`,
  );
}

function countsOf(contestants: readonly Contestant[]): Timing["counts"] {
  const counting = contestants.filter(({ tally }) => tally.counts.size > 0);
  return Object.fromEntries(
    counting.map(({ name, tally }) => [name, Object.fromEntries(tally.counts)]),
  );
}

/** One command for each set of strategies that played with the same settings. */
function commandsFor(contestants: readonly Contestant[], baseline?: string): string[] {
  const flags = contestants.map(({ settings }) => benchCommand([], settings));
  return [...new Set(flags)].flatMap((some) => {
    const run = contestants.filter((_, at) => flags[at] === some);
    const specs = [...new Set(run.map(({ spec }) => spec))];
    return (
      benchCommand(specs, run[0].settings, run.find(({ name }) => name === baseline)?.spec) ?? []
    );
  });
}

const PAIRS_NAMED = 3;

const firstPairs = (notes: Note[]): Note[] =>
  notes.length > PAIRS_NAMED
    ? [...notes.slice(0, PAIRS_NAMED), { code: "more pairs", count: notes.length - PAIRS_NAMED }]
    : notes;

function unequalPairs(pairs: readonly Comparison[], contestants: readonly Contestant[]): Note[] {
  const played = new Map(contestants.map(({ name, tally }) => [name, tally.words]));
  return pairs.flatMap(({ a, b, words }) => {
    const unshared = (played.get(a) ?? 0) + (played.get(b) ?? 0) - 2 * words;
    return unshared > 0 ? [{ code: "unshared words", a, b, words, unshared }] : [];
  });
}

function notesOn({ name, tally }: Contestant): Note[] {
  const { notes, claimWasFalse, forfeits, winCount: wins, gameCount } = tally;
  const abandoned = forfeits.get("abandoned");
  const refused = forfeits.get("refused");
  const all: (Note | false | undefined)[] = [
    ...[...notes].sort().map((text): Note => ({ code: "own", name, text })),
    claimWasFalse && { code: "not deterministic", name },
    abandoned && { code: "abandoned", name, games: abandoned.count },
    refused && {
      code: "refused",
      name,
      games: refused.count,
      wins,
      others: gameCount - refused.count,
    },
  ];
  return all.filter((note) => !!note);
}

const knowsSmallList = ({ settings: { words, known } }: Contestant): boolean =>
  words.sha256 === known.sha256 && known.size < SMALL_LIST;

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
  // Ranks always use all pairs, since tests against a baseline say nothing about the other pairs.
  const { pairs, incomparable } = comparePairs(ranked);
  const losers = pairs.map(loserOf);
  const unranked = new Set(incomparable.flatMap(({ a, b }) => [a, b]));
  const rankOf = ({ name }: Contestant): number | null =>
    unranked.has(name) ? null : 1 + losers.filter((loser) => loser === name).length;
  const comparisons =
    baseline === undefined
      ? pairs
      : withHolmCorrection(pairs.filter(({ a, b }) => a === baseline || b === baseline));
  const small = ranked.find(knowsSmallList);
  const notes: Note[] = [
    ...others
      .filter(({ gamesEnded, gamesPlanned }) => gamesEnded < gamesPlanned)
      .map((contestant): Note => ({ code: "partial", contestant, remedy })),
    ...(baseline === undefined || ranked.some(({ name }) => name === baseline)
      ? []
      : [{ code: "no baseline", name: baseline } as const]),
    ...firstPairs(unequalPairs(comparisons, ranked)),
    ...firstPairs(incomparable.map((pair) => ({ code: "incomparable", ...pair }))),
    ...ranked.flatMap(notesOn),
    ...(small ? [{ code: "small list", words: small.settings.known.size } as const] : []),
  ];
  return {
    results: [
      ...played.map(({ contestant, summary }) => ({ ...summary, rank: rankOf(contestant) })),
      ...failed
        .toSorted((a, b) => compareText(a.name, b.name))
        .map((each) => ({
          ...summarizeFailure(each),
          rank: unranked.size > 0 ? null : 1 + played.length,
        })),
    ],
    leftOut: others.filter((each) => !ranked.includes(each)).map(({ name }) => name),
    ...(baseline !== undefined && { baseline }),
    comparisons,
    commands: commandsFor([...ranked, ...failed], baseline),
    notes: notes.map(describeNote),
    timing: { counts: countsOf(contestants) },
  };
}
