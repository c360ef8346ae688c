import { badOption, HangmanError } from "../system/errors.js";
import { formatNumber } from "../system/text.js";
import { MAX_WORDS } from "../words/limits.js";
import { packWords } from "../words/pack.js";
import { PLAIN, type Spelling, whyUnplayable } from "../words/spelling.js";
import { WordIndex } from "../words/word-index.js";
import { WordTable } from "../words/word-table.js";
import { WordText } from "../words/word-text.js";
import {
  isWordCounts,
  packWeights,
  type WordCounts,
  weightsOfCounts,
} from "../words/word-weights.js";
import { asPlayed, describeValue } from "./options.js";

const ownBytes = (size: number): Uint8Array => new Uint8Array(size);

/** The entries as they are played, each once. Those that cannot be played are left out. */
export function checkKnown(known: readonly string[], spelling: Spelling = {}): string[] {
  if (!Array.isArray(known)) {
    throw badOption(
      `known takes an array of words, not ${describeValue(known)}. Give [...set] for a Set, (await loadWords(path)).words for a file, or import a bundled list such as hangman-arena/words/english.`,
    );
  }
  if (known.length > MAX_WORDS) {
    throw new HangmanError(
      "LIMIT_EXCEEDED",
      `known holds more than ${formatNumber(MAX_WORDS)} words, which is the limit. Give fewer words.`,
    );
  }
  const table = new WordTable(known.length);
  known.forEach((entry, at) => {
    if (typeof entry !== "string")
      throw badOption(`known[${at}] is ${describeValue(entry)}. Give each word as a string.`);
    const isPlain = PLAIN.test(entry);
    const word = isPlain ? entry : asPlayed(entry, spelling);
    if (isPlain || !whyUnplayable(word)) table.add(word);
  });
  return table.words;
}

/** Packs the known words for this thread alone. `moreLetters` join their alphabet. */
export function indexOfKnown(
  known: string[],
  spelling: Spelling,
  moreLetters: readonly string[] = [],
): WordIndex {
  const words = WordText.ofWords(known.concat(moreLetters));
  return new WordIndex(packWords(words, known.length, spelling, ownBytes));
}

/** The index of `known` with their weights, if any are given. */
export function withWeights(
  index: WordIndex,
  known: readonly string[],
  counts?: WordCounts,
): WordIndex {
  if (counts === undefined) return index;
  if (!isWordCounts(counts)) {
    throw badOption(
      `weights takes an object or a Map from each word to its count, not ${describeValue(counts)}.`,
    );
  }
  const packed = packWeights(
    index.packed,
    known,
    weightsOfCounts(counts, index.alphabet.spelling),
    ownBytes,
  );
  if (packed.weights?.some((weight) => weight > 0)) return new WordIndex(packed);
  throw badOption(
    "weights gives no known word any weight. Give known some words that have counts above 0.",
  );
}

/** The index of a program's words, of which there must be some. */
export function learnKnown(
  given: readonly string[],
  spelling: Spelling,
  counts?: WordCounts,
): WordIndex {
  const known = checkKnown(given, spelling);
  if (known.length > 0) return withWeights(indexOfKnown(known, spelling), known, counts);
  throw new HangmanError(
    "NO_WORDS",
    "known holds no words that can be played. Give words made of letters, or import a bundled list such as hangman-arena/words/english.",
  );
}
