import type { Command } from "@commander-js/extra-typings";
import { DEFAULT_STRATEGIES } from "../plugin/built-ins.js";
import { REPORT_FORMATS } from "../report/formats.js";
import { shellLine } from "../results/commands.js";
import { evaluate } from "../run/evaluate.js";
import type { EvaluateOptions } from "../run/options.js";
import type { Observers, Standing } from "../run/run.js";
import { failureOf } from "../system/errors.js";
import { duration, formatPercent } from "../system/text.js";
import * as flags from "./flags.js";
import { catchInterrupts } from "./interrupt.js";
import { note, tell } from "./output.js";
import { withProgressBar } from "./progress.js";
import { printReport } from "./reporting.js";

function resumeCommand(): string {
  const [command, ...rest] = process.argv
    .slice(2)
    .filter((word) => word !== "--force" && word !== "--resume");
  const end = rest.includes("--") ? rest.indexOf("--") : rest.length;
  return shellLine(["hangman", command, ...rest.toSpliced(end, 0, "--resume")]);
}

function describe({ strategy, turn, winRate, secondsLeft }: Standing): string {
  return [
    winRate !== undefined && `won ${formatPercent(winRate)}`,
    secondsLeft !== undefined && `${duration(secondsLeft)} left`,
    turn[1] > 1 ? `${turn.join("/")} ${strategy}` : strategy,
  ]
    .filter(Boolean)
    .join("  ");
}

function tellHowToGoOn(event: string, { out }: EvaluateOptions): void {
  if (out === undefined) {
    tell(`${event} With --out <file>, a run can be resumed.`);
  } else {
    tell(`${event} The games that ended in their turn are saved. To go on:`);
    tell(`  ${resumeCommand()}`);
  }
}

async function bench(
  options: EvaluateOptions,
  onRecord?: Observers["onRecord"],
): ReturnType<typeof evaluate> {
  const signal = catchInterrupts();
  try {
    return await withProgressBar((show) => {
      const onStanding =
        show && ((now: Standing): void => show(now.done, now.total, describe(now)));
      return evaluate({ ...options, signal, onNote: note }, { onRecord, onStanding });
    });
  } catch (thrown) {
    if (signal.aborted) tellHowToGoOn("Interrupted.", options);
    else if (failureOf(thrown).code === "UNAVAILABLE")
      tellHowToGoOn("Stopped, with nothing forfeited.", options);
    throw thrown;
  }
}

function warnOfReportName(out = ""): void {
  const format = /\.(html|csv)$/i.exec(out)?.[1].toLowerCase();
  if (format === undefined) return;
  note(
    `--out saves the games as JSON Lines, whatever the file is called. For a report, use: --format ${format} > report.${format}`,
  );
}

export function define(program: Command): void {
  flags
    .listCommand(program, "bench")
    .description("play strategies on the same words and rank them")
    .argument("[strategy...]", "built-in names, paths, or exec:<command line>", [
      ...DEFAULT_STRATEGIES,
    ])
    .addOption(flags.wordsFlag())
    .addOption(flags.knownFlag())
    .addOption(flags.holdoutFlag())
    .addOption(flags.lengthFlag())
    .option("--games <n>", "play a seeded sample of the secrets", flags.number)
    .option("--trials <n>", "games per word, unless deterministic (default: 1)", flags.number)
    .addOption(flags.livesFlag())
    .addOption(flags.seedFlag())
    .addOption(flags.threadsFlag())
    .option(
      "--concurrency <n>",
      "positions that a strategy is asked about at once (default: its own, or one a thread)",
      flags.number,
    )
    .addOption(flags.wordGuessesFlag())
    .addOption(flags.timeoutFlag())
    .addOption(flags.startTimeoutFlag())
    .addOption(flags.memoryFlag())
    .addOption(flags.formatFlag(REPORT_FORMATS))
    .addOption(flags.perGameFlag())
    .addOption(flags.detailsFlag())
    .addOption(flags.baselineFlag())
    .addOption(flags.failIfWorseFlag())
    .optionsGroup("Saving:")
    .option("--out <file>", "save every game as it ends")
    .option("--resume", "play only the games that --out lacks")
    .option("--force", "overwrite --out if it exists")
    .option("--shard <i/n>", "play the i-th of n parts of the secrets")
    .action((strategies, { format, perGame, details, failIfWorse, ...options }) => {
      warnOfReportName(options.out);
      return printReport(
        { format, perGame, details, failIfWorse, baseline: options.baseline },
        (baseline, onRecord) => bench({ ...options, strategies, baseline }, onRecord),
      );
    });
}
