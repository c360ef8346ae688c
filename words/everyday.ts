// Picks the familiar base forms that suit a classroom.
import { IRREGULAR, OBSCURE, UNSUITABLE } from "./everyday-screen.js";

/** The words that `word` could be made from by adding `ending`: hop, hope or hopp for "hopping". */
function stemsOf(word: string, ending: string): string[] {
  if (!word.endsWith(ending)) return [];
  const stem = word.slice(0, -ending.length);
  if (ending === "s") return stem.endsWith("s") ? [] : [stem];
  if (ending === "ly") return [stem, `${stem}le`, `${stem}l`, stem.replace(/i$/, "y")];
  return [stem, `${stem}e`, stem.replace(/(.)\1$/, "$1"), stem.replace(/i$/, "y")];
}

function isInflected(word: string, dictionary: ReadonlySet<string>): boolean {
  // "Faster" has "fastest" beside it, which tells it from "teacher".
  const isComparative = dictionary.has(word.replace(/er$/, "est"));
  return ["s", "es", "ed", "ing", "est", "ly", ...(isComparative ? ["er"] : [])]
    .flatMap((ending) => stemsOf(word, ending))
    .some((stem) => stem.length > 2 && dictionary.has(stem));
}

/** `dictionary` is a larger list, in which the stems of inflections are looked up. */
export function everydayWords(
  familiar: readonly string[],
  dictionary: readonly string[],
): string[] {
  const stems = new Set(dictionary);
  const refused = new Set([...IRREGULAR, ...OBSCURE, ...UNSUITABLE]);
  return familiar.filter(
    (word) => word.length > 3 && !refused.has(word) && !isInflected(word, stems),
  );
}
