import { badOption, HangmanError } from "../system/errors.js";
import { sample, seededRandom } from "../system/random.js";
import { pluralize, quote } from "../system/text.js";
import { type ListSource, listLabel, loadList, type WordList } from "./load.js";
import { packWords } from "./pack.js";
import type { Reading } from "./read-options.js";
import { normalize, type Spelling, whyUnplayable } from "./spelling.js";
import { WordIndex } from "./word-index.js";
import { WordTable } from "./word-table.js";
import { WordText } from "./word-text.js";

/** The settings that choose a run's lists. */
interface ListChoice {
  readonly words: ListSource;
  readonly known: ListSource | null;
  readonly reading: Reading;
  readonly holdout: number | null;
  readonly seed: number;
}

/** A run's secrets and known words. With a holdout they are the two parts of one list. */
export interface Lists {
  readonly source: WordList;
  readonly secrets: WordText;
  readonly known: WordText;
  readonly knownName: string;
}

export function holdOut(source: WordList, share: number, seed: number): Lists {
  const { words } = source.content;
  const count = Math.round(share * words.length);
  if (count === 0 || count === words.length) {
    throw new HangmanError(
      "NO_WORDS",
      `--holdout ${share} of ${pluralize(words.length, "word")} leaves no words to ${count === 0 ? "play" : "learn from"}. ` +
        "Choose a share nearer to 0.5, or a longer list.",
    );
  }
  const secrets = sample(words, count, seededRandom(seed, "#holdout"));
  const heldOut = new Set(secrets);
  return {
    source,
    secrets: WordText.ofWords(secrets),
    known: WordText.ofWords(words.filter((word) => !heldOut.has(word))),
    knownName: source.name,
  };
}

export async function loadLists(
  choices: ListChoice,
  onNote?: (note: string) => void,
): Promise<Lists> {
  const source = await loadList(choices.words, choices.reading, onNote);
  if (choices.holdout !== null) return holdOut(source, choices.holdout, choices.seed);
  const isSame = choices.known === null || choices.known === choices.words;
  const known = isSame ? source : await loadList(choices.known, choices.reading, onNote);
  return { source, secrets: source.content, known: known.content, knownName: known.name };
}

/** Normalizes and checks a secret that is not from a list, such as that of `--word`. */
export function checkWord(text: string, spelling: Spelling): string {
  const word = normalize(String(text ?? ""), spelling);
  const flaw = whyUnplayable(word);
  if (flaw)
    throw badOption(`${quote(word)} cannot be played, as it has ${flaw}. Give another word.`);
  return word;
}

/** Every word of a run, packed. `secrets` holds the secrets' ids in list order. */
export interface PackedLists {
  readonly index: WordIndex;
  readonly secrets: Int32Array;
  /** The ids of the words that are not from a list. */
  readonly extras: number[];
}

export function packLists(
  { secrets, known }: Pick<Lists, "secrets" | "known">,
  spelling: Spelling,
  extras: readonly string[] = [],
): PackedLists {
  if (secrets === known && extras.length === 0) {
    const ready = spelling.locale || spelling.foldAccents ? undefined : known.packed;
    const index = new WordIndex(ready ?? packWords(known, known.size, spelling));
    return { index, secrets: index.knownIds, extras: [] };
  }
  const table = new WordTable(known.size);
  for (const word of known.words) table.add(word);
  const secretIndexes = Int32Array.from(secrets.words, (word) => table.add(word));
  const extraIndexes = extras.map((word) => table.add(word));
  const index = new WordIndex(packWords(WordText.ofWords(table.words), known.size, spelling));
  const wordIdOf = (listIndex: number): number => index.packed.wordIds[listIndex];
  return { index, secrets: secretIndexes.map(wordIdOf), extras: extraIndexes.map(wordIdOf) };
}

export function withLength(
  { secrets, index }: PackedLists,
  [least, most]: readonly [number, number],
  listName: string,
): Int32Array {
  const kept = secrets.filter(
    (wordId) => index.length(wordId) >= least && index.length(wordId) <= most,
  );
  if (kept.length > 0) return kept;
  const lengths = [...new Set(secrets.map(index.length))].sort((a, b) => a - b);
  throw new HangmanError(
    "NO_WORDS",
    `${listLabel(listName)} has no words to play of length ${least === most ? least : `${least} to ${most}`}. ` +
      `Set --length to one of its lengths: ${lengths.join(", ")}.`,
  );
}
