import type { Command } from "@commander-js/extra-typings";
import { DEFAULT_STRATEGIES } from "../plugin/built-ins.js";
import { REPORT_FORMATS } from "../report/formats.js";
import { shellLine } from "../results/commands.js";
import { evaluate } from "../run/evaluate.js";
import type { RecordListener } from "../run/scoresheet.js";
import type { EvaluateOptions } from "../run/settings.js";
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

async function bench(
  options: EvaluateOptions,
  onRecord?: RecordListener,
): ReturnType<typeof evaluate> {
  const signal = catchInterrupts();
  try {
    return await withProgressBar((show) =>
      evaluate(
        {
          ...options,
          signal,
          onNote: note,
          onProgress: ({ done, total, strategy }) => show?.(done, total, strategy),
        },
        onRecord,
      ),
    );
  } catch (thrown) {
    if (signal.aborted && options.out === undefined)
      tell("Interrupted. With --out <file>, a run can be resumed.");
    if (signal.aborted && options.out !== undefined) {
      tell("Interrupted. The finished games are saved. To go on:");
      tell(`  ${resumeCommand()}`);
    }
    throw thrown;
  }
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
    .addOption(flags.timeoutFlag())
    .addOption(flags.memoryFlag())
    .addOption(flags.formatFlag(REPORT_FORMATS))
    .addOption(flags.perGameFlag())
    .optionsGroup("Saving:")
    .option("--out <file>", "save every game as it ends")
    .option("--resume", "play only the games that --out lacks")
    .option("--force", "overwrite --out if it exists")
    .option("--shard <i/n>", "play the i-th of n parts of the secrets")
    .action((strategies, options) =>
      printReport(options, (onRecord) => bench({ ...options, strategies }, onRecord)),
    );
}
