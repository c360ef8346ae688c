import { isEnglish } from "../embed/word-list.js";
import type { Settings } from "../run/checked-settings.js";
import { badOption } from "../system/errors.js";
import { formatPercent, pluralize, quote } from "../system/text.js";
import { completeAlphabet } from "../words/alphabet.js";
import { SMALL_LIST } from "../words/limits.js";
import { listLabel, type WordList } from "../words/load.js";
import { isLetter } from "../words/spelling.js";

const MOST_FOREIGN = 0.2;
/** A shorter list may fail the test of its language by chance, so it only gets a warning. */
const FEWEST_TO_REFUSE = 10;
const REMEDY = "Set --known to a large dictionary in the list's language.";

function alphabetOf(words: readonly string[]): Set<string> {
  const characters = new Set<string>();
  for (const word of words) for (const character of word) characters.add(character);
  return new Set(completeAlphabet(new Set([...characters].filter(isLetter))));
}

/** Refuses a dictionary in another alphabet or language, and returns any other reasons to doubt the ratings. */
export function checkReference(
  words: readonly string[],
  reference: Pick<WordList, "name" | "content">,
  { known, reading }: Pick<Settings, "known" | "reading">,
): string[] {
  const dictionary = `The solver's dictionary, ${listLabel(reference.name)},`;
  const { size } = reference.content;
  const alphabet = alphabetOf(reference.content.words);
  const isKnown = (character: string): boolean => alphabet.has(character);
  const isLacking = (character: string): boolean => !isKnown(character) && isLetter(character);
  const partlyForeign = words.filter((word) => Array.from(word).some(isLacking));
  const foreign = partlyForeign.filter((word) => !Array.from(word).some(isKnown));
  const isMany = (some: readonly string[]): boolean => some.length > MOST_FOREIGN * words.length;
  const shareOf = (some: readonly string[]): string => formatPercent(some.length / words.length, 0);
  if (isMany(foreign))
    throw badOption(
      `${dictionary} is in another alphabet, so it cannot rate ${shareOf(foreign)} of your words, such as ${quote(foreign[0])}. ${REMEDY}`,
    );
  const isOtherLanguage = known === null && !isEnglish(words, reference.content.words, reading);
  const onLanguage = `Your words do not seem to be English, so ratings against ${listLabel(reference.name)} would mislead. ${REMEDY}`;
  if (isOtherLanguage && words.length >= FEWEST_TO_REFUSE)
    throw badOption(`${onLanguage} To rate them all the same, add --known english.`);
  if (size < SMALL_LIST)
    return [
      `${dictionary} is too small, with ${pluralize(size, "word")}, so your words will be rated too easy. ${REMEDY}`,
    ];
  const doubtful = isMany(partlyForeign) ? partlyForeign : foreign;
  if (doubtful.length === 0) return isOtherLanguage ? [onLanguage] : [];
  return [
    `${dictionary} lacks letters of ${shareOf(doubtful)} of your words, such as ${quote(doubtful[0])}, so those will be rated too hard. ${REMEDY}`,
  ];
}
