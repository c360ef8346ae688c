import type { Command } from "@commander-js/extra-typings";
import { checkPuzzle } from "../embed/puzzle.js";
import { MAX_LIVES } from "../game/rules.js";
import { type Solution, solvePuzzle } from "../play/solution.js";
import { readPattern } from "../play/typed-pattern.js";
import { WrittenForms } from "../play/written-forms.js";
import { bar, columns, wrap } from "../report/terminal.js";
import { checkSettings } from "../run/checked-settings.js";
import { formatNumber, formatPercent, pluralize, printable } from "../system/text.js";
import { loadLists } from "../words/lists.js";
import { normalize } from "../words/spelling.js";
import * as flags from "./flags.js";
import type { Io } from "./io.js";

const LETTERS_SHOWN = 10;
const CANDIDATES_SHOWN = 200;
const HEADINGS = { words: "Share", weight: "Weight", estimate: "Chance" };

function candidateList(words: readonly string[], most: number): string[] {
  const rest =
    words.length > most
      ? [`… and ${formatNumber(words.length - most)} more, which --all shows.`]
      : [];
  return words.length === 0
    ? []
    : ["", ...wrap(printable(words.slice(0, most).join(", "))), ...rest];
}

function table({ words, letters, basis }: Solution, pattern: string, showsAll?: boolean): string[] {
  const rows = letters
    .slice(0, showsAll ? undefined : LETTERS_SHOWN)
    .map(({ letter, share }) => [letter, formatPercent(share), bar(share, 30)]);
  return [
    words.length > 0
      ? `${pluralize(words.length, "candidate")} for ${pattern}`
      : `No known word fits ${pattern}, so letters are ranked by spelling and similar words.`,
    "",
    ...columns([["Letter", HEADINGS[basis], ""], ...rows], "lrl"),
    ...candidateList(words, showsAll ? words.length : CANDIDATES_SHOWN),
  ];
}

export function define(program: Command, io: Io): void {
  flags
    .listCommand(program, "solve")
    .description("suggest the best letters to guess next in a puzzle")
    .argument("<pattern>", "the word so far, with _ or . or ? or * for each blank")
    .option("--missed <letters>", "the letters that are not in the word")
    .option("--all", "show every letter, and every word that fits")
    .addOption(flags.wordsFlag())
    .addOption(flags.knownFlag())
    .addOption(flags.weightsFlag())
    .addOption(flags.weightColumnFlag())
    .addOption(flags.formatFlag(["table", "json"]))
    .action(async (typed, { missed = "", all, format, words, known = words, ...options }) => {
      const settings = checkSettings({ ...options, words: known });
      const { reading } = settings;
      const position = { pattern: readPattern(typed, reading), missed: normalize(missed, reading) };
      const puzzle = checkPuzzle(position, MAX_LIVES);
      const lists = await loadLists(settings, io.note);
      const forms = new WrittenForms(lists.source, reading);
      const found = solvePuzzle(puzzle, lists, reading);
      const written = found.words.map((word) => forms.word(word));
      if (format === "json") {
        const { letters } = found;
        const result = { schemaVersion: 1, candidates: written.length, letters, words: written };
        io.printLines([JSON.stringify(result, null, 2)]);
        return;
      }
      const letters = found.letters.map(({ letter, share }) => ({
        letter: forms.pattern(letter),
        share,
      }));
      io.printLines(
        table({ ...found, words: written, letters }, printable(forms.pattern(puzzle.pattern)), all),
      );
    });
}
