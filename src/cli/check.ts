import type { Command } from "@commander-js/extra-typings";
import { type CheckResult, checkAll } from "../check/check.js";
import { colorsIf, wrap } from "../report/terminal.js";
import { printable } from "../system/text.js";
import * as flags from "./flags.js";
import { catchInterrupts } from "./interrupt.js";
import { note, printLines, wantsColor } from "./output.js";

function describe(heading: string, { ok, checks }: CheckResult): string[] {
  const { bold, green, red } = colorsIf(wantsColor());
  const lines = checks.flatMap((check) => {
    const label = `  ${check.ok ? "ok  " : "FAIL"}  ${check.name.padEnd(23)}`;
    return wrap(printable(check.detail), label).map(check.ok ? String : red);
  });
  return [
    `${bold(printable(heading))}: ${ok ? green("keeps the contract") : red("breaks the contract")}`,
    ...lines,
  ];
}

export function define(program: Command): void {
  flags
    .listCommand(program, "check")
    .description("say whether a strategy keeps the contract")
    .argument("<strategy...>", "built-in names, paths, or exec:<command line>")
    .addOption(flags.wordsFlag())
    .addOption(flags.livesFlag())
    .addOption(flags.seedFlag())
    .addOption(flags.wordGuessesFlag())
    .addOption(flags.timeoutFlag())
    .addOption(flags.startTimeoutFlag())
    .addOption(flags.memoryFlag())
    .action(async (strategies, options) => {
      const unreported = [...strategies];
      for await (const result of checkAll(strategies, {
        ...options,
        signal: catchInterrupts(),
        onNote: note,
      })) {
        if (!result.ok) process.exitCode = 1;
        // Among several, names may clash, but what was typed does not.
        const heading = strategies.length > 1 ? unreported.shift() : undefined;
        printLines(describe(heading ?? result.strategy, result));
      }
    });
}
