import type { Command } from "@commander-js/extra-typings";
import { viewIn } from "../embed/puzzle.js";
import { LetterRanker } from "../play/letter-ranker.js";
import { parsePuzzle } from "../play/puzzle.js";
import { WrittenForms } from "../play/written-forms.js";
import { bar, columns, wrap } from "../report/terminal.js";
import { formatNumber, formatPercent, pluralize, printable } from "../system/text.js";
import { packLists } from "../words/lists.js";
import { loadList } from "../words/load.js";
import { checkReading } from "../words/read-options.js";
import * as flags from "./flags.js";
import type { Io } from "./io.js";

const LETTERS_SHOWN = 10;
const CANDIDATES_SHOWN = 200;

function letterTable(letters: ReturnType<LetterRanker["rank"]>, heading: string): string[] {
  const rows = letters.map(({ letter, chance }) => [
    letter,
    formatPercent(chance),
    bar(chance, 30),
  ]);
  return columns([["Letter", heading, ""], ...rows], "lrl");
}

function candidateList(words: readonly string[], most: number): string[] {
  const rest =
    words.length > most
      ? [`… and ${formatNumber(words.length - most)} more, which --all shows.`]
      : [];
  return words.length === 0
    ? []
    : ["", ...wrap(printable(words.slice(0, most).join(", "))), ...rest];
}

export function define(program: Command, io: Io): void {
  flags
    .listCommand(program, "solve")
    .description("suggest the best letters to guess next in a puzzle")
    .argument("<pattern>", "the word so far, with _ or . or ? for each blank")
    .option("--missed <letters>", "the letters that are not in the word")
    .option("--all", "show every letter, and every word that fits")
    .addOption(flags.wordsFlag())
    .addOption(flags.knownFlag())
    .action(async (pattern, { missed = "", all, words, known = words, ...options }) => {
      const reading = checkReading(options);
      const puzzle = parsePuzzle(pattern, missed, reading);
      const list = await loadList(known, reading, io.note);
      const writtenForms = new WrittenForms(list, reading);
      const { index } = packLists({ secrets: list.content, known: list.content }, reading);
      const view = viewIn(index, puzzle);
      const candidates = Array.from(view.candidates, (word) => writtenForms.word(word));
      const letters = new LetterRanker(index)
        .rank(view)
        .slice(0, all ? undefined : LETTERS_SHOWN)
        .map(({ letter, chance }) => ({ letter: writtenForms.pattern(letter), chance }));
      const shown = printable(writtenForms.pattern(puzzle.pattern));
      const isKnown = candidates.length > 0;
      io.printLines([
        isKnown
          ? `${pluralize(candidates.length, "candidate")} for ${shown}`
          : `No known word fits ${shown}, so letters are ranked by spelling and similar words.`,
        "",
        ...letterTable(letters, isKnown ? "Share" : "Chance"),
        ...candidateList(candidates, all ? candidates.length : CANDIDATES_SHOWN),
      ]);
    });
}
