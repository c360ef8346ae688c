import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { blankClue } from "../../src/embed/clue.js";
import { isEnglish, keysFor } from "../../src/embed/word-list.js";
import { createAnalyzer, createGame, createSolver } from "../../src/game.js";
import { pattern } from "../../strategies/index.js";

test.each([
  ["ΛΟΓΟΣ", { locale: "el" }, "Σο", "_Ο_ΟΣ"],
  ["İZMİR", { locale: "tr" }, "İ", "İ__İ_"],
  ["Crème Brûlée", {}, "crmbl", "Cr_m_ Br_l__"],
  ["Crème Brûlée", { foldAccents: true }, "É", "__è_e ____ée"],
  ["コーヒー", { locale: "ja" }, "こー", "コー_ー"],
  ["ｶﾞｽがま", { locale: "ja", foldAccents: true }, "ガ", "ｶﾞ_が_"],
])("%s with %j is hit by each of %s, and shown as %s", (word, spelling, letters, display) => {
  const game = createGame({ word, ...spelling });
  for (const letter of letters) expect(game.guess(letter)).toBe("hit");
  expect(game.display).toBe(display);
});

describe("a word that differs only in accents, or in ß and ss", () => {
  const NEAR = [
    ["élève", "eleve", undefined],
    ["eleve", "ÉLÈVE", "fr"],
    ["cœur", "coeur", "fr"],
    ["der Fußball", "der Fussball", "de"],
    ["Grüsse", "Gruße", "de"],
    ["λόγος", "ΛΟΓΟΣ", "el"],
  ];

  test.each(NEAR)("%s as %s costs nothing", (word, named, locale) => {
    const game = createGame({ word, locale });
    const before = { ...game };
    expect([game.mistakeIn(named), game.guess(named)]).toEqual(["accents", "invalid"]);
    expect({ ...game }).toEqual(before);
  });

  test.each(NEAR)("%s as %s wins if accents are folded, in a review too", (word, named, locale) => {
    const spelling = { locale, foldAccents: true };
    const game = createGame({ word, ...spelling });
    expect(game.guess(named)).toBe("hit");
    expect(game).toMatchObject({ status: "won", display: word, missedWords: [], livesLeft: 6 });
    const { turns } = createAnalyzer({ known: [word], ...spelling }).review({
      word,
      guesses: [named],
    });
    expect(turns).toMatchObject([{ hit: true, chance: 1 }]);
  });

  test.each([true, false])("is not one with another letter of its language (%s)", (foldAccents) => {
    expect(createGame({ word: "año", locale: "es", foldAccents }).guess("ano")).toBe("miss");
  });
});

test("an analyzer and a solver read their words, weights and positions by the locale", async () => {
  const options = {
    known: ["İZMİR", "Îzgin", "IZGIN"],
    weights: { İZMİR: 1, Îzgin: 3 },
    locale: "tr",
    foldAccents: true,
  };
  const position = { pattern: "İZ_İ_", missed: "I" };
  expect(createAnalyzer(options).analyze(position)).toMatchObject({
    words: ["îzgin", "izmir"],
    best: "g",
  });
  const solver = await createSolver({ ...options, strategy: pattern });
  expect(await solver.guess({ ...position, missed: "G" })).toMatch(/[mr]/);
});

test.each([undefined, "fr"])("a ligature that is spelt out is a near miss, under %s", (locale) => {
  expect(createGame({ word: "cœur", locale }).mistakeIn("coeur")).toBe("accents");
  expect(createGame({ word: "cœur", locale, foldAccents: true }).guess("coeur")).toBe("hit");
});

test("a locale must name a language", () => {
  for (const locale of ["jp", "gr", "cz", "dk", "japanese", "turkish"])
    expect(() => createGame({ word: "a", locale })).toThrow(/language tag such as.*\bja\b/);
  for (const locale of ["ja", "el-GR", "la", "eo", "grc", "haw", "iw"])
    expect(createGame({ word: "a", locale }).pattern).toBe("_");
});

describe("a clue", () => {
  test.each([
    ["le pain", "Le boulanger fait le pain.", "Le boulanger fait __ ____."],
    ["le pain", "Le PAIN, les pains.", "__ ____, les ____s."],
    ["la mer", "La mouette vole sur une mer calme.", "La mouette vole sur une ___ calme."],
    ["élève", "UN ELEVE", "UN _____"],
    ["cœur", "Le coeur bat.", "Le _____ bat."],
    ["soeur", "Ma SŒUR", "Ma ____"],
    ["Ørsted", "Orsted", "______"],
    ["ёж", "Это ЕЖ.", "Это __."],
    ["der Fußball", "Der Fussballspieler", "___ ________spieler"],
    ["cat", "Cats scatter.", "___s scatter."],
    ["a", "A letter, and an article.", "_ letter, and an article."],
    ["λόγος", "Ο ΛΟΓΟΣ", "Ο _____"],
    ["c++ (x)", "Use c++ (x).", "Use _++ (_)."],
    ["猫", "白い猫です", "白い_です"],
  ])("for %s, %s, is shown as %s", (secret, clue, shown) => {
    expect(blankClue(clue, secret)).toBe(shown);
  });

  test("never holds its secret, in any letter case", () => {
    const text = fc.string({
      unit: fc.constantFrom(..."aéßIıİΣςコこ산"),
      minLength: 1,
      maxLength: 6,
    });
    const locales = fc.constantFrom(undefined, "de", "tr", "el", "ja", "ko");
    fc.assert(
      fc.property(text, locales, fc.boolean(), (secret, locale, isUpper) => {
        const cased = isUpper ? secret.toLocaleUpperCase(locale) : secret.toLocaleLowerCase(locale);
        expect(blankClue(`Voyez ${cased}.`, secret, { locale })).toMatch(/^Voyez _+\.$/);
      }),
    );
  });
});

test.each([
  [["ice cream cone", "zzz"], {}, true],
  [["le pain", "la table"], {}, false],
  [["ice", "cream"], { locale: "en-GB" }, true],
  [["pain", "table"], { locale: "fr" }, false],
])("whether %j with %j is English: %s", (entries, spelling, expected) => {
  expect(isEnglish(entries, ["ice", "cream", "cone", "pain", "table"], spelling)).toBe(expected);
});

test("the keys have every kana, whatever comes first, and stay within the limit on letters", () => {
  const kanji = Array.from({ length: 250 }, (_, at) => String.fromCharCode(0x4e00 + at));
  expect(keysFor(["猫", "いぬ"], { locale: "ja" })).toEqual(
    expect.arrayContaining([..."あんぽっー猫"]),
  );
  expect(keysFor([...kanji, "の"], { locale: "ja" })).toEqual(expect.arrayContaining(kanji));
});
