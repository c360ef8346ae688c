import type { Command } from "@commander-js/extra-typings";
import { checkAll } from "../check/check.js";
import {
  CHECK_FORMATS,
  type CheckedStrategy,
  describeCheck,
  formatChecks,
} from "../check/formats.js";
import { dropJunkFiles, shownSpec } from "../plugin/source.js";
import { expandPatterns } from "../system/paths.js";
import * as flags from "./flags.js";
import type { Io } from "./io.js";

export function define(program: Command, io: Io): void {
  const command = flags
    .listCommand(program, "check")
    .description("test that a strategy starts, guesses legally and plays repeatably")
    .argument("<strategy...>", "built-in names, paths, or exec:<command line>")
    .addOption(flags.wordsFlag())
    .addOption(flags.livesFlag())
    .addOption(flags.seedFlag())
    .addOption(flags.formatFlag(CHECK_FORMATS))
    .addOption(flags.outputFlag());
  flags
    .withStrategyFlags(command)
    .action(async (typed, { format = "table", output, ...options }) => {
      const specs = dropJunkFiles(expandPatterns(typed));
      const results: CheckedStrategy[] = [];
      for await (const result of checkAll(specs, { ...options, ...io.listeners() })) {
        if (!result.ok) io.exitCode = 1;
        const spec = shownSpec(specs[results.length]);
        results.push({ ...result, spec });
        // Among several, names may clash, but what was typed does not.
        const heading = specs.length > 1 ? spec : result.strategy;
        if (format === "table") io.printLines(describeCheck(heading, result, io.wantsColor));
      }
      if (format !== "table") io.print(formatChecks(results, format));
    });
}
