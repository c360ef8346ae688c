import { hashOf } from "../plugin/code-files.js";
import type { ListInfo, ReportedSettings } from "../results/report.js";
import { HangmanError } from "../system/errors.js";
import { pluralize } from "../system/text.js";
import { ARRAY_NAME } from "../words/bundled.js";
import { holdOut } from "../words/lists.js";
import { listLabel, loadList, type WordList } from "../words/load.js";
import type { WordText } from "../words/word-text.js";

/** The words that a saved run's strategies knew, and settings that name them where they are now. */
export interface KnownList {
  readonly known: WordText;
  readonly settings: ReportedSettings;
}

const matchesHash = ({ text }: WordText, list: ListInfo): boolean =>
  hashOf([], text) === list.sha256;

const hadNoFile = ({ name }: ListInfo): boolean => name === "-" || name === ARRAY_NAME;

function askForList({ words, known, holdout }: ReportedSettings, problem: string): HangmanError {
  const { name, size, sha256 } = holdout === null ? known : words;
  return new HangmanError(
    "RUN_MISMATCH",
    `${problem} Give the run's list with --known <list>: it was ${listLabel(name)}, of ${pluralize(size, "word")} (sha256 ${sha256.slice(0, 8)}).`,
  );
}

async function listNamedIn(settings: ReportedSettings): Promise<WordList> {
  const { known, reading } = settings;
  if (hadNoFile(known)) throw askForList(settings, "The known words were not in a file.");
  return loadList(known.name, reading).catch((thrown) => {
    if (!(thrown instanceof HangmanError)) throw thrown;
    throw askForList(settings, `The known words cannot be read from ${listLabel(known.name)}.`);
  });
}

/** Finds the known words by the name in a run's settings, or in `given`, and checks their hash. */
export async function findKnown(settings: ReportedSettings, given?: string): Promise<KnownList> {
  const { words, known, holdout, holdoutBy, seed, reading } = settings;
  const list = await (given === undefined ? listNamedIn(settings) : loadList(given, reading));
  const isSplit = holdout !== null && matchesHash(list.content, words);
  const content = isSplit ? holdOut(list, { holdout, holdoutBy, seed }).known : list.content;
  if (!matchesHash(content, known))
    throw askForList(
      settings,
      `${listLabel(list.name)} does not hold the words that the run's strategies knew.`,
    );
  const { name } = list;
  return {
    known: content,
    settings: {
      ...settings,
      words: words.name === known.name || hadNoFile(words) ? { ...words, name } : words,
      known: { ...known, name },
      holdout: isSplit ? holdout : null,
      holdoutBy: isSplit ? holdoutBy : undefined,
    },
  };
}
