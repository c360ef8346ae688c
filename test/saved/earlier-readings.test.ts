import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { evaluate } from "../../src/index.js";
import { workspace } from "../support/cli.js";
import { sheetOf, workbookOf } from "../support/workbooks.js";

const { write, read, path, json, refuses } = workspace();

/** Saves a run as an earlier release did, which read the list `name` as these words. */
async function saveEarlierRun(name, words, reading = {}) {
  await evaluate({ strategies: ["pattern"], words, out: path("old.jsonl"), force: true });
  const [first, ...games] = read("old.jsonl").trim().split("\n");
  const { readerVersion: _version, notes: _notes, settings, ...header } = JSON.parse(first);
  const list = { ...settings.words, name };
  header.settings = { ...settings, words: list, known: list, reading };
  write("old.jsonl", [JSON.stringify(header), ...games]);
}

const resume = (name, ...flags) => [
  "bench",
  "pattern",
  "--words",
  name,
  "--out",
  "old.jsonl",
  "--resume",
  ...flags,
];

write("a.aff", ["FORBIDDENWORD !"]);
const hiddenFirst = workbookOf([
  { rows: sheetOf([["ash"]]), state: "hidden" },
  { rows: sheetOf([["oak"]]) },
]);

test.each([
  ["a.txt", iconv.encode("дуб\nсосна\n", "windows-1251"), ["äóá", "ñîñíà"]],
  ["a.xlsx", hiddenFirst, ["ash"]],
  ["a.dic", ["2", "oak", "oke/!"], ["oak", "oke"]],
  ["quotes.csv", ["word,clue", 'oak,"Big', 'elm,9"', "yew,red"], ["oak", "yew"]],
  ["empty.csv", ["word,de", ",Eiche", ",Ulme"], ["eiche", "ulme"]],
  ["a.json", '[{"name":"Woods","list":["oak"]}]', ["woods"]],
  ["tags.txt", ["90 oak n", "85 grow v"], ["oak n", "grow v"]],
  ["a.yaml", ["- &a oak", "- elm"], ["&a oak", "elm"]],
])("a run on %s opens, and says why it cannot be resumed", async (name, content, words) => {
  write(name, content);
  await saveEarlierRun(name, words);
  const saved = read("old.jsonl");
  expect((await json(["compare", "old.jsonl"])).results[0].games).toBe(words.length);
  await refuses(["review", "old.jsonl"], /--known.*now read differently/);
  write("known.txt", words);
  const review = await json(["review", "old.jsonl", "--known", "known.txt"]);
  expect(review.strategies[0].guesses).toBeGreaterThan(0);
  await refuses(resume(name), /the list is now read differently/);
  expect(read("old.jsonl")).toBe(saved);
});

test("a word that was saved with a curly apostrophe gets its weight", async () => {
  await saveEarlierRun("d.txt", ["don't", "oak"]);
  write("old.jsonl", read("old.jsonl").replaceAll("don't", "don’t"));
  write("counts.txt", ["don’t 5"]);
  const { results } = await json(["compare", "old.jsonl", "--weights", "counts.txt"]);
  expect(results[0]).toMatchObject({ games: 2, weightedWinRate: 1 });
});

test("the reader is not blamed for another list, or for a run that it read itself", async () => {
  write("b.txt", ["oak", "elm"]);
  await saveEarlierRun("c.txt", ["oak", "yew"]);
  await refuses(resume("b.txt"), /\)\. Resume with its settings/);
  await json(["bench", "pattern", "--words", "b.txt", "--out", "old.jsonl", "--force"]);
  write("b.txt", ["oak", "ash"]);
  await refuses(resume("b.txt"), /\)\. Resume with its settings/);
});
