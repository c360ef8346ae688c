import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify as yaml } from "yaml";
import { loadList } from "../../../src/words/load.js";
import { loadWeights } from "../../../src/words/load-weights.js";
import { workspace } from "../../support/cli.js";
import { sheetOf, workbook } from "../../support/workbooks.js";

const { write } = workspace();

const ALL = ["word", "count", "clue", "category"];
const HEADINGS = [
  { word: "word", count: "count", clue: "clue", category: "category" },
  { word: "Mot", count: "Fréquence", clue: "Indice", category: "Catégorie" },
  { word: "WORT", count: "Häufigkeit", clue: "Bedeutung", category: "Kategorie" },
];

// No heading holds "zq", and counts that are even are never ranks.
const records = fc.uniqueArray(
  fc.record({
    word: fc.stringMatching(/^[a-z]{1,4}zq[éñ'-]?[a-z]{1,4}$/),
    count: fc.integer({ min: 1, max: 1e7 }).map((half) => 2 * half),
    clue: fc.stringMatching(/^[A-Z][a-z]{1,5}[,;]? [a-zé]{1,6}( "[a-z]{2}")? [a-z]{1,6}\.$/),
    category: fc.constantFrom("Birds", "Wild things", "Früchte"),
  }),
  { selector: ({ word }) => word, minLength: 2, maxLength: 12 },
);

const json = JSON.stringify;
const lines = (rows, line) => rows.map((row) => `${line(row)}\n`).join("");
const byCategory = (rows, body) =>
  [...new Set(rows.map(({ category }) => category))].map((name) => [
    name,
    body(rows.filter(({ category }) => category === name)),
  ]);
const inSections = (rows, line) =>
  lines(
    byCategory(rows, (part) => lines(part, line)),
    ([name, body]) => `${name}:\n${body}`,
  );
const cluesByWord = (rows) => Object.fromEntries(rows.map(({ word, clue }) => [word, clue]));
const html = (text) => `<b>${text.replaceAll('"', "&quot;")}</b>`;

/** Each format has a file name, the fields that it can hold, and a way to write them. */
const FORMATS = {
  ...Object.fromEntries(
    [",", ";", "\t", "|"].map((delimiter) => [
      `parted by ${json(delimiter)}`,
      ["a.csv", ALL, ({ grid }) => stringify(grid, { delimiter })],
    ]),
  ),
  workbook: ["a.xlsx", ALL, ({ grid }) => workbook(sheetOf(grid))],
  "JSON records": ["a.json", ALL, ({ named }) => json(named)],
  "JSON rows": ["a.json", ALL, ({ grid }) => json(grid)],
  "JSON Lines": ["a.jsonl", ALL, ({ named }) => lines(named, json)],
  "YAML records": ["a.yaml", ALL, ({ named }) => yaml(named)],
  "JSON by word": [
    "a.json",
    ALL,
    ({ rows }) => json(Object.fromEntries(rows.map(({ word, ...rest }) => [word, rest]))),
  ],
  "YAML by category": [
    "a.yaml",
    ["clue", "category"],
    ({ rows }) => yaml(Object.fromEntries(byCategory(rows, cluesByWord))),
  ],
  Anki: [
    "a.txt",
    ["clue"],
    ({ rows }) =>
      `#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n${lines(rows, (it) => `#g${it.count}\t${it.category}\t${html(it.word)}\t${html(it.clue)}`)}`,
  ],
  Quizlet: ["a.txt", ["clue"], ({ rows }) => rows.map((it) => `${it.word}\t${it.clue};`).join("")],
  "clues in sections": [
    "a.txt",
    ["clue", "category"],
    ({ rows }) => inSections(rows, ({ word, clue }) => `${word} - ${clue}`),
  ],
  "words in sections": ["a.txt", ["category"], ({ rows }) => inSections(rows, (it) => it.word)],
  counts: ["a.txt", ["count"], ({ rows }) => lines(rows, (it) => `${it.word} ${it.count}`)],
  Hunspell: ["a.dic", [], ({ rows }) => `9\n${lines(rows, (it) => `${it.word}/AB`)}`],
  source: ["a.py", [], ({ rows }) => `WORDS = ${json(rows.map((it) => it.word))}\n`],
};

test.each(Object.keys(FORMATS))("a random table comes back whole: %s", (format) => {
  const [name, held, writeAs] = FORMATS[format];
  const orders = fc.shuffledSubarray(ALL, { minLength: ALL.length });
  const property = async (drawn, order, headings) => {
    const rows = drawn.toSorted((a, b) => a.category.localeCompare(b.category));
    const grid = [headings, ...rows].map((row) => order.map((field) => row[field]));
    const named = rows.map((row) => Object.fromEntries(order.map((it) => [headings[it], row[it]])));
    const path = write(name, writeAs({ rows, grid, named }));
    const { content, details } = await loadList(path, { details: {} });
    const weights = held.includes("count") ? await loadWeights(path, { reading: {} }) : undefined;
    const read = content.words.map((word) => ({
      word,
      count: weights?.of(word),
      ...details.get(word)?.[0],
    }));
    const kept = (row) => Object.fromEntries(["word", ...held].map((it) => [it, row[it]]));
    expect(read).toEqual(rows.map(kept));
  };
  return fc.assert(fc.asyncProperty(records, orders, fc.constantFrom(...HEADINGS), property), {
    numRuns: 25,
  });
});
