import type { Command } from "@commander-js/extra-typings";
import { writeStarter } from "../plugin/starter.js";
import { shellLine } from "../system/shell.js";
import { printable } from "../system/text.js";
import type { Io } from "./io.js";

export function define(program: Command, io: Io): void {
  program
    .command("init")
    .description("write a working strategy to start from")
    .argument("<file>", "a new file whose name ends in .py, .ts, .js or .java")
    .action((file) => {
      const spec = writeStarter(file);
      const lines = [
        `Wrote ${file}. Test it, and then rank it against two built-in strategies:`,
        `  ${shellLine(["hangman", "check", spec])}`,
        `  ${shellLine(["hangman", "bench", spec, "frequency", "pattern", "--games", "1000"])}`,
      ];
      io.printLines(lines.map(printable));
    });
}
