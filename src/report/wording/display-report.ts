import type { Report } from "../../results/report.js";
import { oneLine, printable, truncate } from "../../system/text.js";

/** A report as people read it: `results` holds only what ran, under names that fit a table. */
export interface DisplayReport extends Report {
  /** What could not be run, each with its cause. */
  readonly unstarted: readonly string[];
  /** What each shortened name stands for. */
  readonly fullNames: readonly string[];
}

/** Cuts out the middle, as commands and paths differ mostly at their ends. */
function shorten(name: string, longest: number): string {
  const characters = Array.from(name);
  if (characters.length <= longest) return name;
  const head = Math.floor(longest / 3);
  return characters.toSpliced(head, characters.length - longest + 1, "…").join("");
}

function shortNames(names: readonly string[], longest: number): Map<string, string> {
  const cuts = names.map((name) => shorten(printable(name), longest));
  return new Map(
    names.map((name, place) => {
      const cut = cuts[place];
      const clashes = cut !== name && cuts.indexOf(cut) !== cuts.lastIndexOf(cut);
      return [name, clashes ? shorten(`${printable(name)} [${place + 1}]`, longest) : cut];
    }),
  );
}

export function forDisplay(report: Report, longestName: number): DisplayReport {
  const { results, baseline, comparisons, timing } = report;
  const started = results.filter(({ status }) => status !== "failed");
  const names = shortNames(
    started.map(({ strategy }) => strategy),
    longestName,
  );
  const short = (name: string): string => names.get(name) ?? name;
  const renamed = <Value>(byName: Readonly<Record<string, Value>> = {}): Record<string, Value> =>
    Object.fromEntries(Object.entries(byName).map(([name, value]) => [short(name), value]));
  return {
    ...report,
    results: started.map((result) => ({ ...result, strategy: short(result.strategy) })),
    baseline: baseline && short(baseline),
    comparisons: comparisons.map((pair) => ({ ...pair, a: short(pair.a), b: short(pair.b) })),
    timing: { guessMs: renamed(timing.guessMs), counts: renamed(timing.counts) },
    unstarted: results
      .filter(({ strategy }) => !names.has(strategy))
      .map(
        ({ strategy, failure }) => `${strategy}: ${truncate(oneLine(failure?.message ?? ""), 700)}`,
      ),
    fullNames: [...names]
      .filter(([name, cut]) => cut !== printable(name))
      .map(([name, cut]) => `${cut} is ${name}`),
  };
}
