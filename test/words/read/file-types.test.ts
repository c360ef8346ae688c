import { expect, test } from "vitest";
import { loadWords } from "../../../src/index.js";
import { workspace } from "../../support/cli.js";

const { write } = workspace();
const load = (name, content, options = {}) => loadWords(write(name, content), options);

test.each([
  ["a.yaml", "# mine\n---\nwords:\n  - oak # big\n  - 'null'\n  - true\n", {}, "oak null true"],
  ["a.yml", "- word: oak\n  clue: big\n- {word: elm, clue: old}\n", {}, "oak elm"],
  ["a.yaml", "- oak\n- elm\n", {}, "oak elm"],
  ["a.yaml", "a: &a [oak]\nb: *a\nc:\n  d: [elm]\n", { column: "all" }, "oak elm"],
  ["a.txt", "trees: [oak, elm]\n", { listFormat: "yaml" }, "oak elm"],
  ["a.json", '{"by":"me","a":["oak"],"b":{"c":[{"word":"elm"}]}}', { column: "all" }, "oak elm"],
  ["a.json", '[{"word":"oak","synonyms":["tree"]}]', {}, "oak"],
  ["a.json", '[{"name":"Trees","kinds":["oak","elm"]}]', { column: "kinds" }, "oak elm"],
  ["a.json", '[{"name":"Trees","items":["oak","elm"]}]', {}, "oak elm"],
  ["a.json", '[{"category":"Trees","words":{"oak":"big","elm":"old"}}]', {}, "oak elm"],
  ["a.json", '[{"category":"Trees","data":{"words":["oak","elm"]}}]', {}, "oak elm"],
  ["a.json", '[{"topic":"oak","stats":{"n":1}},{"topic":"elm","stats":{"n":2}}]', {}, "oak elm"],
  ["a.json", '[["oak"],["elm"]]', {}, "oak elm"],
  ["a.json", '[["oak","elm"],["ash","yew"]]', { column: "all" }, "oak elm ash yew"],
  ["a.json", '[{"name":"oak","scores":[],"more":{"soils":["clay"]}}]', {}, "oak"],
  ["a.json", '[{"name":"Woods","list":["oak"]},{"name":"Town","list":["elm"]}]', {}, "oak elm"],
  ["a.json", '[{"title":"Woods","trees":["oak"]},{"title":"Town","trees":["elm"]}]', {}, "oak elm"],
  ["a.json", '[{"name":"Woods","icon":"leaf","list":[{"word":"oak"}]}]', {}, "oak"],
  ["a.json", '[{"name":"Woods","list":["oak"]}]', { column: "name" }, "woods"],
  ["a.json", '[{"name":"oak","tags":["big"],"hints":["It has acorns."]}]', {}, "oak"],
  ["a.json", '[{"name":"oak","values":[1,2]}]', {}, "oak"],
  ["a.json", '[{"tree":"oak","hint":"acorns"}]', {}, "oak"],
  [
    "a.json",
    '{"A":[{"de":"Eiche","en":"oak"}],"B":{"C":[{"EN":"elm"}]}}',
    { column: "en" },
    "oak elm",
  ],
  ["a.json", '{"A":[["Eiche","oak"]],"B":[["Ulme","elm"]]}', { column: 2 }, "oak elm"],
  ["a.json", '{"A":[{"word":"oak"}],"B":[{"word":"elm"}]}', { column: "B" }, "elm"],
  ["a.yaml", "- Woods: [{word: oak}]\n- Town: [{word: elm}]\n", { column: "word" }, "oak elm"],
  ["a.json", '[{"name":"A","items":[{"de":"Ulme","en":"elm"}]}]', { column: "en" }, "elm"],
  ["a.json", '[{"en":"oak"},{"items":[{"en":"elm"}]}]', { column: "en" }, "oak"],
  ["a.yaml", "- &a oak\n- elm\n- *a\n", {}, "oak elm"],
  ["a.yaml", "- !!str oak\n- !tree elm\n", {}, "oak elm"],
  ["a.yaml", `${"- oak\n".repeat(500)}- &late elm\n`, {}, "oak elm"],
  ["a.yaml", "- >-\n  oak\n- elm\n", {}, "oak elm"],
  ["a.yaml", "!!set\n? oak\n? elm\n", {}, "oak elm"],
  ["a.yaml", "old: &old {oak: 1}\nwords: {<<: *old, elm: 2}\n", {}, "oak elm"],
  ["a.yaml", "- oak: big\n- elm: old\n", {}, "oak elm"],
  ["a.yaml", "words: |\n  oak\n  elm\n", {}, "oak elm"],
  ["a.yaml", "- 'o''clock'\n", {}, "o'clock"],
  ["a.yaml", '- "caf\\u00e9"\n', {}, "café"],
  ["a.yaml", "- oak #big\n", {}, "oak"],
  ["a.md", "**Woods:**\n- oak\n- elm\n", {}, "oak elm"],
  ["a.txt", "oak\nelm\nyew\nTotal: 3\n", {}, "oak elm yew"],
  ["a.csv", "word,clue\noak,big\nTotal: 1 word,\n", {}, "oak"],
  ["a.csv", "word,n\noak,3\nelm,4\nTotal words,7\n", {}, "oak elm"],
  ["a.py", 'a = ["oak"]\nb = ["elm"]\n', { column: "all" }, "oak elm"],
  ["a.txt", "In town:\noak, elm\n[Woods]\nyew, ash\n", { column: "all" }, "oak elm yew ash"],
  ["a.txt", "oak\u0085elm\nyew\n", {}, "oak elm yew"],
  ["a.csv", "word,clue\noak,big\u0085old\n", {}, "oak"],
  ["a.csv", "word,n\noak,9\nelm,7\nyew,5\ntotal,2\n", {}, "oak elm yew total"],
  ["a.csv", "Word,Grade\nOak,1\nElm,2\nYew,2\nTotal,2\n", {}, "oak elm yew total"],
  ["a.csv", "#baum,tree\nEiche,oak\nUlme,elm\n", { column: 2 }, "oak elm"],
  ["a.csv", "#1f,oak\n#2f,elm\n", { column: 2 }, "oak elm"],
  ["a.txt", "answer, secret, oak", {}, "answer secret oak"],
  ["a.dic", '2\n"c/o"\nkm\\/h/X\n', {}, "c/o km/h"],
])("%s is read, case %#", async (name, content, options, words) => {
  expect((await load(name, content, options)).words.join(" ")).toBe(words);
});

test.each([
  ["a.txt", "Woods:\noak\n[Town]\nelm\n", /2 entries .* heading \(lines 1, 3: "Woods:"/],
  ["a.csv", "Word,n\nOak,1\nElm,2\nTotal,3\n", /a total \(line 4: "Total"/],
  ["a.csv", "id,word\n1,oak\n# 2nd half,hard\n# later on,hard\n", /line 4: "# later on/],
  ["a.json", '[{"name":"Trees","kinds":["oak"]}]', /under "kinds".*--column.*"name"/],
  ["a.json", '[["Trees",["oak"]]]', /under "2".*--column.*"1"/],
])("%s gets a note: %j", async (name, content, note) => {
  expect((await load(name, content)).notes.join(" ")).toMatch(note);
});

test.each([
  ["a.txt", "Word,Category,Hint\n", /no words/],
  ["a.json", "[{}]", /no words/],
  ["a.csv", 'word,clue\noak,"big\nelm,2" wide\n', /not valid CSV from line 2/],
  ["a.csv", "letter,word,book\n", /header.*--column all/],
  ["a.yaml", "- Woods: [oak]\n- Metals: [tin]\n", /--column all/],
  ["a.yaml", "---\n- oak\n---\n- elm\n", /multiple documents\)/],
  ["a.json", '[{"word":"","de":"Eiche"},{"word":null,"de":"Ulme"}]', /"word" is empty/],
  [
    "a.json",
    '[{"name":"oak","soils":["clay"]},{"name":"elm","soils":["clay"]}]',
    /--column: "name", "soils"/,
  ],
  ["a.json", '[{"name":"Trees","old":["oak"],"new":["elm"]}]', /--column: "name", "old", "new"/],
  ["a.yaml", "a: [oak\n", /not valid YAML/],
  ["a.yaml", "a: [oak]\na: [elm]\n", /not valid YAML.*unique/],
  ["a.yaml", "a: [oak]\nb: [elm]\n", /--column all/],
])("%s is refused, case %#", async (name, content, message) => {
  await expect(load(name, content)).rejects.toThrow(message);
});

test("a group whose records lack the chosen field is named", async () => {
  const content = '{"Woods":[{"word":"oak"}],"Town":["elm"],"Park":[{"word":"yew"}]}';
  expect(await load("a.json", content, { column: "word" })).toEqual({
    words: ["oak", "yew"],
    notes: [expect.stringContaining('"Town"')],
  });
});
