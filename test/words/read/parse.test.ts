import { truncateSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { HangmanError, loadWords } from "../../../src/index.js";
import { workspace } from "../../support/cli.js";

const { write } = workspace();
const load = (content, options = {}, name = "list.txt") => loadWords(write(name, content), options);
const lines = (rows) => `${rows.join("\n")}\n`;
const TREES = ["oak", "piñon", "ti-tree", "larch"];

const SHAPES = {
  "a word a line": (words) => lines(words),
  "comments, blanks, capitals and padding": (words) =>
    `# mine\n\n${lines(words.map((word) => `  ${word.toUpperCase()}\t\n`))}// end`,
  numbered: (words) => lines(words.map((word, at) => `${at + 1}) ${word}`)),
  "numbered in another script": (words) =>
    lines(words.map((word, at) => `${"１２３"[at % 3]}．${word}`)),
  lettered: (words) => lines(words.map((word, at) => `${["i.", "ii.", "c)"][at % 3]} ${word}`)),
  "in guillemets": (words) => lines(words.map((word) => `« ${word} »`)),
  "one line with ideographic commas": (words) => words.join("、"),
  "one line with ideographic spaces": (words) => words.join("\u3000"),
  "numbered cells": (words) =>
    `word,grade\n${lines(words.map((word, at) => `${at + 1}. ${word},2`))}`,
  "ranks after a hash": (words) =>
    `#,Word\n${lines(words.map((word, at) => `#${at + 1},${word}`))}`,
  "a repeated heading": (words) => lines(words.map((word) => `word,pupil\n${word},Ann`)),
  bulleted: (words) => lines(words.map((word) => `- ${word}`)),
  quote: (words) => lines(words.map((word) => `"${word}",`)),
  "counts after": (words) => lines(words.map((word, at) => `${word} ${at + 1},500`)),
  "counts in groups": (words) =>
    lines(words.map((word, at) => `${word} ${at % 2 ? "12 500" : "7"}`)),
  "counts before": (words) => lines(words.map((word, at) => `   ${900 - at} ${word}`)),
  "ranks and a heading": (words) =>
    `Rank Word Share\n${lines(words.map((word, at) => `${at + 1}   ${word}   0.${at}1`))}`,
  "one line with commas": (words) => words.join(", "),
  "one line with spaces": (words) => words.join(" "),
  ...Object.fromEntries(
    [",", ";", "\t", "|"].flatMap((by) => [
      [
        `${JSON.stringify(by)} with a heading`,
        (words) => `Clue${by}WORD\n${lines(words.map((word) => `"a${by} b" ${by} ${word}`))}`,
      ],
      [
        `${JSON.stringify(by)} without one`,
        (words) => lines(words.map((word, at) => `${at}${by}${word}${by}2024-01-0${at % 9}`)),
      ],
      [
        `${JSON.stringify(by)} with a title and gaps`,
        (words) =>
          `My list${by}\n${by}\nBaum${by}Anzahl\n${lines(words.map((word) => `${word}${by}5\n${by}`))}`,
      ],
    ]),
  ),
  sections: (words) =>
    lines(words.map((word, at) => `${at % 2 ? "[In town]" : "Woods:"}\n${word}`)),
  "a closing total": (words) =>
    `word,n\n${lines(words.map((word) => `${word},2`))}total,${2 * words.length}\n`,
  "counts with a total": (words) => `${lines(words.map((word) => `${word} 2`))}Total 99\n`,
  "semicolons in quoted clues": (words) =>
    `clue,word\n${lines(words.map((word) => `"big; old; green",${word}`))}`,
  "semicolons in bare clues": (words) =>
    `word,clue\n${lines(words.map((word) => `${word},big; old`))}`,
  "stray quotes in TSV": (words) =>
    `word\tclue\n${lines(words.map((word, at) => `${word}\t${['"Big', "old", 'is 2"'][at % 3]}`))}`,
  "cells of two lines in TSV": (words) =>
    `word\tclue\n${lines(words.map((word) => `${word}\t"big\n""old"""`))}`,
  "a hash in every first cell": (words) =>
    `colour,word\n${lines(words.map((word, at) => `#ff${at},${word}`))}# the end, at last\n`,
  "Unicode line ends": (words) => words.join("\u2028"),
  "Unicode line ends in cells": (words) =>
    `word,clue\n${lines(words.map((word) => `${word},big\u2028old\u2029green`))}`,
  "Unicode line ends in JSON": (words) =>
    JSON.stringify(words.map((word) => ({ word, clue: "big\u2028old\u0085green" }))),
  "JSON categories": (words) =>
    JSON.stringify([
      { name: "Woods", words: words.slice(0, 2) },
      { name: "Town", words: words.slice(2) },
    ]),
  "JSON categories of records": (words) =>
    JSON.stringify({
      sets: words.map((word) => ({ theme: "Trees", items: [{ word, clue: "x" }] })),
    }),
  "Hunspell with a comment": (words) =>
    `${words.length} # stems\n${lines(words.map((word) => `${word}/1,2`))}`,
  "JSON array": (words) => JSON.stringify(words),
  "JSON keys": (words) => JSON.stringify(Object.fromEntries(words.map((word) => [word, "a clue"]))),
  "JSON by number": (words) => JSON.stringify({ ...words }),
  "JSON wrapper": (words) =>
    JSON.stringify({ title: "Mine", data: { size: 1, list: words } }, null, 2),
  "JSON records": (words) =>
    JSON.stringify(
      words.map((word, id) => ({ id, clue: "x", Word: word })),
      null,
      1,
    ),
  "JSON pairs": (words) => JSON.stringify(words.map((word, at) => [word, at])),
  "JSON Lines": (words) => lines(words.map((word) => JSON.stringify({ word, clue: "x" }))),
  Hunspell: (words) =>
    `${words.length}\n${lines(words.map((word, at) => (at % 2 ? word : `${word}/SM\tpo:noun`)))}`,
  Python: (words) =>
    `# the "list"\nWORDS = [\n${lines(words.map((word) => `  '${word}',`))}]\nprint("hi")\n`,
  Java: (words) =>
    `class W {\n  String[] all = {${words.map((word) => JSON.stringify(word))}};\n}\n`,
};

const utf16 = (text) => Buffer.from(text, "utf16le");
const ENCODINGS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark and CRLF": (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`),
  "decomposed, with CR": (text) => Buffer.from(text.normalize("NFD").replaceAll("\n", "\r")),
  "UTF-16LE": (text) => utf16(`\ufeff${text}`),
  "UTF-16BE": (text) => utf16(`\ufeff${text}`).swap16(),
  "Windows-1252": (text) => Buffer.from(text, "latin1"),
  gzip: (text) => gzipSync(text),
};

describe("shapes and encodings", () => {
  test.each(Object.keys(SHAPES))("%s", async (shape) => {
    expect((await load(SHAPES[shape](TREES))).words).toEqual(TREES);
  });

  test("generated lists come back whole from every shape in every encoding", () => {
    const words = fc.uniqueArray(fc.stringMatching(/^[a-z]{3,6}[éñü-]?[a-z]{1,5}$/), {
      minLength: 3,
      maxLength: 30,
    });
    return fc.assert(
      fc.asyncProperty(
        words,
        fc.constantFrom(...Object.keys(SHAPES)),
        fc.constantFrom(...Object.keys(ENCODINGS)),
        async (list, shape, encoding) => {
          const text = SHAPES[shape](list);
          fc.pre(encoding !== "Windows-1252" || !/[\u0085\u0100-\uffff]/.test(text));
          const options = encoding === "Windows-1252" ? { encoding } : {};
          expect((await load(ENCODINGS[encoding](text), options)).words).toEqual(list);
        },
      ),
      { numRuns: 800 },
    );
  });

  test("the fast path for sorted lists agrees with the general one", () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.stringMatching(/^[ab]{1,3}$/), { minLength: 1 }),
        fc.boolean(),
        async (words, isSorted) => {
          const list = isSorted ? words.toSorted() : words;
          expect((await load(lines(list))).words).toEqual([...new Set(list)]);
        },
      ),
    ));

  test("arbitrary bytes give a list or a HangmanError", () => {
    const pieces = fc.constantFrom(
      ..."ab é\n\n\r\t,;|\"'[]{}:=#/\\1.-\0\ufeff\ud800",
      "word",
      "null",
      '{"a":',
      "sep=",
      "\n\n",
    );
    const bytes = fc.oneof(
      fc.uint8Array({ maxLength: 60 }),
      fc.array(pieces, { maxLength: 40, size: "max" }).map((text) => Buffer.from(text.join(""))),
      fc.json().map((text) => Buffer.from(text)),
    );
    const options = fc.record(
      {
        listFormat: fc.constantFrom("lines", "csv", "json", "yaml"),
        column: fc.constantFrom("a", 2, "key", "all"),
      },
      { requiredKeys: [] },
    );
    return fc.assert(
      fc.asyncProperty(
        bytes,
        options,
        fc.constantFrom("x.txt", "x.csv", "x.json", "x.py", "x.dic", "x.yaml"),
        async (content, chosen, name) => {
          const outcome = await load(content, chosen, name).catch((thrown) => thrown);
          if (outcome instanceof HangmanError) return;
          if (outcome instanceof Error) throw outcome;
          expect(outcome.words.join("\n")).toMatch(/^[^_]*[\p{L}\p{M}][^_]*$/u);
        },
      ),
      { numRuns: 2500 },
    );
  });

  test.each(["word,count", "id;Word;clue", '"Rank"\t"Lemma"'])(
    "headings with no rows are no words: %s",
    async (line) => {
      await expect(load(line, {}, "list.csv")).rejects.toMatchObject({ code: "NO_WORDS" });
    },
  );
});

test.each([
  ["catch 22\napollo 13\n", { listFormat: "lines" }, ["catch 22", "apollo 13"]],
  ["catch 22\noak\nelm\n", {}, ["catch 22", "oak", "elm"]],
  ["oak 5\ncatch 22 7\nelm 9\n", {}, ["oak", "catch 22", "elm"]],
  ["the,90\nword,50\nelm,7\n", {}, ["the", "word", "elm"]],
  ["word,90\nthe,50\nelm,7\n", {}, ["word", "the", "elm"]],
  ["de,en\nEiche,oak\nUlme,elm\n", { column: "EN" }, ["oak", "elm"]],
  ["Eiche,oak\nUlme,elm\n", { column: 2 }, ["oak", "elm"]],
  ["oak - a tree\nelm - another\n", { column: 1 }, ["oak", "elm"]],
  ['{"easy":["oak"],"hard":["yew"]}', { column: "hard" }, ["yew"]],
  ['{"oak":["a tree"],"yew":["too"]}', { column: "key" }, ["oak", "yew"]],
  ['{"words":1,"oak":1}', {}, ["words", "oak"]],
  ["oak, red elm,\nyew\n", { column: "all" }, ["oak", "red elm", "yew"]],
  ["1. oak   3. red elm\n2. yew\n", { column: "all" }, ["oak", "red elm", "yew"]],
  ["oak elm\nyew\n", { column: "all" }, ["oak", "elm", "yew"]],
  ["E. coli\nE. faecalis\n", {}, ["e. coli", "e. faecalis"]],
  ["ILIK\nİz\n", { locale: "tr_TR.UTF-8" }, ["ılık", "iz"]],
  [
    "Crème\nsmørrebrød\nйод\nकिताब\n",
    { foldAccents: true },
    ["creme", "smorrebrod", "йод", "किताब"],
  ],
  ["Paris\noak\noak's\n", { match: "^[a-z]+$" }, ["oak"]],
  ["Red   Oak\no'clock\nso\u00adft\n", {}, ["red oak", "o'clock", "soft"]],
])("%j with %j", async (content, options, words) => {
  expect((await load(content, options)).words).toEqual(words);
});

describe("notes", () => {
  test.each([
    ["list.txt", "oak\nelm\nYew\n"],
    ["list.txt", "red oak\nwych elm\nyew\n"],
    ["list.csv", "word,count\noak,1\nelm,2\n"],
    ["list.csv", "word\noak\nelm\n"],
    ["list.json", '["oak"]'],
  ])("a clean %s gets none: %j", async (name, content) => {
    const { words, notes } = await load(content, {}, name);
    expect(notes).toEqual([]);
    expect(words).not.toContain("word");
  });

  test.each([
    [
      `oak\n42\nsnake_case\n${"x".repeat(65)}\n7\n`,
      /2 entries with no letter \(lines 2, 5.*underscore \(line 3.*64 characters \(line 4/,
    ],
    ["Trees of Europe\noak\nelm\nyew\n", /phrase among single words \(line 1: "Trees of Europe"/],
    ["Trees\noak\nelm\nyew\n", /may not be meant as a word \(line 1/],
    ["oak\nelm, yew\nash\nfir\n", /may not be meant as a word \(line 2/],
    ["word,n\noak,1\n,2\nTotal,3\n", /empty cell \(line 3\).*line 4: "Total"/],
    ["cafÃ©\nelm\n", /may not be meant as a word \(line 1/],
    ["oak\n#N/A\nelm\n#DIV/0!\n", /2 entries with a spreadsheet's error \(lines 2, 4/],
    ["oak elm yew ash\nfir box bay fig\nivy\n", /--column all/],
    ["oak\nİz\nﬁr\n", /ligature.*İ.*--locale tr/],
    ["1 oak 2 elm 3 yew 4 ash, 5, 6", /no letter \(line 1:/],
    ["catch 22\napollo 13\n", /--list-format lines/],
  ])("%j", async (content, note) => {
    expect((await load(content)).notes.join(" ")).toMatch(note);
  });
});

describe("refusals", () => {
  const manyLetters = Array.from({ length: 256 }, (_, at) => String.fromCodePoint(0x4e00 + at));

  test.each(
    [
      ["two columns of text", "oak,tree\nivy,vine\n", /--column/],
      ["a worksheet in two columns", "1. oak\t3. yew\n2. elm\t4. ash\n", /--column all/],
      ["two headings for words", "Term,Spelling word\nAutumn,oak\nSpring,elm\n", /--column/],
      ["two lists in JSON", '{"easy":["oak"],"hard":["yew"]}', /--column: "easy", "hard"/],
      ["two lists in code", 'a = ["oak", "elm"]\nb = ["yew", "ash"]', /2 arrays/],
      ["JSON cut short", '["oak", "el', /not valid JSON/],
      ["an open quote", 'word,n\noak,1\n"elm,2\nyew,3\n', /not valid CSV from line 3/],
      ["a spreadsheet", Buffer.from("PK\x03\x04data", "latin1"), /spreadsheet.*CSV/],
      ["a binary file", Buffer.from([1, 2, 0, 0, 0, 200, 3]), /binary/],
      ["a web page", "<!DOCTYPE html>\n<p>oak</p>", /HTML/],
      ["damaged gzip", gzipSync("oak\nelm\n").subarray(0, 15), /gzip/],
      ["too many letters", lines(manyLetters), /255 different letters/],
    ].map(([name, content, message]) => ({ name, content, message })),
  )("$name", async ({ content, message }) => {
    await expect(load(content)).rejects.toThrow(message);
  });

  test("a file that is too large", async () => {
    const file = write("huge.txt", "");
    truncateSync(file, 257 * 2 ** 20);
    await expect(loadWords(file)).rejects.toMatchObject({ code: "LIMIT_EXCEEDED" });
  });

  test.each([
    { match: "(" },
    { locale: "not a locale" },
    { listFormat: "xml" },
    { encoding: "runes" },
  ])("the option %j", async (options) => {
    await expect(loadWords("common", options)).rejects.toMatchObject({ code: "BAD_OPTION" });
  });
});
