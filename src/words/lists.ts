import { badOption, HangmanError } from "../system/errors.js";
import { type Random, sample, seededRandom, shuffled } from "../system/random.js";
import { pluralize, quote } from "../system/text.js";
import { findFamilies } from "./families.js";
import { type PackedWords, sharedBytes } from "./layout.js";
import { type ListSource, listLabel, loadList, type WordList } from "./load.js";
import type { WeightChoice, WeightList } from "./load-weights.js";
import { packWords } from "./pack.js";
import { normalize, type Spelling, whyUnplayable } from "./spelling.js";
import { WordIndex } from "./word-index.js";
import { WordTable } from "./word-table.js";
import { WordText } from "./word-text.js";
import { packWeights } from "./word-weights.js";

/** The settings that choose which words are held out. */
interface Holdout {
  readonly holdout: number;
  readonly holdoutBy?: "word" | "family" | null;
  readonly seed: number;
}

/** The settings that choose a run's lists. */
interface ListChoice extends Omit<Holdout, "holdout">, WeightChoice {
  readonly words: ListSource;
  readonly known: ListSource | null;
  readonly holdout: number | null;
}

/** A run's secrets and known words. With a holdout they are the two parts of one list. */
export interface Lists {
  readonly source: WordList;
  readonly secrets: WordText;
  readonly known: WordText;
  readonly knownName: string;
  readonly weights?: WeightList;
}

/** Whole families, drawn at random, that have about `count` words in all. */
function sampleFamilies(words: readonly string[], count: number, random: Random): string[] {
  const chosen: string[][] = [];
  let wanted = count;
  for (const family of shuffled(findFamilies(words), random)) {
    // Such a family would overshoot the count by more than is now missing.
    if (family.length > 2 * wanted) continue;
    chosen.push(family);
    wanted -= family.length;
  }
  return chosen.flat();
}

/** Splits a list into secrets and known words. Both keep the order of the list. */
export function holdOut(source: WordList, { holdout, holdoutBy, seed }: Holdout): Lists {
  const { words } = source.content;
  const isByFamily = holdoutBy === "family";
  const draw = isByFamily ? sampleFamilies : sample<string>;
  const count = Math.round(holdout * words.length);
  const heldOut = new Set(draw(words, count, seededRandom(seed, "#holdout")));
  if (heldOut.size === 0 || heldOut.size === words.length) {
    throw new HangmanError(
      "NO_WORDS",
      `--holdout ${holdout} of ${pluralize(words.length, "word")}${isByFamily ? ", in whole families," : ""} leaves no words to ${heldOut.size === 0 ? "play" : "learn from"}. ` +
        "Choose a share nearer to 0.5, or a longer list.",
    );
  }
  return {
    source,
    secrets: WordText.ofWords(words.filter((word) => heldOut.has(word))),
    known: WordText.ofWords(words.filter((word) => !heldOut.has(word))),
    knownName: source.name,
  };
}

async function loadWordLists(choices: ListChoice, onNote?: (note: string) => void): Promise<Lists> {
  const source = await loadList(choices.words, choices.reading, onNote);
  const { holdout } = choices;
  if (holdout !== null) return holdOut(source, { ...choices, holdout });
  const isSame = choices.known === null || choices.known === choices.words;
  const known = isSame ? source : await loadList(choices.known, choices.reading, onNote);
  return { source, secrets: source.content, known: known.content, knownName: known.name };
}

/** The list behind `--weights`, if there is one. Its reader loads only then. */
export async function loadChosenWeights(
  choice: WeightChoice,
  onNote?: (note: string) => void,
): Promise<WeightList | undefined> {
  const { weights = null, weightColumn = null } = choice;
  if (weights !== null)
    return (await import("./load-weights.js")).loadWeights(weights, choice, onNote);
  if (weightColumn === null) return undefined;
  throw badOption("--weight-column needs a list of counts. Name it with --weights.");
}

export async function loadLists(
  choices: ListChoice,
  onNote?: (note: string) => void,
): Promise<Lists> {
  if (choices.weights === "-" && (choices.words === "-" || choices.known === "-"))
    throw badOption("Standard input can be read only once. Give --weights the path of a file.");
  const lists = await loadWordLists(choices, onNote);
  const weights = await loadChosenWeights(choices, onNote);
  if (weights && !weights.coversAny(lists.known.words) && !weights.coversAny(lists.secrets.words))
    throw weights.noWeightError();
  return { ...lists, weights };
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
  { secrets, known, weights }: Pick<Lists, "secrets" | "known" | "weights">,
  spelling: Spelling,
  extras: readonly string[] = [],
): PackedLists {
  const indexOf = (packed: PackedWords): WordIndex =>
    new WordIndex(weights ? packWeights(packed, known.words, weights.byWord, sharedBytes) : packed);
  if (secrets === known && extras.length === 0) {
    const ready = spelling.locale || spelling.foldAccents ? undefined : known.packed;
    const index = indexOf(ready ?? packWords(known, known.size, spelling));
    return { index, secrets: index.knownIds, extras: [] };
  }
  const table = new WordTable(known.size);
  for (const word of known.words) table.add(word);
  const secretIndexes = Int32Array.from(secrets.words, (word) => table.add(word));
  const extraIndexes = extras.map((word) => table.add(word));
  const index = indexOf(packWords(WordText.ofWords(table.words), known.size, spelling));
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
