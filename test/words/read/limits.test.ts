import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { loadWords } from "../../../src/index.js";
import { workspace } from "../../support/cli.js";
import { cell, workbook } from "../../support/workbooks.js";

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
