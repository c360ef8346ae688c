import { expect, test } from "vitest";
import { loadWords } from "../../src/index.js";
import { workspace } from "../support/cli.js";

const { write } = workspace();
const load = (name, content, options = {}) => loadWords(write(name, content), options);

test.each([
  ["λόγος", {}, "el", /--locale el/],
  ["שלום", {}, "he", /--locale he/],
  ["\u0643وچه", {}, "fa", /--locale fa/],
  ["goriŀla", {}, "ca", /--locale ca/],
  ["산", {}, "ko", /--locale ko/],
  ["niño", { foldAccents: true }, "es", /ñ.*--locale/],
])("%s gets a note until it has its locale", async (word, options, locale, note) => {
  expect((await loadWords([word], options)).notes.join(" ")).toMatch(note);
  expect((await loadWords([word], { ...options, locale })).notes).toEqual([]);
});

test("a ligature gets a note until --fold-accents splits it", async () => {
  expect((await loadWords(["ĳs"])).notes.join(" ")).toMatch(/ligature.*--fold-accents/);
  expect(await loadWords(["ĳs"], { foldAccents: true })).toEqual({ words: ["ijs"], notes: [] });
});

test("a list of too many syllables is told of --locale ko", async () => {
  const syllables = Array.from({ length: 300 }, (_, at) => String.fromCharCode(0xac00 + at));
  await expect(loadWords(syllables)).rejects.toThrow(/--locale ko/);
  expect((await loadWords(syllables, { locale: "ko" })).words).toHaveLength(300);
});

test("the letter ς as an entry does not make a list Greek", async () => {
  expect((await load("a.txt", "æble\nς\n")).notes).toEqual([]);
  expect((await load("a.txt", "φως\n")).notes.join()).toContain("--locale el");
});
