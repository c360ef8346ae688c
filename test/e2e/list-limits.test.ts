import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { loadWords } from "../../src/index.js";
import { workspace } from "../support/cli.js";
import { cell, workbook, workbookOf } from "../support/workbooks.js";

const { write } = workspace();
const load = (name, content, options = {}) => loadWords(write(name, content), options);

describe("small files that hold too much", () => {
  const MB = 2 ** 20;
  const tenfold = (at) => `a${at + 1}: &a${at + 1} [${Array(10).fill(`*a${at}`)}]\n`;
  const far = (address, row) => workbook(`<row r="${row}">${cell(address, "oak")}</row>`);

  test.each([
    ["a.txt", /16 MB in one line/, () => "a".repeat(17 * MB)],
    ["a.csv", /1 MB in one row/, () => `word,n\noak,1\n${"a,".repeat(MB)}\n`],
    ["a.txt", /20,000,000 lines and cells/, () => "\r".repeat(20_000_001)],
    ["a.json", /64 MB of JSON/, () => `[${" ".repeat(64 * MB)}]`],
    ["a.json", /6,000,000 commas/, () => `[${"{},".repeat(3_000_001)}{}]`],
    [
      "a.json",
      /20,000,000 cells/,
      () =>
        `[{${Array.from({ length: 400 }, (_, at) => `"k${at}":1`)}}${',{"k399":1}'.repeat(51_000)}]`,
    ],
    ["a.json", /32 levels/, () => `${"[".repeat(33)}${"]".repeat(33)}`],
    ["a.yaml", /4 MB of YAML/, () => `a: ${"a".repeat(4 * MB)}`],
    ["a.yaml", /600,000 lines/, () => `[${"a,".repeat(600_000)}]`],
    ["a.yaml", /100 aliases/, () => `a0: &a0 [oak]\n${[0, 1, 2, 3, 4, 5].map(tenfold).join("")}`],
    ["a.yaml", /100 aliases/, () => `a: &a oak\nb: [${Array(101).fill("*a")}]`],
    ["a.yaml", /32 levels/, () => "a: &a [*a]\n"],
    ["a.xlsx", /64 MB once unpacked/, () => workbook(" ".repeat(64 * MB))],
    ["a.xlsx", /32 levels/, () => workbookOf([], { "xl/workbook.xml": "<a>".repeat(MB) })],
    ["a.xlsx", /cells in a sheet/, () => far("XFD9000", 9000)],
    ["a.xlsx", /rows in a sheet/, () => far("A2000000000", 2e9)],
    ["a.xlsx", /rows in a sheet/, () => workbook("<row/>".repeat(MB + 1))],
  ])("%s: %s", async (name, message, make) => {
    const bytes = gzipSync(make(), { level: 1 });
    await expect(load(`${name}.gz`, bytes, { encoding: "utf-8" })).rejects.toMatchObject({
      code: "LIMIT_EXCEEDED",
      message: expect.stringMatching(message),
    });
  });
});

test.each([
  ["too many lines", /5,000,000 words/, () => "a\n".repeat(5_002_000)],
  ["too many items", /5,000,000 words/, () => `[${'"a",'.repeat(5_000_000)}"a"]`],
  [
    "a gzip bomb",
    /256 MB/,
    () => Buffer.concat(Array(300).fill(gzipSync(Buffer.alloc(2 ** 20, "a")))),
  ],
])("refuses %s", (_, message, make) => expect(load("list.txt", make())).rejects.toThrow(message));

// Without the early check, each of these takes minutes.
describe("an entry that is far too long is skipped", () => {
  const marks = `a${"\u0301\u0316".repeat(500_000)}`;
  const rows = Array.from(
    { length: 3000 },
    (_, at) => `<row r="${at + 2}"><c r="A${at + 2}" t="s"><v>0</v></c></row>`,
  );

  test.each([
    ["a.txt", () => `${marks}\noak\n`],
    ["a.csv", () => `word,n\noak,2\n${marks},1\n`],
    ["a.json", () => JSON.stringify({ [marks]: 1, oak: 2 })],
    ["a.tsv", () => `oak\t1\n<i>a</i>${"<b>".repeat(300_000)}\t2\n`],
    [
      "a.xlsx",
      () =>
        workbookOf([{ rows: `<row r="1">${cell("A1", "oak")}</row>${rows.join("")}` }], {
          "xl/sharedStrings.xml": `<sst><si><t>${marks.slice(0, 30_000)}</t></si></sst>`,
        }),
    ],
  ])("%s", async (name, make) => {
    const { words, notes } = await load(name, make());
    expect(words).toEqual(["oak"]);
    expect(notes.join()).toContain("more than 64 characters");
  });
});
