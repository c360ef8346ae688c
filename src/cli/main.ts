#!/usr/bin/env node
import type { Command } from "@commander-js/extra-typings";
import { builtFile, loadNow } from "../system/package.js";
import { commander } from "./flags.js";
import { arrangeHelp } from "./help.js";
import { endQuietlyOnClosedPipe, reportFailure } from "./output.js";

const COMMANDS = [
  "bench",
  "compare",
  "review",
  "play",
  "watch",
  "check",
  "solve",
  "rate",
  "words",
  "strategies",
];

async function run(): Promise<void> {
  const { version, description } = loadNow("hangman-arena/package.json");
  const program = new commander.Command("hangman")
    .description(description)
    .version(version)
    .exitOverride();
  program.showHelpAfterError("Add --help to see the usage.");
  // Only the command that was asked for is loaded; help and typos need them all.
  const typed = process.argv[2];
  for (const name of COMMANDS.includes(typed)
    ? [typed]
    : ["-V", "--version"].includes(typed)
      ? []
      : COMMANDS) {
    const { define }: { define(program: Command): void } = loadNow(builtFile(`src/cli/${name}`));
    define(program);
  }
  [program, ...program.commands].forEach(arrangeHelp);
  await program.parseAsync(typed === undefined ? [...process.argv, "--help"] : process.argv);
}

endQuietlyOnClosedPipe();
await run().catch(reportFailure);
