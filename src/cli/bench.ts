import type { Command } from "@commander-js/extra-typings";
import { DEFAULT_STRATEGIES } from "../plugin/built-ins.js";
import { shownSpec } from "../plugin/source.js";
import type { Report } from "../results/report.js";
import { playRun, type RunEnding } from "../run/evaluate.js";
import type { StrategyProgress } from "../run/play-strategies.js";
import type { EvaluateOptions } from "../run/user-options.js";
import { failureOf, HangmanError } from "../system/errors.js";
import { expandPatterns } from "../system/paths.js";
import { shellLine } from "../system/shell.js";
import { formatDuration, formatPercent } from "../system/text.js";
import * as flags from "./flags.js";
import { Interrupted, type Io } from "./io.js";
import { withProgressBar } from "./progress.js";
import { printReport, type ReportFlags } from "./reporting.js";

function resumeCommand(args: readonly string[]): string {
  const [command, ...rest] = args.filter((word) => word !== "--force" && word !== "--resume");
  const end = rest.includes("--") ? rest.indexOf("--") : rest.length;
  return shellLine(["hangman", command, ...rest.toSpliced(end, 0, "--resume")]);
}

function describe({ strategy, turn, winRate, secondsLeft }: StrategyProgress): string {
  return [
    winRate !== undefined && `won ${formatPercent(winRate)}`,
    secondsLeft !== undefined && `${formatDuration(secondsLeft)} left`,
    turn[1] > 1 ? `${turn.join("/")} ${strategy}` : strategy,
  ]
    .filter(Boolean)
    .join("  ");
}

function howToGoOn({ out }: EvaluateOptions, isSaved: boolean, args: readonly string[]): string {
  if (out === undefined) return "With --out <file>, a run can be resumed.";
  if (!isSaved) return "No game had ended, so nothing was saved.";
  const shown = args.map(shownSpec);
  const isWhole = shown.every((word, at) => word === args[at]);
  const lead = isWhole ? "To go on" : "To go on, put back what … hides of the address";
  return `Every game that ended is saved. ${lead}:\n  ${resumeCommand(shown)}`;
}

/** The strategies that began and could not finish, or that were edited before they began. */
function unfinishedIn({ results, leftOut }: Report): string[] {
  const stopped = results.filter(
    ({ status, failure }) => status === "partial" || failure?.code === "STRATEGY_CHANGED",
  );
  return [...stopped.map(({ strategy }) => strategy), ...leftOut];
}

async function bench(
  io: Io,
  args: readonly string[],
  options: EvaluateOptions,
  output: ReportFlags,
): Promise<void> {
  let ending: RunEnding | undefined;
  await printReport(io, output, async (baseline, onRecord) => {
    ending = await withProgressBar(io, (show) => {
      const onStrategyProgress =
        show && ((now: StrategyProgress): void => show(now.done, now.total, describe(now)));
      return playRun({ ...options, baseline, ...io.listeners() }, { onRecord, onStrategyProgress });
    });
    const { report, stop, isSaved } = ending;
    // A stopped run prints no report if its games are safe in the file, or if it has none.
    const isSafe = isSaved && stop && failureOf(stop.reason).code !== "WRITE_FAILED";
    if (!stop || (!isSafe && report.results.length > 0)) return report;
    if (!isSafe) report.notes.forEach(io.note);
    return undefined;
  });
  const { report, stop, isSaved } = ending as RunEnding;
  const isInterrupted = stop?.reason instanceof Interrupted;
  if (isInterrupted || failureOf(stop?.reason).code === "UNAVAILABLE") {
    const event = isInterrupted
      ? "Interrupted."
      : "Stopped by an error, which does not count against any strategy.";
    `${event} ${howToGoOn(options, isSaved, args)}`.split("\n").forEach(io.tell);
  }
  if (stop) throw stop.reason;
  const unfinished = unfinishedIn(report).join(", ");
  if (unfinished)
    throw new HangmanError(
      "UNAVAILABLE",
      `The run is not complete, as ${unfinished} stopped early. The report says why.`,
    );
}

function warnOfReportName(io: Io, out = ""): void {
  const format = /\.(html|csv)$/i.exec(out)?.[1].toLowerCase();
  if (format === undefined) return;
  io.note(
    `--out saves the games as JSON Lines, whatever the file is called. For a report, use: --format ${format} --output report.${format}`,
  );
}

export function define(program: Command, io: Io, args: readonly string[]): void {
  const command = flags
    .listCommand(program, "bench")
    .description("play strategies on the same words and rank them")
    .argument("[strategy...]", "built-in names, paths, or exec:<command line>", [
      ...DEFAULT_STRATEGIES,
    ])
    .addOption(flags.wordsFlag())
    .addOption(flags.knownFlag())
    .addOption(flags.holdoutFlag())
    .addOption(flags.holdoutByFlag())
    .addOption(flags.weightsFlag())
    .addOption(flags.weightColumnFlag())
    .addOption(flags.lengthFlag())
    .option("--games <n>", "play only this many secrets, chosen by --seed", flags.number)
    .option(
      "--trials <n>",
      "games per word, for strategies that are not deterministic (default: 1)",
      flags.number,
    )
    .addOption(flags.livesFlag())
    .addOption(flags.seedFlag())
    .addOption(flags.threadsFlag())
    .option(
      "--concurrency <n>",
      "guesses to ask a strategy for at once (default: the strategy's own setting, or one per thread)",
      flags.number,
    );
  flags
    .withReportFlags(flags.withStrategyFlags(command))
    .optionsGroup("Saving:")
    .option("--out <file>", "save every game as it ends")
    .option("--resume", "play only the games that are not yet saved in --out")
    .option("--force", "overwrite --out if it exists")
    .option("--shard <i/n>", "split the secrets into n parts, and play part i")
    .action((strategies, { format, output, perGame, details, failIfWorse, ...options }) => {
      warnOfReportName(io, options.out);
      const report = { format, perGame, details, failIfWorse, baseline: options.baseline };
      return bench(io, args, { ...options, strategies: expandPatterns(strategies) }, report);
    });
}
