import type { ListInfo, ReportedSettings } from "../results/report.js";
import { pluralize, printable, quote } from "../system/text.js";
import type { Header, SavedStrategy } from "./format.js";

const describeList = ({ name, size, sha256 }: ListInfo): string =>
  `${name} (${pluralize(size, "word")}, sha256 ${sha256.slice(0, 8)})`;

/** For each setting that decides a run's games: what makes it equal, and how it is shown. */
const SETTINGS: Record<
  string,
  (settings: ReportedSettings) => [identity: unknown, shown?: string]
> = {
  "--words": ({ words }) => [words.sha256, describeList(words)],
  "--known": ({ known }) => [known.sha256, describeList(known)],
  "--weights": ({ weights }) => (weights ? [weights.sha256, describeList(weights)] : [null]),
  "--holdout": ({ holdout }) => [holdout],
  "--holdout-by": ({ holdoutBy = "word" }) => [holdoutBy],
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
  return a.flatMap((one) => editOf(one, b.find(({ name }) => name === one.name) ?? one) ?? []);
}

/** A label takes the place of the command line in a bot's name. */
const commandIn = ({ spec }: SavedStrategy): string | null =>
  /^(?:[^:/\\=]+=)?exec:(.*)/s.exec(spec ?? "")?.[1].trim() ?? null;

/** How a strategy differs from an earlier record of it, if it does. */
export function editOf(a: SavedStrategy, b: SavedStrategy): Difference | undefined {
  const strategy = `the strategy ${a.spec ?? a.name}`;
  const [before, after] = [a, b].map((each) => commandIn(each) ?? "none");
  if (before !== after) return { what: `the command line of ${a.name}`, before, after };
  const hashes: [what: string, before?: string | null, after?: string | null][] = [
    [`${strategy} was edited`, a.sha256, b.sha256],
    [
      `${strategy} was edited, in a file that it imports or reads, or in its options`,
      a.partsSha256,
      b.partsSha256,
    ],
    ...Object.entries(a.valuesSha256 ?? {}).map(([key, hash]): (typeof hashes)[number] => [
      `the ${key} of ${a.name}`,
      hash,
      b.valuesSha256?.[key],
    ]),
  ];
  // An earlier release may not have saved the hash.
  const edit = hashes.find(
    ([, one, other]) => one !== other && one !== undefined && other !== undefined,
  );
  const show = (hash?: string | null): string => (hash ? `sha256 ${hash.slice(0, 8)}` : "none");
  return edit
    ? { what: edit[0], before: show(edit[1]), after: show(edit[2]) }
    : probeDifference(a, b);
}

function probeDifference(a: SavedStrategy, b: SavedStrategy): Difference | undefined {
  const others = new Map(Object.entries(b.probes ?? {}));
  for (const [word, before] of Object.entries(a.probes ?? {})) {
    const after = others.get(word) ?? before;
    const what = `the strategy ${a.spec ?? a.name} or a file that it reads was changed, as its game on ${quote(word)} shows`;
    if (after !== before) return { what, before, after };
  }
  return undefined;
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
