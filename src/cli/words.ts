import type { Command } from "@commander-js/extra-typings";
import { columns } from "../report/terminal.js";
import { pluralize } from "../system/text.js";
import { BUNDLED_LISTS } from "../words/bundled.js";
import { loadList } from "../words/load.js";
import { checkReading } from "../words/read-options.js";
import { listCommand, outputFlag } from "./flags.js";
import type { Io } from "./io.js";

async function describeBundled(): Promise<string[]> {
  const rows = [...BUNDLED_LISTS].map(async ([name, about]) => [
    name,
    pluralize((await loadList(name)).content.size, "word"),
    about,
  ]);
  return columns(await Promise.all(rows), "lrl");
}

export function define(program: Command, io: Io): void {
  listCommand(program, "words")
    .description("print the words that are read from a list, or else show the bundled lists")
    .argument("[list]", "english, common, everyday, a path, or - for standard input")
    .addOption(outputFlag())
    .action(async (list, options) => {
      io.printLines(
        list === undefined
          ? await describeBundled()
          : (await loadList(list, checkReading(options), io.note)).content.words,
      );
    });
}
