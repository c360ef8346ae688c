import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { loadWeights } from "../../../src/words/load-weights.js";
import { workspace } from "../../support/cli.js";
import { sheetOf, workbook } from "../../support/workbooks.js";

const { write } = workspace();
const load = (content, name = "a.txt", { weightColumn, onNote, ...reading } = {}) =>
  loadWeights(write(name, content), { weightColumn, reading }, onNote);
const countsOf = async (...given) => Object.fromEntries((await load(...given)).byWord);

const TREES = { oak: 1200, elm: 35, yew: 7 };
const ROWS = Object.entries(TREES);
const each = (line) => ROWS.map(([word, count], at) => line(word, count, at + 1));
const json = JSON.stringify;

describe("the counts are found", () => {
  test.each([
    ["after the word", each((w, n) => `${w} ${n}`)],
    ["before the word", each((w, n) => `${n} ${w}`)],
    ["as uniq -c writes them", each((w, n) => `${String(n).padStart(7)} ${w}`)],
    ["after a tab", each((w, n) => `${w}\t${n}`)],
    ["before a tab", each((w, n) => `${n}\t${w}`)],
    ["after a colon", each((w, n) => `${w}: ${n}`)],
    ["after an equals sign", each((w, n) => `${w} = ${n}`)],
    ["in brackets", each((w, n) => `${w} (${n})`)],
    ["with Windows line ends", each((w, n) => `${w} ${n}\r`)],
    ["beside capitals", each((w, n) => `${w.toUpperCase()} ${n}`)],
    ["below a comment", ["# from 12 books", ...each((w, n) => `${w} ${n}`)]],
    ["below a heading", ["word count", ...each((w, n) => `${w} ${n}`)]],
    ["above a total", [...each((w, n) => `${w} ${n}`), "total 1242"]],
    ["beside ranks", each((w, n, rank) => `${rank} ${w} ${n}`)],
    ["in a numbered list", each((w, n, rank) => `${rank}. ${w} ${n}`)],
    ["before ranks", each((w, n, rank) => `${w} ${n} ${rank}`)],
    ["in a table", each((w, n) => `${w},${n}`), "a.csv"],
    ["in a table with semicolons", ["Count;Word", ...each((w, n) => `${n};${w}`)], "a.csv"],
    ["in a table with ranks", ["id,word,n", ...each((w, n) => `${n * 3},${w},${n}`)], "a.csv"],
    ["in a table with clues", ["word,clue,n", ...each((w, n) => `${w},a tree,${n}`)], "a.csv"],
    ["in a Markdown table", ["| word | n |", "|---|---|", ...each((w, n) => `| ${w} | ${n} |`)]],
    ["in a JSON object", json(TREES), "a.json"],
    ["in a JSON object within another", json({ name: "trees", words: TREES }), "a.json"],
    ["under any name in a JSON object", json({ language: "en", counts: TREES }), "a.json"],
    ["in JSON pairs", json(ROWS), "a.json"],
    ["in JSON rows with a heading", json([["word", "n"], ...ROWS]), "a.json"],
    ["in JSON records", json(each((word, n, rank) => ({ rank, word, n }))), "a.json"],
    ["in JSON records by word", json(Object.fromEntries(each((w, n) => [w, { n }]))), "a.json"],
    ["in JSON lines", each((word, n) => json({ word, n })), "a.jsonl"],
    ["in YAML", each((w, n) => `${w}: ${n}`), "a.yaml"],
    ["in a workbook", workbook(sheetOf([["Word", "Count"], ...ROWS])), "a.xlsx"],
    ["in a compressed file", gzipSync(each((w, n) => `${w} ${n}`).join("\n")), "a.txt.gz"],
  ])("%s", async (_, content, name = "a.txt") => {
    expect(await countsOf(content, name)).toEqual(TREES);
  });

  test.each([
    [["word 12", "count 5", "oak 3"], "a.txt", { word: 12, count: 5, oak: 3 }],
    [["Word 12", "count 5", "oak 3"], "a.txt", { word: 12, count: 5, oak: 3 }],
    [["oak 90", "elm 30", "total 4"], "a.txt", { oak: 90, elm: 30, total: 4 }],
    [json({ word: 12, words: 5, 1984: 3 }), "a.json", { word: 12, words: 5 }],
    [["ice cream 12", "oak 5", "catch 22 9"], "a.txt", { "ice cream": 12, oak: 5, "catch 22": 9 }],
    [["ice tea 12", "mint tea 5"], "a.txt", { "ice tea": 12, "mint tea": 5 }],
    [["oak 12"], "a.txt", { oak: 12 }],
  ])("for entries that could mislead: %j", async (content, name, counts) => {
    expect(await countsOf(content, name)).toEqual(counts);
  });
});

describe("a count's number", () => {
  test.each([
    [["1,200", "35"], 1200],
    [["1,200,300", "35"], 1200300],
    [["1.200.300", "1.500"], 1200300],
    [["1 200 300", "35"], 1200300],
    [["1'200", "35"], 1200],
    [["12,00,300", "35"], 1200300],
    [["1,200.5", "35"], 1200.5],
    [["0.25", "3"], 0.25],
    [["0,25", "3"], 0.25],
    [["1.200", "3.5"], 1.2],
    [["1,200", "3,5"], 1.2],
    [["2.5e-7", "1e-9"], 2.5e-7],
    [["25%", "3%"], 0.25],
    [["0", "3"], 0],
  ])("is read from %j", async ([first, second], count) => {
    for (const gap of [" ", "\t", ";"])
      expect((await countsOf([`oak${gap}${first}`, `elm${gap}${second}`])).oak, gap).toBe(count);
  });

  test.each([
    ["-3", /"yew" \(line 3\) is "-3", which is negative/],
    ["-0.5", /"yew" \(line 3\) is "-0.5", which is negative/],
    ["many", /"yew" \(line 3\) is "many", which cannot be read/],
    ["12x", /"yew" \(line 3\) is "12x", which cannot be read/],
    ["NaN", /"yew" \(line 3\) is "NaN", which cannot be read/],
    ["1.2.3", /"yew" \(line 3\) is "1.2.3", which cannot be read/],
    ["1e400", /"yew" \(line 3\).*above the limit/],
    ["", /no count for "yew" \(line 3\)/],
    ["1.200", /"yew" \(line 3\).*either thousands or decimals/],
  ])("is refused with its line if it is %j", async (count, message) => {
    const rows = [
      ["oak", 90],
      ["elm", 30],
      ["yew", count],
      ["ash", 8],
      ["fir", 6],
      ["box", 5],
    ];
    const partedBy = (gap) => load(rows.map((row) => row.join(gap)));
    for (const gap of ["\t", ","]) await expect(partedBy(gap), gap).rejects.toThrow(message);
    // After a space, text that is no number is part of the entry.
    const spaced = /[a-z]$/i.test(count) ? `no count for "yew ${count}" (line 3)` : message;
    await expect(partedBy(" ")).rejects.toThrow(spaced);
  });

  test("is checked far down a long list", async () => {
    const lines = Array.from({ length: 3000 }, (_, at) => `oak ${at === 2500 ? -1 : 7}`);
    await expect(load(lines)).rejects.toThrow(/\(line 2501\).*negative/);
  });

  test.each([[-3], [null], [true], ["many"]])("is refused in JSON if it is %j", async (ash) => {
    await expect(load(json({ ...TREES, ash }), "a.json")).rejects.toThrow(/"ash" \(item 4\)/);
  });

  test.each([[["word,n"]], [[]]])("is refused if commas split it, below %j", async (heading) => {
    const lines = [...heading, "oak,1,200", "elm,35", "yew,7"];
    await expect(load(lines, "a.csv")).rejects.toThrow(/"oak" \(line \d\).*split/);
  });
});

test.each([
  [["ash", "elm", "oak"], "a.txt"],
  [["oak", "elm", "Yew"], "a.txt"],
  [["oak elm yew"], "a.txt"],
  [["word,clue", "oak,a tree", "elm,a tall tree"], "a.csv"],
  [json(["oak", "elm"]), "a.json"],
  [json({ oak: "a tree", elm: "a tall tree" }), "a.json"],
  [each((w, _, rank) => `${w} ${rank}`), "a.txt"],
  [each((w, _, rank) => `${rank} ${w}`), "a.txt"],
  [each((w, _, rank) => `${rank}. ${w}`), "a.txt"],
  [each((w, _, rank) => `${rank - 1},${w}`), "a.csv"],
  [["ash,4", "elm,2", "fir,1", "oak,5", "yew,2"], "a.csv"],
  [["word,rank", "elm,40", "oak,7"], "a.csv"],
  [json({ oak: 1, elm: 2, yew: 3 }), "a.json"],
])("a list with no counts is refused: %j", async (content, name) => {
  await expect(load(content, name)).rejects.toThrow(/a\.\w+: It has no counts/);
});

test("a bundled list has no counts", async () => {
  await expect(loadWeights("english", { reading: {} })).rejects.toThrow(/has no counts/);
});

describe("--weight-column", () => {
  test("that names a column of text gets the columns that have counts", () =>
    expect(
      load("word,note,uses\noak,tall tree,70\nelm,old tree,9\n", "a.csv", { weightColumn: "note" }),
    ).rejects.toThrow(/no column "note" with counts.*3 "uses"/));

  const TABLE = ["books,word,Films", ...each((w, n) => `${9 * n},${w},${n}`)];

  test("is named if several columns could be the counts", async () => {
    await expect(load(TABLE, "a.csv")).rejects.toThrow(/--weight-column.*1 "books", 3 "Films"/);
    await expect(load(each((w, n) => `${w} ${n} 0.5`))).rejects.toThrow(/--weight-column/);
  });

  test.each([
    [TABLE, "a.csv", "films"],
    [TABLE, "a.csv", 3],
    [each((w, n) => `${w} 0.5 ${n}`), "a.txt", 3],
    [each((w, n) => `${n} ${w} 0.5`), "a.txt", 1],
    [json(each((word, n) => ({ share: 0.5, word, n }))), "a.json", "n"],
  ])("chooses in %j (%s) by %j", async (content, name, weightColumn) => {
    expect(await countsOf(content, name, { weightColumn })).toEqual(TREES);
  });

  test("takes ranks for counts", async () => {
    const lines = each((w, _, rank) => `${w} ${rank}`);
    expect(await countsOf(lines, "a.txt", { weightColumn: 2 })).toEqual({ oak: 1, elm: 2, yew: 3 });
  });

  test.each(["plays", "word", 2, 4])("is refused if it is %j", async (weightColumn) => {
    await expect(load(TABLE, "a.csv", { weightColumn })).rejects.toThrow(/no column.*3 "Films"/);
  });
});

test("--column chooses the words where they have parts of speech beside them", async () => {
  const lines = each((w, n) => `${w} noun ${n}`);
  await expect(load(lines)).rejects.toThrow(/--column.*1 "oak", 2 "noun"/);
  expect(await countsOf(lines, "a.txt", { column: "1" })).toEqual(TREES);
});

test("entries that are the same word are added", async () => {
  const lines = ["café 5", "Cafe 2", "oak 9", "CAFÉ 1"];
  expect(await countsOf(lines)).toEqual({ café: 6, cafe: 2, oak: 9 });
  expect(await countsOf(lines, "a.txt", { foldAccents: true })).toEqual({ cafe: 8, oak: 9 });
});

test("a list may have more letters than a game can", async () => {
  const lines = Array.from({ length: 400 }, (_, at) => `${String.fromCodePoint(0x4e00 + at)} 5`);
  expect((await load([...lines, "oak 9"])).of("oak")).toBe(9);
});

test.each([{ column: "2" }, { column: "answer" }, { listFormat: "lines" }, { match: "^z" }])(
  "%j, which is meant for the secrets, does not spoil the counts",
  async (reading) => {
    const lines = each((w, n) => `${w} ${n}`);
    expect(await countsOf(lines, "a.txt", reading)).toEqual(TREES);
  },
);

test("the hash follows the counts, and not the format", async () => {
  const hashOf = async (...given) => (await load(...given)).info.sha256;
  const hash = await hashOf(each((w, n) => `${w} ${n}`));
  expect(await hashOf(json(TREES), "a.json")).toBe(hash);
  expect((await loadWeights(TREES, { reading: {} })).info.sha256).toBe(hash);
  expect(await hashOf(json({ ...TREES, yew: 8 }), "a.json")).not.toBe(hash);
});
