import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { loadWords, playGame } from "../src/index.js";
import { WrittenForms } from "../src/play/written-forms.js";
import { migrated } from "../src/saved/format.js";
import { loadList } from "../src/words/load.js";
import { normalize } from "../src/words/spelling.js";
import { workspace } from "./support/cli.js";

const { run, write } = workspace();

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
  locale: fc.constantFrom(undefined, "es", "sv", "vi", "tr", "el", "he", "ko"),
  foldAccents: fc.boolean(),
});
const written = fc
  .string({ unit: fc.constantFrom(..."aIİñÅếœﬁĳΣςόםמ산과ㄳकि -"), maxLength: 8 })
  .map((text) => `क${text}`);

test("a word that is played is played as itself, so a guess can be read twice", () => {
  fc.assert(
    fc.property(written, spellings, (text, spelling) => {
      const word = normalize(text, spelling);
      expect(normalize(word, spelling)).toBe(word);
    }),
  );
});

test("the board gives away no letter, keeps every blank clear, and ends as the word is spelt", () =>
  fc.assert(
    fc.asyncProperty(written, spellings, fc.func(fc.boolean()), async (text, spelling, isFound) => {
      const list = await loadList([text], spelling);
      const [word] = list.content.words;
      const lettering = new WrittenForms(list, spelling);
      const pattern = word.replace(/[\p{L}\p{M}]/gu, (letter) => (isFound(letter) ? letter : "_"));
      const board = lettering.pattern(pattern, word);
      expect(normalize(board.replaceAll("◌", ""), spelling)).toBe(pattern);
      expect(board).not.toMatch(/_\p{M}/u);
      expect(lettering.pattern(word, word)).toBe(lettering.word(word));
    }),
  ));

test.each([
  ["--locale el --fold-accents --word Λόγος", "σολγ", ["____ς", "_ό_ος", "λό_ος", "λόγος"]],
  ["--locale he --word שלום", "משלו", ["___ם", "ש__ם", "של_ם", "שלום"]],
  ["--locale ko --word 산", "ㅅㅏㄴ", ["ㅅ__", "ㅅㅏ_", "산"]],
  ["--locale nl --fold-accents --word ĳs", "isj", ["i__", "i_s", "ĳs"]],
  ["--locale hi --word कि", "िक", ["_◌ि", "कि"]],
])("play %s", async (flags, letters, boards) => {
  const { stdout } = await run(
    ["play", "--style", "counter", ...flags.split(" ")],
    [...letters, ""].join("\n"),
  );
  expect(stdout.match(/(?<=Word: ).*/g).slice(1)).toEqual(boards);
  expect(stdout).toContain("You win");
});

test("a syllable typed as a guess is taken apart, at no cost", async () => {
  const { stdout } = await run(["play", "--locale", "ko", "--word", "사과"], "과\n!사과\n");
  expect(stdout).toMatch(/more than one letter: ㄱ ㅗ ㅏ.*\nGuess again: !사과.*got "사과!"/s);
});

test("a strategy's final form is read as the same letter", async () => {
  const guess = ({ guessed }) => "ςω"[guessed.length];
  const strategy = { name: "final", create: () => ({ guess }) };
  const game = await playGame({ strategy, word: "σως", known: ["σως"], locale: "el" });
  expect(game).toMatchObject({ outcome: "won", guesses: "σω" });
});

test("solve lists Korean candidates as they are spelt", async () => {
  write("ko.txt", ["산", "손", "물"]);
  const { stdout } = await run(["solve", "ㅅ_ㄴ", "--words", "ko.txt", "--locale", "ko"]);
  expect(stdout).toContain("산, 손");
});

test.each([
  ["λόγος", {}, "el", /--locale el/],
  ["שלום", {}, "he", /--locale he/],
  ["산", {}, "ko", /--locale ko/],
  ["niño", { foldAccents: true }, "es", /folds ñ too; a --locale/],
])("%s gets a note until it has its locale", async (word, options, locale, note) => {
  expect((await loadWords([word], options)).notes.join(" ")).toMatch(note);
  expect((await loadWords([word], { ...options, locale })).notes).toEqual([]);
});

test("a ligature gets a note until --fold-accents splits it, but not in a first release's run", async () => {
  expect((await loadWords(["ĳs"])).notes.join(" ")).toMatch(/ligature.*--fold-accents/);
  expect(await loadWords(["ĳs"], { foldAccents: true })).toEqual({ words: ["ijs"], notes: [] });
  const { settings } = migrated({ settings: { reading: { foldAccents: true } } });
  expect(normalize("ﬁné", settings.reading)).toBe("ﬁne");
});

test("a list of too many syllables is told of --locale ko", async () => {
  const syllables = Array.from({ length: 300 }, (_, at) => String.fromCharCode(0xac00 + at));
  await expect(loadWords(syllables)).rejects.toThrow(/--locale ko/);
  expect((await loadWords(syllables, { locale: "ko" })).words).toHaveLength(300);
});

test("everyday holds base forms from common that suit a classroom", () => {
  const [everyday, common] = ["everyday", "common"].map(
    (name) => new Set(readFileSync(`words/${name}.txt`, "utf8").trim().split("\n")),
  );
  expect(everyday.size).toBeGreaterThanOrEqual(3000);
  expect([...everyday].filter((word) => !common.has(word))).toEqual([]);
  const kept = (words) => words.split(" ").filter((word) => everyday.has(word));
  expect(kept("suicide lynching genocide heroin cats hoped running faster taken mice")).toEqual([]);
  expect(kept("teacher corner glass speed string forty")).toHaveLength(6);
});
