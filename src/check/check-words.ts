import { seededRandom, shuffled } from "../system/random.js";
import { packLists } from "../words/lists.js";
import { type Spelling, whyUnplayable } from "../words/spelling.js";
import type { WordIndex } from "../words/word-index.js";
import { WordText } from "../words/word-text.js";

/** Few enough that the slowest search takes seconds. */
const KNOWN_WORDS = 300;
const GAMES = 24;

/** The ids of the words that a check plays. */
export interface CheckWords {
  readonly index: WordIndex;
  readonly known: number[];
  readonly unknown: number[];
  readonly phrases: number[];
}

export function chooseCheckWords(
  list: readonly string[],
  seed: number,
  spelling: Spelling,
): CheckWords {
  const drawn = [...shuffled(list, seededRandom(seed, "#check"))];
  const known = drawn.slice(0, KNOWN_WORDS);
  // Reversed words provide unknown words even when the list has none to spare.
  const backwards = known.slice(0, GAMES / 3).map((word) => Array.from(word).reverse().join(""));
  const unknown = [
    ...drawn.slice(KNOWN_WORDS, KNOWN_WORDS + GAMES),
    ...backwards,
    `${known[0]}${known[0]}`,
  ].filter((word) => !whyUnplayable(word) && !known.includes(word));
  const start = (word: string): string => Array.from(word).slice(0, 12).join("").trim();
  const phrases = [" ", "-", "'", " 2 ", " ", "-"].map(
    (joint, at) => start(known[at % known.length]) + joint + start(known[(at + 7) % known.length]),
  );
  const lists = {
    known: WordText.ofWords([...new Set([...known, ...phrases.slice(0, 3)])]),
    secrets: WordText.ofWords(known),
  };
  const { index, secrets, extras } = packLists(lists, spelling, [...unknown, ...phrases]);
  const distinct = (wordIds: number[]): number[] => [...new Set(wordIds)];
  return {
    index,
    known: Array.from(secrets.subarray(0, 2 * GAMES)),
    unknown: distinct(extras.slice(0, unknown.length)),
    phrases: distinct(extras.slice(unknown.length)),
  };
}
