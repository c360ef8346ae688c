import type { Command } from "@commander-js/extra-typings";
import { looksLikeStrategy } from "../plugin/source.js";
import { compareRuns } from "../saved/compare.js";
import { HangmanError } from "../system/errors.js";
import { expandPatterns } from "../system/paths.js";
import { shellLine } from "../system/shell.js";
import { quote } from "../system/text.js";
import { checkReading } from "../words/read-options.js";
import * as flags from "./flags.js";
import type { Io } from "./io.js";
import { printReport } from "./reporting.js";

function refuseStrategies(paths: readonly string[]): void {
  const strategy = paths.find(looksLikeStrategy);
  if (strategy === undefined) return;
  throw new HangmanError(
    "BAD_RUN_FILE",
    `compare reads saved runs, and ${quote(strategy)} is a strategy. To play strategies, use: ${shellLine(["hangman", "bench", ...paths])}`,
  );
}

export function define(program: Command, io: Io): void {
  const command = flags
    .listFileCommand(program, "compare")
    .optionsGroup("Options:")
    .addOption(flags.weightsFlag())
    .addOption(flags.weightColumnFlag());
  flags
    .withReportFlags(command)
    .description("print one report on one or more saved runs")
    .argument("<run...>", "files saved by bench --out: shards of one run, or different runs")
    .action((patterns, options) => {
      const paths = expandPatterns(patterns);
      refuseStrategies(paths);
      return printReport(io, options, (baseline, onRecord) =>
        compareRuns(paths, onRecord, baseline, { ...options, reading: checkReading(options) }),
      );
    });
}
