// Decides --fail-if-worse. A strategy that could not be tested fails too.
import { loserOf } from "../results/ranking.js";
import type { Comparison, Report, StrategyResult } from "../results/report.js";
import { pluralize } from "../system/text.js";
import { rivalOf, SETTING_DIFFERENCES, verdict } from "./sections/pairs.js";

function whyIncomplete({ results, leftOut, settings: { shard } }: Report): string[] {
  return [
    ...leftOut.map((name) => `${name} is left out, and so was not tested.`),
    ...results.flatMap(({ strategy, status }) => {
      if (status === "failed") return [`${strategy} could not be run.`];
      const isPart = status === "partial" || (shard !== null && shard.count > 1);
      return isPart
        ? [`${strategy} has played only part of its run. Finish the run, with all its shards.`]
        : [];
    }),
  ];
}

const errorsOf = ({ forfeitsByReason: { threw = 0, crashed = 0 } }: StrategyResult): number =>
  threw + crashed;

function whyWorse(result: StrategyResult, baseline: StrategyResult, pair?: Comparison): string[] {
  const [name, base] = [result.strategy, baseline.strategy];
  const areComplete = result.status === "complete" && baseline.status === "complete";
  const hasSameSecrets = pair?.words === result.words && pair.words === baseline.words;
  return [
    areComplete &&
      !hasSameSecrets &&
      `${name} ${pair ? "did not play the same secrets as" : "shares no words, or too few, with"} ${base}. Play both with the same --words, --seed, --games, --length and --holdout.`,
    ...(pair?.differsIn ?? []).map(
      (setting) => `${name} cannot be tested against ${base}, as ${SETTING_DIFFERENCES[setting]}.`,
    ),
    pair && loserOf(pair) === name && `${name} is worse than the baseline: ${verdict(pair)}`,
    errorsOf(result) > 0 &&
      errorsOf(baseline) === 0 &&
      `${name} threw or crashed in ${pluralize(errorsOf(result), "game")}, and ${base} in none.`,
  ].filter((reason) => typeof reason === "string");
}

/** The reasons to fail. With none, the gate passes. */
export function gateFailures(report: Report): string[] {
  const incomplete = whyIncomplete(report);
  const played = report.results.filter(({ status }) => status !== "failed");
  const baseline = played.find(({ strategy }) => strategy === report.baseline);
  if (baseline === undefined) return incomplete;
  if (played.length === 1 && incomplete.length === 0)
    return [
      `There is nothing to compare with ${baseline.strategy}. Give a second strategy or run.`,
    ];
  const pairs = new Map(report.comparisons.map((pair) => [rivalOf(baseline.strategy, pair), pair]));
  const rivals = played.filter((result) => result !== baseline);
  return [
    ...incomplete,
    ...rivals.flatMap((result) => whyWorse(result, baseline, pairs.get(result.strategy))),
  ];
}
