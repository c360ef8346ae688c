import type { Command } from "@commander-js/extra-typings";
import type { Entry } from "../page/data.js";
import { makePage } from "../page/make.js";
import { STYLES } from "../play/lines/styles.js";
import { BANDS } from "../rate/rating.js";
import { checkSettings } from "../run/checked-settings.js";
import { pluralize, quote } from "../system/text.js";
import * as flags from "./flags.js";
import { OWN_LISTS } from "./help.js";
import type { Io } from "./io.js";

/** Clues are found without a flag, so the author is shown one before handing them out. */
function describeContents(entries: readonly Entry[]): string {
  const words = pluralize(entries.length, "word");
  const clues = entries.flatMap(([, ...details]) => details.flatMap(({ clue }) => clue ?? []));
  if (clues.length === 0) return words;
  return `${words} and ${pluralize(clues.length, "clue")}, starting with ${quote(clues[0])}`;
}

export function define(program: Command, io: Io): void {
  const { lives } = STYLES.classic;
  flags
    .listCommand(program, "page")
    .description("write the game as one web page, which needs no server and no network")
    .requiredOption("--output <file>", "the HTML file to write")
    .option("--title <text>", "the page's heading (default: Hangman)")
    .option("--no-art", "show the lives, and no gallows")
    .option("--words <list>", "the list that the words come from (default: everyday)")
    .addOption(flags.wordFlag("a word to play before those of the list; repeat the flag for more"))
    .addOption(flags.categoryFlag())
    .addOption(
      new flags.commander.Option(
        "--difficulty <band>",
        "only words that are this hard for a solver, for which long words are easy",
      ).choices(BANDS),
    )
    .addOption(flags.lengthFlag())
    .addOption(flags.livesFlag(lives))
    .addOption(flags.seedFlag("a new one for each player"))
    .optionsGroup(OWN_LISTS)
    .addOption(flags.clueFlag())
    .option(
      "--known <list>",
      "more words for hints to know (default: english, for an English list)",
    )
    .action(async ({ output, title, art, word = [], category, difficulty, clue, ...options }) => {
      const settings = checkSettings({ words: "everyday", lives, ...options, onNote: io.note });
      const { html, entries } = await makePage({
        ...settings,
        reading: { ...settings.reading, details: { clue } },
        title: title?.trim() || "Hangman",
        given: word,
        category,
        difficulty,
        showsArt: art,
        isSeeded: options.seed !== undefined,
      });
      io.print(html);
      io.outputFile?.commit();
      io.tell(`Wrote ${output}, with ${describeContents(entries)}. Open it in any web browser.`);
    });
}
