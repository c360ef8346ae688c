import { existsSync, readFileSync, statSync } from "node:fs";
import { hashOf } from "../plugin/code-files.js";
import type { ListInfo, ReportedSettings } from "../results/report.js";
import type { Header } from "../saved/format.js";
import { hadEarlierReader } from "../saved/resume.js";
import { HangmanError } from "../system/errors.js";
import { isFile } from "../system/paths.js";
import { pluralize } from "../system/text.js";
import { ARRAY_NAME } from "../words/bundled.js";
import { MAX_LIST_BYTES } from "../words/limits.js";
import { holdOut } from "../words/lists.js";
import { listLabel, loadList, type WordList } from "../words/load.js";
import { WordText } from "../words/word-text.js";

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

/** A file that holds exactly the run's words needs no reading, which might change them. */
function exactList(path: string, { words, known }: ReportedSettings): WordList | undefined {
  if (!isFile(path) || statSync(path).size > MAX_LIST_BYTES) return undefined;
  const text = readFileSync(path, "utf8");
  const list = [known, words].find(({ sha256 }) => sha256 === hashOf([], text));
  return (
    list && {
      name: path,
      content: WordText.ofText(text, list.size),
      spellings: [],
      columns: [],
      notes: [],
    }
  );
}

async function readKnown(settings: ReportedSettings, given?: string): Promise<KnownList> {
  const { words, known, holdout, holdoutBy, seed, reading } = settings;
  const list =
    given === undefined
      ? await listNamedIn(settings)
      : (exactList(given, settings) ?? (await loadList(given, reading)));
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

/** Finds the known words by the name in a run's settings, or in `given`, and checks their hash. */
export async function findKnown(header: Header, given?: string): Promise<KnownList> {
  const { settings } = header;
  try {
    return await readKnown(settings, given);
  } catch (thrown) {
    const exists = existsSync(given ?? settings.known.name);
    if (!(thrown instanceof HangmanError && exists && hadEarlierReader(header))) throw thrown;
    throw new HangmanError(
      thrown.code,
      `${thrown.message} If that list is unchanged, it is now read differently: give --known a file of the words that hangman words prints for it in the release that saved the run.`,
    );
  }
}
