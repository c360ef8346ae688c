import type { Command } from "@commander-js/extra-typings";
import { render as renderJson } from "../report/json.js";
import { colorsIf } from "../report/terminal.js";
import { reviewRun } from "../review/review.js";
import { reviewTable } from "../review/table.js";
import { expandPatterns } from "../system/paths.js";
import * as flags from "./flags.js";
import type { Io } from "./io.js";

export function define(program: Command, io: Io): void {
  program
    .command("review")
    .description("find the guesses that lost games in a saved run")
    .argument("<run...>", "a file saved by bench --out, or the shards of one run")
    .addOption(flags.knownFlag("the list that the run used"))
    .addOption(flags.formatFlag(["table", "json"]))
    .addOption(flags.outputFlag())
    .action(async (paths, { known, format }) => {
      const review = await reviewRun(expandPatterns(paths), known);
      io.print(
        format === "json" ? renderJson(review) : reviewTable(review, colorsIf(io.wantsColor)),
      );
    });
}
