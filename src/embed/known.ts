import { badOption, HangmanError } from "../system/errors.js";
import { formatNumber } from "../system/text.js";
import { MAX_WORDS } from "../words/limits.js";
import { packWords } from "../words/pack.js";
import { whyUnplayable } from "../words/spelling.js";
import { WordIndex } from "../words/word-index.js";
import { WordTable } from "../words/word-table.js";
import { WordText } from "../words/word-text.js";
import { asPlayed, describeValue } from "./options.js";

const PLAIN = /^[a-z]{1,64}$/;

/** The entries as they are played, each once. Those that cannot be played are left out. */
export function checkKnown(known: readonly string[]): string[] {
  if (!Array.isArray(known)) {
    throw badOption(
      `known takes an array of words, not ${describeValue(known)}. For a bundled list, import one such as hangman-arena/words/english.`,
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
    const word = isPlain ? entry : asPlayed(entry);
    if (isPlain || !whyUnplayable(word)) table.add(word);
  });
  return table.words;
}

/** Packs the known words for this thread alone. `moreLetters` join their alphabet. */
export function indexOfKnown(known: string[], moreLetters: readonly string[] = []): WordIndex {
  const words = WordText.ofWords(known.concat(moreLetters));
  return new WordIndex(packWords(words, known.length, {}, (size) => new Uint8Array(size)));
}
