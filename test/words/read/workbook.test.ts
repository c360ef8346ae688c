import { expect, test } from "vitest";
import { loadWords } from "../../../src/index.js";
import { workspace } from "../../support/cli.js";
import { cell, sheetOf, workbook, workbookOf } from "../../support/workbooks.js";

const { write } = workspace();
const load = (bytes, options = {}) => loadWords(write("a.xlsx", bytes), options);
const sheet = (name, word, more = {}) => ({ name, rows: sheetOf([[word]]), ...more });

const table = [["Week 4"], [], ["No", "Word", "Clue"], [1, "oak", "a, b"], [2, "piñon", "c"]];

test.each([
  ["a table", table, {}],
  ["one column", [["oak"], [], ["piñon"]], {}],
  ["one column with a title", [["Week 4"], ["Word"], ["oak"], ["piñon"]], {}],
  ["a grid", [["oak", "piñon"]], { column: "all" }],
])("the first sheet is read: %s", async (_, rows, options) => {
  const bytes = workbook(sheetOf(rows), sheetOf([["elm"]]));
  expect((await load(bytes, options)).words).toEqual(["oak", "piñon"]);
});

const BOOK = workbookOf([
  sheet("Old", "ash", { state: "hidden" }),
  sheet("Macros", "box", { state: "veryHidden" }),
  { name: "Growth", type: "chartsheet" },
  sheet("Woods", "oak"),
  sheet("Park &amp; town", "elm"),
  sheet("2", "yew"),
]);

test("hidden sheets and charts are passed over, and the other visible sheets are named", async () => {
  expect(await load(BOOK)).toEqual({
    words: ["oak"],
    notes: [expect.stringMatching(/"Woods".*--sheet.*: 3 "Park & town", 4 "2"\.$/)],
  });
});

test.each([
  ["park & TOWN", "elm"],
  [3, "elm"],
  ["2", "yew"],
  ["Old", "ash"],
])("--sheet %j", async (name, word) => {
  expect(await load(BOOK, { sheet: name })).toEqual({ words: [word], notes: [] });
});

test.each([
  [/no sheet "Farm".*--sheet.*"Old" \(hidden\).*2 "Woods"/, BOOK, { sheet: "Farm" }],
  [/no sheet "5"/, BOOK, { sheet: 5 }],
  [/"Growth" has no cells/, BOOK, { sheet: 1 }],
  [/no visible worksheet.*"Old"/, workbookOf([sheet("Old", "ash", { state: "hidden" })]), {}],
  [/no sheet of cells/, workbookOf([{ type: "chartsheet" }]), {}],
  [/"S0" is empty.*--sheet.*2 "S1"/, workbook("", sheetOf([["oak"]])), {}],
  [
    /--column.*--sheet/,
    workbook(
      sheetOf([
        ["By", "Ann"],
        ["For", "Bo"],
      ]),
      sheetOf([["oak"]]),
    ),
    {},
  ],
])("the refusal %s", async (message, bytes, options) => {
  await expect(load(bytes, options)).rejects.toThrow(message);
});

test("--sheet is said not to apply to another kind of file", async () => {
  const { notes } = await loadWords(write("a.txt", ["elm", "oak"]), { sheet: 2 });
  expect(notes).toEqual([expect.stringContaining("--sheet")]);
});

test.each([
  ['<c r="A2"><f>B1</f><v></v></c>', 1],
  ['<c r="A2"><f>B1</f><v/></c>', 1],
  ['<c r="A2"><f>B1</f></c>', 1],
  ['<c r="A2" t="str"><f>B1</f><v></v></c>', 0],
  ['<c r="B2"><f>1+1</f><v>2</v></c>', 0],
  ['<c r="B2"><f t="shared" si="0"/><v>2</v></c>', 0],
])("the formula %s gets %i notes", async (formula, count) => {
  const { notes } = await load(
    workbook(`<row r="1">${cell("A1", "oak")}</row><row r="2">${formula}</row>`),
  );
  expect(notes.filter((note) => note.includes("no stored value"))).toHaveLength(count);
});
