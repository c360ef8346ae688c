import type { Command } from "@commander-js/extra-typings";
import { makePage } from "../page/make.js";
import { STYLES } from "../play/lines/styles.js";
import { BANDS } from "../rate/rating.js";
import { checkSettings } from "../run/checked-settings.js";
import { pluralize } from "../system/text.js";
import * as flags from "./flags.js";
import { OWN_LISTS } from "./help.js";
import type { Io } from "./io.js";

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
    .addOption(flags.knownFlag("--words; for an English list, hints also use english"))
    .action(async ({ output, title, art, word = [], category, difficulty, clue, ...options }) => {
      const settings = checkSettings({ words: "everyday", lives, ...options, onNote: io.note });
      const { html, words } = await makePage({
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
      io.tell(`Wrote ${output}, with ${pluralize(words, "word")}. Open it in any web browser.`);
    });
}
