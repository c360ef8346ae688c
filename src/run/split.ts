// Writes the two parts of a holdout to files, from which a run can play the same games.

import { statSync } from "node:fs";
import { DEFAULTS } from "../game/rules.js";
import { flag } from "../results/commands.js";
import { badPath, writableTarget } from "../saved/output-path.js";
import { badOption, fileProblem, HangmanError } from "../system/errors.js";
import { replaceFiles } from "../system/file-drafts.js";
import { isSameFile } from "../system/paths.js";
import { shellLine } from "../system/shell.js";
import { quote } from "../system/text.js";
import { BUNDLED_LISTS } from "../words/bundled.js";
import { filesOfList } from "../words/list-files.js";
import { type Lists, loadLists } from "../words/lists.js";
import { loadList } from "../words/load.js";
import type { Reading } from "../words/read-options.js";
import type { WordText } from "../words/word-text.js";
import type { Settings } from "./checked-settings.js";

export interface SplitFiles {
  readonly train: string;
  readonly test: string;
  /** Whether they may be overwritten. */
  readonly force?: boolean;
}

export interface Split extends Lists {
  /** The `bench` command that plays the two files. */
  readonly command: string;
}

interface WrittenList {
  readonly path: string;
  readonly content: WordText;
}

/** The flags that may be needed to read a written list as it was meant, with the fewest first. */
const READINGS: readonly Reading[] = [
  {},
  { listFormat: "lines" },
  { encoding: "utf-8" },
  { listFormat: "lines", encoding: "utf-8" },
];

function isInput(path: string, list: Settings["words"]): boolean {
  return typeof list === "string" && filesOfList(list).some((file) => isSameFile(path, file));
}

/** Checks, changing nothing, that a file may be written. Returns where it will be, past any links. */
function checkOutput(path: string, list: Settings["words"], force?: boolean): string {
  const refuse = (problem: string): HangmanError =>
    badPath(path, `${problem}. Choose another path.`);
  if (path === "-" || path === "") throw refuse("that is not the name of a file");
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (/[\\/]$/.test(path) || stats?.isFile() === false)
      throw refuse("it is not an ordinary file");
    if (stats && isInput(path, list)) throw refuse("it is the list that is being split");
    if (stats && !force) throw badPath(path, "it already exists. Use --force to overwrite it.");
    return writableTarget(path);
  } catch (thrown) {
    throw thrown instanceof HangmanError ? thrown : refuse(fileProblem(thrown));
  }
}

const textFor = (path: string, { words, text }: WordText): string =>
  /\.json$/i.test(path) ? `${JSON.stringify(words, null, 2)}\n` : text;

/** The first word that is not read back as it was written, if there is one. */
async function firstMisread(
  lists: readonly WrittenList[],
  reading: Reading,
): Promise<string | undefined> {
  for (const { path, content } of lists) {
    const read = await loadList(path, reading).catch((thrown) => {
      if (!(thrown instanceof HangmanError)) throw thrown;
    });
    if (read?.content.text === content.text) continue;
    return content.words.find((word, at) => word !== read?.content.words[at]) ?? content.words[0];
  }
  return undefined;
}

/** The reader takes some lines for headings, counts or comments, so this tries it on the drafts. */
async function findReading(
  lists: readonly WrittenList[],
  { locale, foldAccents }: Reading,
): Promise<Reading> {
  let misread: string | undefined;
  for (const flags of READINGS) {
    const reading = { ...flags, locale, foldAccents };
    misread = await firstMisread(lists, reading);
    if (misread === undefined) return reading;
  }
  throw new HangmanError(
    "BAD_LIST",
    `${quote(misread ?? "")} would not be read back as the same word, so no file was written. ` +
      "Give both files names that end in .json, or leave out such entries with --match.",
  );
}

function benchCommand({ train, test }: SplitFiles, reading: Reading, seed: number): string {
  const asList = (path: string): string => (BUNDLED_LISTS.has(path) ? `./${path}` : path);
  return shellLine([
    ...["hangman", "bench", "ngram"],
    ...flag("words", asList(test)),
    ...flag("known", asList(train)),
    ...flag("seed", seed, DEFAULTS.seed),
    ...flag("list-format", reading.listFormat),
    ...flag("encoding", reading.encoding),
    ...flag("locale", reading.locale),
    ...flag("fold-accents", reading.foldAccents),
  ]);
}

/** Writes both files, or neither. */
export async function writeSplit(settings: Settings, files: SplitFiles): Promise<Split> {
  const paths = [files.train, files.test];
  const targets = paths.map((path) => checkOutput(path, settings.words, files.force));
  // Some file systems ignore the letter case of a name, on Linux too.
  if (targets[0].toLowerCase() === targets[1].toLowerCase())
    throw badOption(
      "--train and --test name the same file, or differ only in case. Give each a file of its own.",
    );
  const lists = await loadLists(settings, settings.onNote);
  return replaceFiles(async (drafts) => {
    const written = [lists.known, lists.secrets].map((content, at) => ({
      path: drafts.add(targets[at], textFor(paths[at], content), paths[at]),
      content,
    }));
    const reading = await findReading(written, settings.reading);
    return { ...lists, command: benchCommand(files, reading, settings.seed) };
  });
}
