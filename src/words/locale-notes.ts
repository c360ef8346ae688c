import type { Spelling } from "./spelling.js";

const SCRIPT_NOTES = [
  [/[ά-ώ]ς/, "σ and ς play as two letters; --locale el makes them one."],
  [
    /[ךםןףץ]/,
    "Hebrew final forms play as letters of their own; --locale he joins them to the rest.",
  ],
  [
    /[가-힣]/,
    "Each Korean syllable plays as one letter; --locale ko plays the jamo on a keyboard.",
  ],
] as const;

/** Accented letters that most languages which use them count as letters of their own. */
const OWN_LETTER = /[ñåäöøłčšžğşășțđ]/i;

/** Where a locale would play some words better, given how they are played and how they were written. */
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
    notes.push("A ligature is hard to type; --fold-accents splits it.");
  if (!locale && written.some((word) => word?.includes("İ")))
    notes.push("İ leaves a loose dot, which is hard to type; --locale tr makes it i.");
  const own = foldAccents && !locale && OWN_LETTER.exec(written.join("").normalize("NFC"));
  if (own)
    notes.push(
      `--fold-accents folds ${own[0]} too; a --locale, such as es or sv, keeps that language's own letters.`,
    );
  return notes;
}
