import type { Command } from "@commander-js/extra-typings";
import { checkSettings } from "../run/checked-settings.js";
import { writeSplit } from "../run/split.js";
import { pluralize, printable } from "../system/text.js";
import * as flags from "./flags.js";
import type { Io } from "./io.js";

export function define(program: Command, io: Io): void {
  flags
    .listCommand(program, "split")
    .description("split a list into words to train on and secrets to test on")
    .argument("<list>", "english, common, everyday, a path, or - for standard input")
    .requiredOption(
      "--holdout <share>",
      "the share of the words to test on, such as 0.1",
      flags.number,
    )
    .addOption(flags.holdoutByFlag())
    .addOption(flags.seedFlag())
    .optionsGroup("Saving:")
    .requiredOption("--train <file>", "where to write the known words")
    .requiredOption("--test <file>", "where to write the secrets")
    .option("--force", "overwrite those files if they exist")
    .action(async (words, { train, test, force, ...options }) => {
      const settings = checkSettings({ ...options, words, onNote: io.note });
      const { known, secrets, command } = await writeSplit(settings, { train, test, force });
      const lines = [
        `Wrote ${pluralize(known.size, "known word")} to ${train}, and ${pluralize(secrets.size, "secret")} to ${test}.`,
        `Train on ${train} alone. To score your solver, add it beside ngram in:`,
        `  ${command}`,
      ];
      io.printLines(lines.map(printable));
    });
}
