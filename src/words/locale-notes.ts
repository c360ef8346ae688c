import type { Spelling } from "./spelling.js";

const SCRIPT_NOTES = [
  [/[ά-ώ]ς/, "σ and ς count as two different letters. Add --locale el to make them one."],
  [
    /[ךםןףץ]/,
    "Hebrew final forms count as separate letters. Add --locale he to treat them as the usual forms.",
  ],
  [
    /[가-힣]/,
    "Each Korean syllable counts as one letter. Add --locale ko to guess the letters (jamo) of a keyboard.",
  ],
  [
    // An Arabic kaf or yeh, in a word with a letter that Arabic lacks.
    /^(?=.*[\u0643\u064a]).*[پچژگ\u06a9\u06cc]/,
    "The Arabic and Persian forms of kaf and yeh count as different letters. For Persian, add --locale fa to make them one.",
  ],
  [
    /[ァ-ヶ]/,
    "Katakana and hiragana count as different letters. Add --locale ja to make them one.",
  ],
  [/ŀ/, "ŀ counts as a letter of its own. Add --locale ca to play it as l and a dot."],
] as const;

/** Accented letters that most languages which use them count as letters of their own. */
const OWN_LETTER = /[ñåäöøłčšžğşășțđ]/i;

/** Suggests --locale or --fold-accents where they would make some words easier to play. */
export function localeNotes(
  words: readonly string[],
  written: readonly (string | undefined)[],
  { locale, foldAccents }: Spelling,
): string[] {
  const shows = (sign: RegExp): boolean => words.some((word) => sign.test(word));
  const notes: string[] = locale
    ? []
    : SCRIPT_NOTES.filter(([sign]) => shows(sign)).map(([, note]) => note);
  if (!foldAccents && shows(/[ĳ\ufb00-\ufb06]/))
    notes.push("A ligature is hard to type. Add --fold-accents to split it.");
  if (!locale && written.some((word) => word?.includes("İ")))
    notes.push(
      "In lower case, İ becomes i and a separate dot, which is hard to type. Add --locale tr to make it a plain i.",
    );
  const own = foldAccents && !locale && OWN_LETTER.exec(written.join("").normalize("NFC"));
  if (own)
    notes.push(
      `--fold-accents also turns ${own[0]} into a plain letter. To keep a language's own letters, add a --locale, such as es or sv.`,
    );
  return notes;
}
