import { statSync } from "node:fs";
import type { Command } from "@commander-js/extra-typings";
import { wordsOf } from "../embed/word-list.js";
import { DEFAULTS } from "../game/rules.js";
import { CAVEAT, RATING_FORMATS, type RatedList } from "../rate/formats.js";
import { progressReporter } from "../rate/progress.js";
import { Rater } from "../rate/rater.js";
import { THRESHOLDS } from "../rate/rating.js";
import { checkReference } from "../rate/reference.js";
import { checkSettings, type Settings } from "../run/checked-settings.js";
import { badOption } from "../system/errors.js";
import { quote } from "../system/text.js";
import { BUNDLED_LISTS } from "../words/bundled.js";
import { type ListSource, labelledNotes, loadList, type WordList } from "../words/load.js";
import * as flags from "./flags.js";
import type { Io } from "./io.js";
import { withProgressBar } from "./progress.js";

const PHRASES =
  "A phrase is rated by the average of its words. It may be easier when it is played as a whole.";

async function rateList(io: Io, list: WordList, settings: Settings): Promise<RatedList> {
  const { known, reading, lives, seed, threads } = settings;
  const { name } = list;
  const { words } = list.content;
  const referenceName = known ?? DEFAULTS.words;
  const reference =
    referenceName === name ? list : await loadList(referenceName, known ? reading : {}, io.note);
  const hasPhrases = words.some((entry) => wordsOf(entry).length > 1);
  const warnings = [
    ...checkReference(words, reference, settings),
    ...(hasPhrases ? [PHRASES] : []),
  ];
  for (const text of warnings) io.note(text);
  const signal = io.environment.catchInterrupts();
  const rater = await Rater.start(words, reference.content.words, { lives, seed, threads, signal });
  const ratings = await withProgressBar(io, (show) =>
    rater.rate(words, progressReporter(show, io.tell)),
  ).finally(() => rater.close());
  return {
    schemaVersion: 1,
    settings: { list: name, known: reference.name, lives, seed, thresholds: THRESHOLDS },
    words: ratings.map((rating, at) => ({ word: list.spellings[at] ?? words[at], ...rating })),
    notes: [...[...new Set([list, reference])].flatMap(labelledNotes), ...warnings, CAVEAT],
  };
}

const isList = (name: string): boolean =>
  name === "-" ||
  BUNDLED_LISTS.has(name) ||
  statSync(name, { throwIfNoEntry: false })?.isDirectory() === false ||
  /[./\\]/.test(name);

/** A name that looks like a path is never a word, so that a mistyped one is reported. */
function listOrWords(names: readonly string[]): ListSource {
  if (names.length === 1 && isList(names[0])) return names[0];
  const file = names.find((name) => isList(name) && !BUNDLED_LISTS.has(name));
  if (file === undefined) return names;
  throw badOption(
    `rate takes one list or some words, and ${quote(file)} names a list. Rate it by itself.`,
  );
}

export function define(program: Command, io: Io): void {
  flags
    .listCommand(program, "rate")
    .description("rate each word's difficulty for a solver")
    .argument(
      "<list...>",
      "english, common, everyday, a path, - for standard input, or the words themselves",
    )
    .addOption(flags.knownFlag(`${DEFAULTS.words}, and always the list itself`))
    .addOption(flags.livesFlag())
    .addOption(flags.seedFlag())
    .addOption(flags.threadsFlag())
    .addOption(flags.formatFlag(["table", "csv", "json"]))
    .addOption(flags.outputFlag())
    .action(async (names, { format = "table", ...options }) => {
      const settings = checkSettings(options);
      const reading = { ...settings.reading, keepsColumns: format === "csv" };
      const list = await loadList(listOrWords(names), reading, io.note);
      io.print(RATING_FORMATS[format](await rateList(io, list, settings), list.columns));
      if (format === "csv") io.note(CAVEAT);
    });
}
