import type { AnswerTimes } from "../engine/answer-times.js";
import { dropJunkFiles, findSource } from "../plugin/source.js";
import { statusOf } from "../results/contestant.js";
import { findBaseline, rank } from "../results/ranking.js";
import type { GuessTimes, Report } from "../results/report.js";
import { explainRefusedList } from "../saved/resume.js";
import type { SaveFile } from "../saved/save-file.js";
import { untilAborted } from "../system/abort.js";
import { failureOf, HangmanError } from "../system/errors.js";
import { formatNumber, pluralize, printable } from "../system/text.js";
import { checkSettings, type Settings } from "./checked-settings.js";
import { loadStrategies, type NamedStrategy, startError } from "./load-strategies.js";
import { makePlan, type Plan } from "./plan.js";
import { type Observers, Run } from "./play-strategies.js";
import { Pools } from "./pools.js";
import { StartedStrategy } from "./started-strategy.js";
import { checkKeys, type EvaluateOptions } from "./user-options.js";

/** How a run that had begun came to its end. */
export interface RunEnding {
  /** If the run was stopped, this is the report of the fair sample so far. */
  readonly report: Report;
  /** What stopped it early, if anything did. */
  readonly stop?: { readonly reason: unknown };
  /** Whether the file behind `out` now holds this run. */
  readonly isSaved: boolean;
}

/** More games than this cost enough money that the user must ask for them with `--games`. */
const MAX_PAID_GAMES = 1000;

function planFor(settings: Settings): Promise<Plan> {
  const { out, resume } = settings;
  const plan = makePlan(settings);
  return out !== null && resume ? plan.catch((thrown) => explainRefusedList(out, thrown)) : plan;
}

async function lockFile(plan: Plan, strategies: NamedStrategy[]): Promise<SaveFile | undefined> {
  const { out } = plan.settings;
  if (out === null) return undefined;
  return (await import("../saved/save-file.js")).SaveFile.lock(out, plan, strategies);
}

/** Refuses a run that may cost money by mistake, before any strategy has played. */
async function checkPaidStrategy(
  strategy: NamedStrategy,
  { settings, secrets, index }: Plan,
  pools: Pools,
): Promise<void> {
  const { source, declared } = strategy;
  if (!declared.paid) return;
  // Starting it costs nothing, and shows what its options lack.
  await StartedStrategy.start(strategy, { index, settings, pools }).catch((thrown) => {
    settings.signal.throwIfAborted();
    throw startError(source, failureOf(thrown));
  });
  await pools.release(source);
  const games = secrets.length * settings.trials;
  if (settings.games !== null || games <= MAX_PAID_GAMES) return;
  throw new HangmanError(
    "BAD_OPTION",
    `${printable(source.name)} may cost money, and this run has ${pluralize(games, "game")}. ` +
      `For more than ${formatNumber(MAX_PAID_GAMES)}, say how many words to play, as in --games 100.`,
  );
}

function requireOneStarted({ strategies }: Run): void {
  if (!strategies.every((each) => statusOf(each) === "failed")) return;
  const errors = strategies.flatMap(({ strategy, failure }) =>
    failure ? [startError(strategy.source, failure)] : [],
  );
  if (errors.length === 1) throw errors[0];
  const causes = errors.map(({ message }) => `\n  ${message}`).join("");
  throw new HangmanError("BAD_STRATEGY", `None of the strategies could be run.${causes}`);
}

function guessTimesOf(times: AnswerTimes): GuessTimes {
  const within = (share: number): number => Number(times.within(share).toPrecision(3));
  return { median: within(0.5), p95: within(0.95), max: Number(times.longestMs.toPrecision(3)) };
}

function reportOn(run: Run, plan: Plan, threads: number, start: number): Report {
  for (const strategy of run.strategies) strategy.updateTally();
  const ranking = rank(run.strategies, plan.settings.baseline ?? undefined);
  const guessTimes = run.strategies.flatMap(({ name, times }) =>
    times && times.longestMs > 0 ? [[name, guessTimesOf(times)]] : [],
  );
  const timing = {
    seconds: (performance.now() - start) / 1000,
    threads,
    secondsByStrategy: Object.fromEntries(run.secondsByStrategy),
    guessMs: Object.fromEntries(guessTimes),
    ...ranking.timing,
  };
  return {
    schemaVersion: 1,
    settings: plan.reported,
    ...ranking,
    notes: [...plan.listNotes, ...ranking.notes],
    timing,
  };
}

/** As `evaluate`, but once play has begun it resolves even if the run is stopped. */
export async function playRun(
  options: EvaluateOptions,
  observers: Observers = {},
): Promise<RunEnding> {
  const start = performance.now();
  const settings = checkSettings(options);
  checkKeys(options);
  settings.signal.throwIfAborted();
  const sources = dropJunkFiles(settings.strategies).map((strategy) =>
    findSource(strategy, settings),
  );
  const pools = new Pools(settings);
  let file: SaveFile | undefined;
  try {
    await pools.startThreadsEarly(sources);
    const [strategies, plan] = await untilAborted(
      Promise.all([loadStrategies(sources, pools), planFor(settings)]),
      settings.signal,
    );
    file = await lockFile(plan, strategies);
    for (const strategy of strategies) await checkPaidStrategy(strategy, plan, pools);
    const run = new Run(plan, strategies, pools, file, observers);
    findBaseline(run.strategies, settings.baseline ?? undefined);
    await run.prepareFile();
    const stop = await run.play().then(
      () => undefined,
      (reason) => ({ reason }),
    );
    if (!stop) requireOneStarted(run);
    // The workers wind down while this thread works out the report.
    pools.close().catch(() => {});
    const report = reportOn(run, plan, pools.mostAtOnce, start);
    return { report, stop, isSaved: file?.isOpen === true };
  } finally {
    await pools.close().finally(() => file?.close());
  }
}

export async function evaluate(options: EvaluateOptions, observers?: Observers): Promise<Report> {
  const { report, stop } = await playRun(options, observers);
  if (stop) throw stop.reason;
  return report;
}
