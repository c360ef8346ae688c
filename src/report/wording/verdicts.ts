import { loserOf } from "../../results/ranking.js";
import type { Comparison, Report } from "../../results/report.js";
import { wordsToSettle } from "../../results/statistics.js";
import { formatNumber, formatPercent, pluralize } from "../../system/text.js";
import { type Grid, withHeadings } from "../wording.js";

/** With more pairs than this, even a full report compares each strategy with just one. */
export const PAIRS_IN_FULL = 15;

function points(difference: number): string {
  const size = Math.abs(100 * difference);
  return size >= 0.1 || size === 0 ? size.toFixed(1) : size.toPrecision(1);
}

export const signed = (lead: number): string =>
  `${lead > 0 ? "+" : lead < 0 ? "−" : ""}${points(lead)}`;

export const leadOf = (name: string, { a, difference }: Comparison): number =>
  name === a ? difference : -difference;

export const rivalOf = (name: string, { a, b }: Comparison): string => (name === a ? b : a);

/** The interval of `name`'s lead. */
function intervalOf(name: string, { a, differenceInterval }: Comparison): string {
  const ends = name === a ? differenceInterval : differenceInterval.map((end) => -end).reverse();
  return ends.map((end) => signed(end).replace("+", "")).join(" to ");
}

export const SETTING_DIFFERENCES = {
  known: "they knew different words",
  wordGuesses: "only one of them could guess the whole word",
};

/** The statistics for a verdict, and any difference in settings that may explain it. */
function evidence(name: string, pair: Comparison, givesLead = false): string {
  const { adjustedPValue, differsIn } = pair;
  const pValue = adjustedPValue < 0.001 ? "p<0.001" : `p=${adjustedPValue.toPrecision(2)}`;
  const caveats = differsIn.map((setting) => SETTING_DIFFERENCES[setting]).join(" and ");
  const lead = givesLead ? `${signed(leadOf(name, pair))} points, ` : "";
  return `(${lead}95%: ${intervalOf(name, pair)}, ${pValue})${caveats && `, but ${caveats}`}`;
}

/** The pair's verdict, in a sentence. */
export function verdict(pair: Comparison): string {
  const { a, b, difference } = pair;
  const loser = loserOf(pair);
  if (loser === undefined)
    return `${a} and ${b}: no detectable difference ${evidence(a, pair, true)}.`;
  const winner = rivalOf(loser, pair);
  // Over several trials, one can win on more words while the other wins more games.
  return leadOf(winner, pair) > 0
    ? `${winner} wins ${points(difference)} points more than ${loser} ${evidence(winner, pair)}.`
    : `${winner} does better on more words than ${loser} ${evidence(winner, pair, true)}.`;
}

/** For a pair with no detectable difference: about how many games would settle it, if any would. */
function gamesToSettleIn({ comparisons }: Report): (pair: Comparison) => number | undefined {
  const open = comparisons.filter((pair) => loserOf(pair) === undefined).length;
  return (pair) => {
    if (loserOf(pair) !== undefined || pair.onlyA === pair.onlyB) return undefined;
    return Math.ceil(
      Number(wordsToSettle(pair.onlyA, pair.onlyB, pair.words, open).toPrecision(2)),
    );
  };
}

function isBeyondList(games: number, { settings }: Report): boolean {
  const { words, secrets, holdout, shard } = settings;
  const isWhole = settings.games === null && shard === null;
  return games > (isWhole ? secrets : words.size * (holdout ?? 1));
}

/** The verdicts as sentences. An undecided one says how many games would settle it. */
export function verdicts(report: Report): string[] {
  const gamesToSettle = gamesToSettleIn(report);
  return report.comparisons.map((pair) => {
    const games = gamesToSettle(pair);
    if (games === undefined) return verdict(pair);
    const limit = isBeyondList(games, report) ? ", but there are not that many words" : "";
    return `${verdict(pair)} About ${pluralize(games, "game")} would settle it${limit}.`;
  });
}

/** The strategy that all others are compared with when there are many, and its comparisons. */
function referenceStrategy({ results, baseline, comparisons }: Report): [string, Comparison[]] {
  const name = baseline ?? results[0]?.strategy;
  return [name, comparisons.filter(({ a, b }) => a === name || b === name)];
}

/** Each strategy against the baseline, or else the best. */
export function againstOne(report: Report): Grid {
  const [name, pairs] = referenceStrategy(report);
  const gamesToSettle = gamesToSettleIn(report);
  const rows = pairs.map((pair) => {
    const rival = rivalOf(name, pair);
    const [loser, games] = [loserOf(pair), gamesToSettle(pair)];
    const open = games === undefined ? "tied" : `needs ~${pluralize(games, "game")}`;
    const outcome = loser === undefined ? open : loser === rival ? "worse" : "better";
    const caveats = pair.differsIn.map((it) =>
      it === "known" ? "other known words" : "other rules",
    );
    return [
      rival,
      signed(leadOf(rival, pair)),
      intervalOf(rival, pair),
      [outcome, ...caveats].join(", "),
    ];
  });
  return withHeadings([`Against ${name}`, "Points", "95% interval", "Verdict"], rows);
}

function baselineHeadline(report: Report): string {
  const [name, pairs] = referenceStrategy(report);
  const [{ strategy, winRate }] = report.results;
  const better = pairs.filter((pair) => loserOf(pair) === name).length;
  const worse = pairs.filter((pair) => loserOf(pair) === rivalOf(name, pair)).length;
  return `Of ${pluralize(pairs.length, "strategy", "strategies")} compared with ${name}, ${better} did detectably better and ${worse} worse; ${strategy} has the highest win rate, ${formatPercent(winRate)}.`;
}

/** The whole report in a sentence. */
export function headline(report: Report): string {
  const isPartial = report.results.some(({ status }) => status === "partial");
  return `${isPartial ? "These results are partial. " : ""}${mainResult(report)}`;
}

function mainResult(report: Report): string {
  if (report.results.length === 0) return "No strategy has a result.";
  if (report.results.some(({ rank }) => rank === null))
    return "The strategies cannot be ranked, as they played different words.";
  const [best, ...others] = report.results;
  const { strategy: name, winRate, games } = best;
  const record = `${formatPercent(winRate)} of ${pluralize(games, "game")}`;
  if (report.comparisons.length === 0) return `${name} wins ${record}.`;
  if (report.baseline !== undefined && others.length > 1) return baselineHeadline(report);
  const pairs = report.comparisons.filter(({ a }) => a === name);
  const beaten = new Set(pairs.filter(({ difference }) => difference > 0).map(loserOf));
  const close = others.map(({ strategy }) => strategy).filter((other) => !beaten.has(other));
  if (close.length === 0) {
    const [next] = pairs;
    return `${name} is best: it wins ${record}, ${points(next.difference)} points more than ${next.b} ${evidence(name, next)}.`;
  }
  const more = close.length > 1 ? ` or ${pluralize(close.length - 1, "other")}` : "";
  return `There is no clear winner: ${name} wins ${record}, but is not detectably better than ${close[0]}${more}.`;
}

/** In a report on two strategies, the words that only one of them won. */
export function exclusiveWins(
  { results, comparisons }: Report,
  most: number,
): [label: string, words: string][] {
  if (results.length !== 2 || comparisons.length === 0) return [];
  const [{ a, b, onlyA, onlyB, wordsOnlyA, wordsOnlyB }] = comparisons;
  const isRepeated = results.some(({ games, words }) => games > words);
  const side = (name: string, count: number, words: readonly string[]): [string, string] => [
    `${isRepeated ? `${name} won more often` : `Only ${name} won`} (${formatNumber(count)})`,
    [...words.slice(0, most), ...(count > Math.min(most, words.length) ? ["…"] : [])].join(", ") ||
      "none",
  ];
  return [side(a, onlyA, wordsOnlyA), side(b, onlyB, wordsOnlyB)];
}
