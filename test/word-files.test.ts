import { gzipSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { loadWords } from "../src/index.js";
import { workspace } from "./support/cli.js";

const { write, run, json } = workspace();
const load = (name, content, options = {}) => loadWords(write(name, content), options);

const cell = (address, value) =>
  typeof value === "number"
    ? `<c r="${address}"><v>${value}</v></c>`
    : `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;

const sheetOf = (rows) =>
  rows
    .map((row, at) => {
      const cells = row.map((value, column) => cell(`${"ABC"[column]}${at + 1}`, value));
      return `<row r="${at + 1}">${cells.join("")}</row>`;
    })
    .join("");

function workbook(...sheets) {
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet";
  const each = (element) => sheets.map((_, at) => element(at)).join("");
  const parts = [
    [
      "xl/workbook.xml",
      `<workbook><sheets>${each((at) => `<sheet name="S${at}" r:id="r${at}"/>`)}</sheets></workbook>`,
    ],
    [
      "xl/_rels/workbook.xml.rels",
      `<Relationships>${each((at) => `<Relationship Id="r${at}" Type="${type}" Target="s${at}.xml"/>`)}</Relationships>`,
    ],
    ...sheets.map((rows, at) => [
      `xl/s${at}.xml`,
      `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
    ]),
  ];
  return zipSync(Object.fromEntries(parts.map(([name, xml]) => [name, strToU8(xml)])), {
    level: 1,
  });
}

describe("encodings", () => {
  test.each(["BMW", "MZ", "OTTO", "ID3"])("a first word like a signature: %s", async (first) => {
    for (const encoding of ["utf-8", "windows-1252", "utf-16"]) {
      const { words } = await load("cars.txt", iconv.encode(`${first}\nCitroën\nFiat\n`, encoding));
      expect(words).toEqual([first.toLowerCase(), "citroën", "fiat"]);
    }
  });

  test.each(["utf-8", "windows-1252"])("the only accent comes after 2 MB of %s", async (name) => {
    const bytes = iconv.encode(`${`${"oak".repeat(20)}\n`.repeat(36_000)}piñon\n`, name);
    expect((await load("late.txt", bytes)).words.at(-1)).toBe("piñon");
  });

  test("another legacy encoding gets a note, and --encoding names it", async () => {
    write("trees.txt", iconv.encode("дуб\nвяз\n", "windows-1251"));
    expect((await run(["words", "trees.txt"])).stderr).toMatch(/"äóá".*--encoding/);
    expect(await run(["words", "trees.txt", "--encoding", "windows-1251"])).toEqual({
      status: 0,
      stdout: "дуб\nвяз\n",
      stderr: "",
    });
  });

  test("a run's commands repeat --encoding", async () => {
    write("short.txt", ["oak", "elm"]);
    const flags = ["--words", "short.txt", "--encoding", "latin1", "--lives", "1"];
    expect((await json(["bench", "frequency", ...flags])).settings.reading.encoding).toBe("latin1");
    const { stdout } = await run(["bench", "frequency", ...flags, "--format", "html"]);
    expect(stdout).toContain("--encoding latin1");
  });

  test("a bundled list ignores --encoding", async () => {
    const { words } = await loadWords("common", { encoding: "utf-16", match: "^oak$" });
    expect(words).toEqual(["oak"]);
  });

  test.each([
    ["ISO8859-2", "iso-8859-2", "dąb"],
    ["ISO8859-7", "iso-8859-7", "ελιά"],
    ["ISO8859-13", "iso-8859-13", "ąžuolas"],
    ["microsoft-cp1251", "windows-1251", "дуб"],
  ])("a Hunspell dictionary with SET %s", async (declared, encoding, word) => {
    write("trees.aff", `# affixes\nSET ${declared}\r\n`);
    const read = await load("trees.dic", iconv.encode(`1\n${word}/AB\n`, encoding));
    expect(read).toEqual({ words: [word], notes: [] });
  });
});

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
])("%s: %j with %j", async (name, content, options, words) => {
  expect((await load(name, content, options)).words.join(" ")).toBe(words);
});

test.each([
  ["a.txt", "Woods:\noak\n[Town]\nelm\n", /2 entries .* heading \(lines 1, 3: "Woods:"/],
  ["a.csv", "Word,n\nOak,1\nElm,2\nTotal,3\n", /a total \(line 4: "Total"/],
  ["a.csv", "id,word\n1,oak\n# 2nd half,hard\n# later on,hard\n", /line 4: "# later on/],
  ["a.json", '[{"name":"Trees","kinds":["oak"]}]', /--column can choose "kinds"/],
  ["a.json", '[["Trees",["oak"]]]', /Read "1"; --column can choose "2"/],
])("%s gets a note: %j", async (name, content, note) => {
  expect((await load(name, content)).notes.join(" ")).toMatch(note);
});

test.each([
  ["a.txt", "Word,Category,Hint\n", /no words/],
  ["a.csv", 'word,clue\noak,"big\nelm,2" wide\n', /not valid CSV from line 2/],
  ["a.csv", "letter,word,book\n", /taken for a header; --column all/],
  ["a.yaml", "- Woods: [oak]\n- Metals: [tin]\n", /--column all/],
  ["a.yaml", "---\n- oak\n---\n- elm\n", /multiple documents\)/],
  ["a.xlsx", workbook("", sheetOf([["oak"]])), /first sheet is empty/],
  ["a.yaml", "a: [oak\n", /not valid YAML/],
  ["a.yaml", "a: [oak]\na: [elm]\n", /not valid YAML.*unique/],
  ["a.yaml", "a: [oak]\nb: [elm]\n", /--column all/],
])("%s is refused, case %#", async (name, content, message) => {
  await expect(load(name, content)).rejects.toThrow(message);
});

test("the letter ς as an entry does not make a list Greek", async () => {
  expect((await load("a.txt", "æble\nς\n")).notes).toEqual([]);
  expect((await load("a.txt", "φως\n")).notes.join()).toContain("--locale el");
});

describe("workbooks", () => {
  const table = [["Week 4"], [], ["No", "Word", "Clue"], [1, "oak", "a, b"], [2, "piñon", "c"]];

  test.each([
    ["a table", table, {}],
    ["one column", [["oak"], [], ["piñon"]], {}],
    ["one column with a title", [["Week 4"], ["Word"], ["oak"], ["piñon"]], {}],
    ["a grid", [["oak", "piñon"]], { column: "all" }],
  ])("the first sheet is read: %s", async (_, rows, options) => {
    const bytes = workbook(sheetOf(rows), sheetOf([["elm"]]));
    expect((await load("a.xlsx", bytes, options)).words).toEqual(["oak", "piñon"]);
  });

  test("one comes through standard input, and rate gives its columns back", async () => {
    const { stdout } = await run(["rate", "-", "--format", "csv"], workbook(sheetOf(table)));
    expect(stdout).toMatch(/,trials,No,Clue\noak,.*,1,"a, b"\n/);
  });
});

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
    ["a.json", /32 levels/, () => `${"[".repeat(33)}${"]".repeat(33)}`],
    ["a.yaml", /4 MB of YAML/, () => `a: ${"a".repeat(4 * MB)}`],
    ["a.yaml", /600,000 lines/, () => `[${"a,".repeat(600_000)}]`],
    ["a.yaml", /100 aliases/, () => `a0: &a0 [oak]\n${[0, 1, 2, 3, 4, 5].map(tenfold).join("")}`],
    ["a.yaml", /100 aliases/, () => `a: &a oak\nb: [${Array(101).fill("*a")}]`],
    ["a.yaml", /32 levels/, () => "a: &a [*a]\n"],
    ["a.xlsx", /64 MB once unpacked/, () => workbook(" ".repeat(64 * MB))],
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
