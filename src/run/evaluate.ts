import { performance } from "node:perf_hooks";
import { habitsOf } from "../plugin/built-ins.js";
import { answerMs, type Metrics } from "../plugin/metrics.js";
import { findSource, type Source, withoutClutter } from "../plugin/source.js";
import { findBaseline, rank } from "../results/ranking.js";
import type { GuessTimes, Report, Timing } from "../results/report.js";
import type { SaveFile } from "../saved/save-file.js";
import { untilAborted } from "../system/abort.js";
import { HangmanError } from "../system/errors.js";
import { formatNumber, pluralize } from "../system/text.js";
import { checkKeys, type EvaluateOptions } from "./options.js";
import { makePlan, type Plan } from "./plan.js";
import { type Observers, Run } from "./run.js";
import { Roster } from "./runners.js";
import type { Entrant } from "./running-strategy.js";
import { checkSettings, type Settings } from "./settings.js";

async function claimFile(
  settings: Settings,
  sources: readonly Source[],
): Promise<SaveFile | undefined> {
  if (settings.out === null) return undefined;
  const { SaveFile } = await import("../saved/save-file.js");
  return SaveFile.lock(settings.out, settings, sources);
}

/** Stops a run that cannot or should not begin, before any strategy has played. */
async function checkEntrants(
  entrants: readonly Entrant[],
  { settings, secrets, index }: Plan,
): Promise<void> {
  if (entrants.length === 1 && entrants[0].failure) throw entrants[0].error;
  const games = secrets.length * settings.trials;
  for (const entrant of entrants) {
    const { source } = entrant;
    const { waitsOnly, mostGamesUnasked: most = Infinity } = habitsOf(source);
    // Starting it costs nothing, and shows what its options lack.
    if (waitsOnly) await entrant.start(index, "nothing");
    if (waitsOnly && entrant.failure) throw entrant.error;
    if (settings.games === null && games > most) {
      throw new HangmanError(
        "BAD_OPTION",
        `${source.name} may cost money, and this run has ${pluralize(games, "game")}. ` +
          `For more than ${formatNumber(most)}, say how many words to play, as in --games 100.`,
      );
    }
  }
}

function guessTimesOf(metrics: Metrics): GuessTimes {
  const within = (share: number): number => Number(answerMs(metrics, share).toPrecision(3));
  return { median: within(0.5), p95: within(0.95), max: Number(metrics.longestMs.toPrecision(3)) };
}

function timingOf({ rows }: Run): Timing {
  const timed = rows.filter(({ entrant }) => entrant.metrics.longestMs > 0);
  const counting = rows.filter(({ entrant }) => entrant.metrics.counts.size > 0);
  return {
    secondsByStrategy: Object.fromEntries(rows.map(({ name, seconds }) => [name, seconds])),
    guessMs: Object.fromEntries(
      timed.map(({ name, entrant }) => [name, guessTimesOf(entrant.metrics)]),
    ),
    counts: Object.fromEntries(
      counting.map(({ name, entrant }) => [name, Object.fromEntries(entrant.metrics.counts)]),
    ),
  };
}

export async function evaluate(
  options: EvaluateOptions,
  observers: Observers = {},
): Promise<Report> {
  const start = performance.now();
  const settings = checkSettings(options);
  const optionNotes = checkKeys(options);
  for (const note of optionNotes) settings.onNote(note);
  settings.signal?.throwIfAborted();
  const sources = withoutClutter(settings.strategies).map((strategy) => findSource(strategy));
  const file = await claimFile(settings, sources);
  const roster = new Roster(sources, settings);
  try {
    const reading = file ? await file.readingFor(settings.reading) : settings.reading;
    const [, plan] = await untilAborted(
      Promise.all([roster.load(), makePlan({ ...settings, reading })]),
      settings.signal,
    );
    await checkEntrants(roster.entrants, plan);
    const run = new Run(plan, roster.entrants, file, observers);
    const baseline = findBaseline(run.rows, settings.baseline ?? undefined);
    await run.play();
    // The workers wind down while this thread works out the report.
    roster.close().catch(() => {});
    const ranking = rank(run.rows, baseline);
    const timing = {
      seconds: (performance.now() - start) / 1000,
      threads: settings.threads,
      ...timingOf(run),
    };
    return {
      schemaVersion: 1,
      settings: plan.reported,
      ...ranking,
      notes: [...optionNotes, ...ranking.notes],
      timing,
    };
  } finally {
    await roster.close().finally(() => file?.close());
  }
}
