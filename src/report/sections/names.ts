import { withoutDoubt } from "../../results/notes.js";
import type { GuessTimes, Report, StrategyResult } from "../../results/report.js";
import { oneLine, printable, truncate } from "../../system/text.js";
import type { Cell } from "../blocks.js";

interface DisplayResult extends StrategyResult {
  readonly fullName: string;
  readonly guessMs: GuessTimes | undefined;
  readonly counts: [name: string, count: number][];
}

/** A report as people read it: `results` holds only what ran, under names that fit a table. */
export interface DisplayReport extends Report {
  readonly results: readonly DisplayResult[];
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
  const times = new Map(Object.entries(timing.guessMs ?? {}));
  const counts = new Map(Object.entries(timing.counts ?? {}));
  return {
    ...report,
    results: started.map((result) => ({
      ...result,
      strategy: short(result.strategy),
      fullName: result.strategy,
      guessMs: times.get(result.strategy),
      counts: Object.entries(counts.get(result.strategy) ?? {}),
    })),
    baseline: baseline && short(baseline),
    comparisons: comparisons.map((pair) => ({ ...pair, a: short(pair.a), b: short(pair.b) })),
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

export const nameCell = (name: string, { results }: Report): Cell => ({
  text: name,
  place: results.findIndex(({ strategy }) => strategy === name),
});

/** Gives each text once, after the names of all the strategies that it is about. */
export function underNames(texts: readonly [name: string, text: string][]): string[] {
  const names = new Map<string, string[]>();
  for (const [name, text] of texts) if (text) names.set(text, [...(names.get(text) ?? []), name]);
  return [...names].map(([text, all]) => [all.join(", "), text].filter(Boolean).join(": "));
}

export function shownNotes({ notes, results }: DisplayReport): string[] {
  return underNames(
    [...new Set(notes)].map((note) => {
      const by = results.find(({ fullName }) => note.startsWith(`${fullName}: `));
      return by ? [by.strategy, withoutDoubt(note.slice(by.fullName.length + 2))] : ["", note];
    }),
  );
}
