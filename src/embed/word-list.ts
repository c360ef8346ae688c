// What a game for people takes from its list: the order of the words, the keys, and the dictionary.
import { seededRandom, shuffled } from "../system/random.js";
import { completeAlphabet } from "../words/alphabet.js";
import { MAX_LETTERS } from "../words/limits.js";
import { isLetter, normalize, type Spelling } from "../words/spelling.js";

/** The order in which a seed deals a list. */
export function dealWords<Word>(words: readonly Word[], seed: number): Word[] {
  return [...shuffled(words, seededRandom(seed, "#play"))];
}

/** An entry's words, in letters alone: "jack-o'-lantern" gives jack, o and lantern. */
export function wordsOf(entry: string): string[] {
  return entry.replace(/['’]/g, "").match(/[\p{L}\p{M}]+/gu) ?? [];
}

export const allowsEnglish = ({ locale = "en" }: Spelling): boolean => /^en\b/.test(locale);

/**
 * Whether hints and ratings may go by `english`: most of the played words must be in it, counting
 * each word of a phrase, and the locale must name no other language.
 */
export function isEnglish(
  entries: readonly string[],
  english: readonly string[],
  spelling: Spelling,
): boolean {
  if (!allowsEnglish(spelling)) return false;
  const words = entries.flatMap(wordsOf);
  const dictionary = new Set(english);
  return 2 * words.filter((word) => dictionary.has(word)).length > words.length;
}

/** The first and last plain letters of each script, and then any others. */
const SCRIPTS = {
  Greek: "αω",
  Cyrillic: "ая",
  Armenian: "աֆ",
  Georgian: "აჰ",
  Hebrew: "את",
  Arabic: "ءغفقكلمنهوىي",
  Devanagari: "\u0901\u094d",
  Bengali: "\u0981\u09cd",
  Tamil: "\u0b82\u0bcd",
  Thai: "\u0e01\u0e4e",
  Hangul: "ㄱㅣ",
  Hiragana: "ぁゖー",
  Katakana: "ァヶー",
};

/** All the plain letters of the scripts that `text` uses. */
function lettersOfScripts(text: string, spelling: Spelling): string[] {
  return Object.values(SCRIPTS).flatMap((script) => {
    const [first, last] = [script.charCodeAt(0), script.charCodeAt(1)];
    const letters = Array.from({ length: last - first + 1 }, (_, at) =>
      normalize(String.fromCharCode(first + at), spelling),
    ).filter(isLetter);
    return letters.some((letter) => text.includes(letter)) ? [...letters, ...script.slice(2)] : [];
  });
}

/**
 * The letters to offer for a list of played words: its own, and the rest of its script, without
 * which few guesses could miss. `secrets` from outside the list add their scripts, but no letter
 * that would give them away.
 */
export function keysFor(
  words: readonly string[],
  spelling: Spelling,
  secrets: readonly string[] = [],
): string[] {
  // Any of a-z brings them all, so a dictionary's million letters need not be looked at one by one.
  const own = [...new Set(words.join("").replace(/[a-z]+/g, "a"))].filter(isLetter);
  const latin = secrets.some((secret) => /[a-z]/.test(secret)) ? ["a"] : [];
  // A dictionary's stray Greek letter brings no alphabet, but a first word may be all in kanji.
  const kana = own.filter((letter) => /[ぁ-ヶ]/.test(letter));
  const scripts = lettersOfScripts([...secrets, words[0], ...kana].join(""), spelling);
  const keys = new Set([...completeAlphabet(new Set([...own, ...latin])), ...scripts]);
  return completeAlphabet(new Set([...keys].slice(0, MAX_LETTERS)));
}
