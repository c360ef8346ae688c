import { loserOf } from "../results/ranking.js";
import type { Report } from "../results/report.js";
import { startFailure } from "../results/summary.js";
import { rivalOf, verdict } from "./wording/verdicts.js";

/** The notes of `compare` on a run with other lives, and on a strategy with no games. */
const LEFT_OUT = / is left out(: its games had|, as it has none)/;

/** Why `--fail-if-worse` fails. What could not be tested must not pass for being no worse. */
export function gateFailures({ results, baseline = "", comparisons, notes }: Report): string[] {
  const untested = [
    ...notes.filter((note) => LEFT_OUT.test(note)),
    ...results
      .filter((result) => startFailure(result) !== undefined)
      .map(({ strategy }) => `${strategy} could not be run.`),
  ];
  const started = results.filter((result) => startFailure(result) === undefined);
  const names = started.map(({ strategy }) => strategy);
  if (!names.includes(baseline)) return untested;
  if (names.length === 1 && untested.length === 0)
    return [`There is nothing to compare with ${baseline}. Give a second strategy or run.`];
  const pairs = new Map(comparisons.map((pair) => [rivalOf(baseline, pair), pair]));
  const worse = names
    .filter((name) => name !== baseline)
    .flatMap((name) => {
      const pair = pairs.get(name);
      if (pair === undefined) return [`${name} shares no words with ${baseline}.`];
      return loserOf(pair) === name ? [`${name} is worse than the baseline: ${verdict(pair)}`] : [];
    });
  return [...untested, ...worse];
}
