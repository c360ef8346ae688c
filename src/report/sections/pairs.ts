import { loserOf } from "../../results/ranking.js";
import type { Comparison, Report } from "../../results/report.js";
import { wordsToSettle } from "../../results/statistics.js";
import { formatNumber, formatPercent, pluralize } from "../../system/text.js";
import { type Block, type Cell, list, table, text } from "../blocks.js";
import { nameCell } from "./names.js";

function points(difference: number): string {
  const size = Math.abs(100 * difference);
  return size >= 0.1 || size === 0 ? size.toFixed(1) : size.toPrecision(1);
}

const signed = (lead: number): string => `${lead > 0 ? "+" : lead < 0 ? "−" : ""}${points(lead)}`;

const leadOf = (name: string, { a, difference }: Comparison): number =>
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

/** Any difference in settings that may explain a verdict. */
const caveatOn = ({ differsIn }: Comparison): string =>
  differsIn
    .map((setting, at) => `${at ? " and" : ", but"} ${SETTING_DIFFERENCES[setting]}`)
    .join("");

function evidence(name: string, pair: Comparison, givesLead = false): string {
  const { adjustedPValue } = pair;
  const pValue = adjustedPValue < 0.001 ? "p<0.001" : `p=${adjustedPValue.toPrecision(2)}`;
  const lead = givesLead ? `${signed(leadOf(name, pair))} points, ` : "";
  return `(${lead}95%: ${intervalOf(name, pair)}, ${pValue})${caveatOn(pair)}`;
}

function exactVerdict(pair: Comparison): string {
  const { a, b, difference, onlyA, onlyB, words } = pair;
  const [lead, these] = [formatNumber(onlyA - onlyB), `of these ${formatNumber(words)} words`];
  if (onlyA === onlyB)
    return `${a} and ${b} win exactly as many ${these}. On other such words, there is no detectable difference ${evidence(a, pair)}.`;
  return `${a} wins ${points(difference)} points more than ${b}: exactly ${lead} more ${these}. Its lead ${loserOf(pair) ? "should" : "may not"} hold on other such words ${evidence(a, pair)}.`;
}

/** The pair's verdict, in a sentence. */
export function verdict(pair: Comparison): string {
  if (pair.exact) return exactVerdict(pair);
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
    if (pair.exact || loserOf(pair) !== undefined || pair.onlyA === pair.onlyB) return undefined;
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
function verdicts(report: Report): string[] {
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

function shortVerdict(rival: string, pair: Comparison, games: number | undefined): string {
  const loser = loserOf(pair);
  if (loser !== undefined) return loser === rival ? "worse" : "better";
  if (pair.onlyA === pair.onlyB) return "tied";
  return games === undefined ? "may not hold" : `needs ~${pluralize(games, "game")}`;
}

/** Each strategy against the baseline, or else the best. */
function againstOne(report: Report): (Block | false)[] {
  const [name, pairs] = referenceStrategy(report);
  const gamesToSettle = gamesToSettleIn(report);
  const hasExact = pairs.some(({ exact }) => exact);
  const rows = pairs.map((pair) => {
    const rival = rivalOf(name, pair);
    const caveats = pair.differsIn.map((it) =>
      it === "known" ? "other known words" : "other rules",
    );
    return [
      nameCell(rival, report),
      signed(leadOf(rival, pair)) + (pair.exact ? "*" : hasExact ? " " : ""),
      intervalOf(rival, pair),
      [shortVerdict(rival, pair, gamesToSettle(pair)), ...caveats].join(", "),
    ];
  });
  const headings = [`Against ${name}`, "Points", "95% interval", "Verdict"];
  return [
    rows.length > 0 && table([headings, ...rows], { alignment: "lrrl" }),
    hasExact &&
      text("* Exact for these words. The interval and verdict are about other such words.", "soft"),
  ];
}

/** More pairs than this get a table, and not a sentence each. */
const MOST_SENTENCES = 3;

export const headToHead = (report: Report, mostSentences = MOST_SENTENCES): (Block | false)[] =>
  report.comparisons.length > mostSentences ? againstOne(report) : [list(verdicts(report))];

/** The table of pairs grows with the square of the number of strategies, so it is capped. */
const MOST_IN_MATRIX = 30;

function pairCell(row: string, pair: Comparison | undefined): Cell {
  if (pair === undefined) return { text: "" };
  const [loser, lead, tooltip] = [loserOf(pair), signed(leadOf(row, pair)), verdict(pair)];
  if (loser === undefined) return { text: `(${lead})`, tone: "soft", tooltip };
  return { text: lead, tone: loser === row ? "bad" : "good", tooltip };
}

/** The pairs that the table of `headToHead` leaves out. Columns go by number, as names would not fit. */
export function otherPairs({ results, baseline, comparisons }: Report): (Block | false)[] {
  if (baseline !== undefined || comparisons.length <= MOST_SENTENCES) return [];
  const names = results.slice(1, MOST_IN_MATRIX).map(({ strategy }) => strategy);
  const rivals = names.slice(0, -1);
  const rows = names.map((name, at) => {
    const pairs = new Map(comparisons.filter(({ b }) => b === name).map((pair) => [pair.a, pair]));
    const cells = rivals.map((rival) => pairCell(name, pairs.get(rival)));
    return [{ text: `${at + 2}. ${name}`, place: at + 1 }, ...cells];
  });
  const more = results.length > MOST_IN_MATRIX ? " The JSON has the pairs of the rest." : "";
  const headings = ["Against", ...rivals.map((_, at) => `${at + 2}.`)];
  return [
    table([headings, ...rows], { alignment: "l", repeats: 1, isGrid: true }),
    text(
      `The row's win rate minus the column's, in points. Brackets mean no detectable difference.${more}`,
      "soft",
    ),
  ];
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
  if (close.length === 0) return `${name} is best: it wins ${record}${caveatOn(pairs[0])}.`;
  const more = close.length > 1 ? ` or ${pluralize(close.length - 1, "other")}` : "";
  if (pairs.every((pair) => beaten.has(pair.b) || (pair.exact && pair.difference > 0)))
    return `${name} is best on these words: it wins ${record}, but may not beat ${close[0]}${more} on others.`;
  return `There is no clear winner: ${name} wins ${record}, but is not detectably better than ${close[0]}${more}.`;
}

/** In a report on two strategies, the words that only one of them won. */
export function exclusiveWins({ results, comparisons }: Report, most: number): Block | false {
  if (results.length !== 2 || comparisons.length === 0) return false;
  const [{ a, b, onlyA, onlyB, wordsOnlyA, wordsOnlyB }] = comparisons;
  const isRepeated = results.some(({ games, words }) => games > words);
  const side = (name: string, count: number, words: readonly string[]): string => {
    const shown = [...words.slice(0, most), ...(count > Math.min(most, words.length) ? ["…"] : [])];
    return `${isRepeated ? `${name} won more often` : `Only ${name} won`} (${formatNumber(count)}): ${shown.join(", ") || "none"}`;
  };
  return list([side(a, onlyA, wordsOnlyA), side(b, onlyB, wordsOnlyB)]);
}
