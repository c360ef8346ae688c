// What each language counts as one letter. With no locale, only accents and ligatures are changed.

const FINAL_FORMS: Record<string, string> = {
  ς: "σ",
  ך: "כ",
  ם: "מ",
  ן: "נ",
  ף: "פ",
  ץ: "צ",
};

/** Jamo that take two keys on the two-set keyboard. Doubled ones such as ㄲ take one, with Shift. */
const TWO_KEYS =
  "ㅘㅗㅏ ㅙㅗㅐ ㅚㅗㅣ ㅝㅜㅓ ㅞㅜㅔ ㅟㅜㅣ ㅢㅡㅣ ㄳㄱㅅ ㄵㄴㅈ ㄶㄴㅎ ㄺㄹㄱ ㄻㄹㅁ ㄼㄹㅂ ㄽㄹㅅ ㄾㄹㅌ ㄿㄹㅍ ㅀㄹㅎ ㅄㅂㅅ";
const KEYS = new Map(TWO_KEYS.split(" ").map((jamo) => [jamo[0], jamo.slice(1)]));

/** A syllable decomposes into jamo from three runs of code points. A keyboard sends these instead. */
const TYPED_JAMO = [
  [0x11a8, "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"],
  [0x1161, "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"],
  [0x1100, "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"],
] as const;

function keysOf(jamo: string): string {
  const typed = TYPED_JAMO.map(([first, run]) => run[jamo.charCodeAt(0) - first]).find(Boolean);
  return KEYS.get(typed ?? jamo) ?? typed ?? jamo;
}

/** Lower-case text with a letter's forms merged, or syllables taken apart, if its language does that. */
export function applyLocale(locale: string, text: string): string {
  switch (locale.split("-", 1)[0]) {
    case "el":
    case "he":
      return text.replace(/[ςךםןףץ]/g, (final) => FINAL_FORMS[final]);
    case "fa":
      // Arabic kaf and yeh become the Persian ones. A yeh with a hamza is first joined into one letter.
      return text
        .normalize("NFC")
        .replaceAll("\u0643", "\u06a9")
        .replace(/[\u0649\u064a]/g, "\u06cc");
    case "ca":
      return text.replaceAll("ŀ", "l·");
    case "ja":
      // Half-width katakana are widened. Each katakana is 0x60 above its hiragana.
      return text
        .replace(/[\uff66-\uff9f]+/g, (narrow) => narrow.normalize("NFKC"))
        .normalize("NFC")
        .replace(/[ァ-ヶヽヾ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));
    case "ko":
      return text.normalize("NFD").replace(/[\u1100-\u11c2ㄱ-ㅣ]/g, keysOf);
    default:
      return text;
  }
}

/** Splits the ligatures that no keyboard has. */
export const withoutLigatures = (text: string): string =>
  text.replace(/[ĳǆǉǌǳ\ufb00-\ufb06]/g, (ligature) => ligature.normalize("NFKC"));

/** Ligatures in French, but letters in Danish. */
const SPLIT_FORMS: Record<string, string> = { œ: "oe", æ: "ae" };
// Marks in other scripts are vowels or make another letter, so they stay.
const ACCENTS = /(?<=^|[\p{Script=Latin}\p{Script=Greek}е])[\u0300-\u036f]+(?=.|$)/gsu;
const STROKED: Record<string, string> = { ø: "o", ł: "l", đ: "d", ħ: "h" };

function removeEveryAccent(text: string): string {
  return text
    .normalize("NFD")
    .replace(ACCENTS, "")
    .replace(/[øłđħ]/g, (letter) => STROKED[letter]);
}

/** The simplest form that the language's dictionaries sort as the same letter. */
function baseLetter(letter: string, locale: string): string {
  const bare = SPLIT_FORMS[letter] ?? removeEveryAccent(letter);
  // Without the second choice, an unknown language would get the rules of the machine's own.
  const { compare } = new Intl.Collator([locale, "en"], { sensitivity: "base" });
  const isSame = (other: string): boolean => compare(letter, other) === 0;
  // Swedish files ü under y: not as u, but not as a letter of its own either.
  if (isSame(bare) || isSame("y")) return bare;
  // Vietnamese ế loses its tone and stays ê.
  const [base, ...marks] = letter.normalize("NFD");
  return marks.map((mark) => base + mark).find(isSame) ?? letter;
}

const plainForms = new Map<string, string>();

/** Removes accents from lower-case text, except where the language has a separate letter. */
export function removeAccents(text: string, locale: string | undefined): string {
  if (!locale) return removeEveryAccent(text);
  return text.normalize("NFC").replace(/\p{L}\p{M}+|\P{ASCII}/gu, (letter) => {
    const plain = plainForms.get(locale + letter) ?? baseLetter(letter, locale);
    plainForms.set(locale + letter, plain);
    return plain;
  });
}
