import type { ListInfo, ReportedSettings } from "../results/report.js";
import { printable } from "../system/text.js";
import type { Header, SavedStrategy } from "./format.js";

const describeList = ({ name, size, sha256 }: ListInfo): string =>
  `${name} (${size} words, sha256 ${sha256.slice(0, 8)})`;

/** For each setting that decides a run's games: what makes it equal, and how it is shown. */
const SETTINGS: Record<
  string,
  (settings: ReportedSettings) => [identity: unknown, shown?: string]
> = {
  "--words": ({ words }) => [words.sha256, describeList(words)],
  "--known": ({ known }) => [known.sha256, describeList(known)],
  "--holdout": ({ holdout }) => [holdout],
  "--length": ({ length }) => [length?.join("-")],
  "--games": ({ games }) => [games],
  "--trials": ({ trials }) => [trials],
  "--lives": ({ lives }) => [lives],
  "--word-guesses": ({ wordGuesses }) => [wordGuesses && "set"],
  "--seed": ({ seed }) => [seed],
};

export interface Difference {
  readonly what: string;
  readonly before: string;
  readonly after: string;
}

/** Where two runs' settings differ, their shards aside. */
export function settingDifferences(a: ReportedSettings, b: ReportedSettings): Difference[] {
  return Object.entries(SETTINGS).flatMap(([what, pick]) => {
    const [before, after] = [pick(a), pick(b)];
    const show = ([identity, shown]: typeof before): string =>
      shown ?? String(identity ?? "not set");
    return before[0] === after[0] ? [] : [{ what, before: show(before), after: show(after) }];
  });
}

export function strategyDifferences(
  a: readonly SavedStrategy[],
  b: readonly SavedStrategy[],
): Difference[] {
  const listed = (strategies: readonly SavedStrategy[]): string =>
    strategies
      .map(({ name }) => name)
      .sort()
      .join(", ");
  if (listed(a) !== listed(b))
    return [{ what: "the strategies", before: listed(a), after: listed(b) }];
  return a.flatMap((one) => {
    const other = b.find(({ name }) => name === one.name) as SavedStrategy;
    const field = one.sha256 === other.sha256 ? "partsSha256" : "sha256";
    const [before, after] = [one[field], other[field]];
    if (before === after || before === undefined || after === undefined) return [];
    const show = (hash: string | null): string => (hash ? `sha256 ${hash.slice(0, 8)}` : "no file");
    const what = `the strategy ${one.spec ?? one.name} was edited${field === "sha256" ? "" : ", in a file that it imports or in its options"}`;
    return [{ what, before: show(before), after: show(after) }];
  });
}

/** Where two files differ, their shards aside. With none, they are parts of one run. */
export function runDifferences(a: Header, b: Header): Difference[] {
  return [
    ...settingDifferences(a.settings, b.settings),
    ...strategyDifferences(a.strategies, b.strategies),
  ];
}

export function shardDifferences(a: ReportedSettings, b: ReportedSettings): Difference[] {
  const [before, after] = [a, b].map(({ shard }) =>
    shard ? `${shard.index}/${shard.count}` : "not set",
  );
  return before === after ? [] : [{ what: "--shard", before, after }];
}

export function describeDifferences(
  differences: readonly Difference[],
  there: string,
  here: string,
): string {
  return printable(
    differences
      .map(({ what, before, after }) => `${what}: ${before} ${there}, ${after} ${here}`)
      .join("; "),
  );
}
