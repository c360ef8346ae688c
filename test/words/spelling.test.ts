import fc from "fast-check";
import { expect, test } from "vitest";
import { normalize } from "../../src/words/spelling.js";

test.each([
  ["es", "Ñandú pingüino", "ñandu pinguino"],
  ["sv", "Åland äpple öl idé müsli", "åland äpple öl ide musli"],
  ["da", "æble rødgrød café", "æble rødgrød cafe"],
  ["fr", "cœur niño où", "coeur nino ou"],
  ["pl", "łódź", "łódź"],
  ["vi", "tiếng Đường", "tiêng đương"],
  ["nl", "Ĳs ﬁn ideeën", "ijs fin ideeen"],
  ["el-GR", "ΛΌΓΟΣ λόγος", "λογοσ λογοσ"],
  ["he", "שלום ארץ", "שלומ ארצ"],
  ["ko", "산 닭 꽃 의사 예 ㅘ", "ㅅㅏㄴ ㄷㅏㄹㄱ ㄲㅗㅊ ㅇㅡㅣㅅㅏ ㅇㅖ ㅗㅏ"],
  ["hi", "किताब", "किताब"],
  [undefined, "niño ĳs λόγος שלום 산 cœur", "nino ijs λογος שלום 산 cœur"],
])("folding under %s plays %s as %s", (locale, written, played) => {
  for (const form of ["NFC", "NFD"])
    expect(normalize(written.normalize(form), { locale, foldAccents: true })).toBe(played);
});

test.each([
  ["fa", "\u0643\u064aف", "\u06a9\u06ccف"],
  ["fa-IR", "ماه\u0649", "ماه\u06cc"],
  ["fa", "ر\u0626\u064aس", "ر\u0626\u06ccس"],
  ["ca", "GORIĿLA", "goril·la"],
])("under %s, %s and %s are one word", (locale, variant, played) => {
  for (const foldAccents of [false, true])
    for (const written of [variant, variant.normalize("NFD"), played])
      expect(normalize(written, { locale, foldAccents })).toBe(played);
  expect(normalize(variant, { locale: "ar" })).not.toBe(played);
});

test("every Korean syllable plays as the keyboard's 33 jamo, and no two play alike", () => {
  const played = Array.from({ length: 11172 }, (_, at) =>
    normalize(String.fromCharCode(0xac00 + at), { locale: "ko" }),
  );
  expect(new Set(played.join(""))).toEqual(
    new Set("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ"),
  );
  expect(new Set(played).size).toBe(played.length);
});

const spellings = fc.record({
  locale: fc.constantFrom(undefined, "es", "sv", "vi", "tr", "el", "he", "ko", "fa", "ca"),
  foldAccents: fc.boolean(),
});
const written = fc
  .string({
    unit: fc.constantFrom(..."aIİñÅếœﬁĳΣςόםמ산과ㄳकिŀ\u0643\u064a\u0626\u0654 -"),
    maxLength: 8,
  })
  .map((text) => `क${text}`);

test("a word that is played is played as itself, so a guess can be read twice", () => {
  fc.assert(
    fc.property(written, spellings, (text, spelling) => {
      const word = normalize(text, spelling);
      expect(normalize(word, spelling)).toBe(word);
    }),
  );
});
