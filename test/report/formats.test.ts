import { parse } from "csv-parse/sync";
import { parseHTML } from "linkedom";
import stringWidth from "string-width";
import { beforeAll, describe, expect, test } from "vitest";
import { evaluate, formatReport } from "../../src/index.js";
import { gameRow } from "../../src/report/csv.js";
import frequency from "../../strategies/frequency.js";
import pattern from "../../strategies/pattern.js";
import { someWords } from "../support/words.js";

const UNSAFE_TEXT = '=1+1,"|<script>alert(1)</script>[x](http://y)\x1b[2J\x9b\n*b*';
const failing = {
  name: UNSAFE_TEXT,
  create: () => ({
    guess() {
      throw new Error(UNSAFE_TEXT);
    },
  }),
};
let unsafeReport = {};

beforeAll(async () => {
  unsafeReport = await evaluate({
    strategies: [failing, pattern],
    words: ["<img src=x onerror=a>", "@sum(a)", "a|b", "plain"],
  });
});

describe("users' text stays text", () => {
  test.each(["table", "json", "csv", "markdown", "html"])("%s has no control codes", (format) => {
    expect(formatReport(unsafeReport, format)).not.toMatch(/[^\P{Cc}\n]/u);
  });

  test("JSON keeps it exactly", () => {
    expect(JSON.parse(formatReport(unsafeReport, "json"))).toEqual(unsafeReport);
  });

  test("CSV holds no formula", () => {
    const rows = parse(formatReport(unsafeReport, "csv"), { columns: true });
    expect(rows).toMatchObject([
      { strategy: "pattern", wins: "4" },
      { strategy: expect.stringMatching(/^'=1\+1,"/), threw: "4" },
    ]);
    for (const lead of "=+-@") {
      const [cells] = parse(
        gameRow({ strategy: `${lead}s`, word: `${lead}w`, error: ` ${lead}e` }),
      );
      expect([cells[0], cells[1], cells[7]]).toEqual([`'${lead}s`, `'${lead}w`, `' ${lead}e`]);
    }
  });

  test("Markdown has no tag, link or broken row", () => {
    const markdown = formatReport(unsafeReport, "markdown");
    expect(markdown).not.toMatch(/<script|<img|(?<!\\)[[*]/);
    const rows = markdown
      .split("\n\n")
      .find((block) => block.startsWith("| Rank"))
      .split("\n");
    expect(rows.map((row) => row.split(/(?<!\\)\|/).length)).toEqual([9, 9, 9, 9]);
  });

  test("HTML has no element of theirs, and needs no network", () => {
    const { document } = parseHTML(formatReport(unsafeReport, "html"));
    expect(document.querySelectorAll("script, img, link, [src], [href]")).toHaveLength(0);
    expect(document.querySelector("table").textContent).toContain("<script>alert(1)</script>");
    expect(document.querySelector(".card").textContent).toContain("<img src=x onerror=a>");
  });
});

describe("a class of 30", () => {
  let report = {};
  beforeAll(async () => {
    const strategies = Array.from({ length: 30 }, (_, at) => ({
      ...(at % 2 ? pattern : frequency),
      name: `${at % 3 ? "学生" : "submissions/a-long-name-"}${at}`,
    }));
    report = await evaluate({ strategies, words: someWords(200), lives: 30 });
  });

  test("fits the terminal with --details", () => {
    const lines = formatReport(report, "table", { details: true }).split("\n");
    expect(lines.filter((line) => stringWidth(line) > 80)).toEqual([]);
  });

  test("fits the terminal, with every name whole", () => {
    const table = formatReport(report, "table");
    expect(Math.max(...table.split("\n").map((line) => stringWidth(line)))).toBeLessThanOrEqual(80);
    for (const { strategy } of report.results) expect(table.split("\n\n")[1]).toContain(strategy);
  });

  test("has every chart and every pair once in HTML", () => {
    const source = formatReport(report, "html");
    const { document } = parseHTML(source);
    expect(document.querySelectorAll("svg").length).toBe(2 + 2 * 30);
    expect(document.querySelectorAll(".rate")).toHaveLength(30);
    const pairs = document.querySelectorAll('td[data-heading="Verdict"], td[title]');
    expect(pairs).toHaveLength((30 * 29) / 2);
    expect(source).not.toMatch(/NaN|undefined/);
  });
});

test("the table fits the terminal with a name of any length", async () => {
  const strategies = Array.from({ length: 40 }, (_, at) => ({
    ...frequency,
    name: "x".repeat(at + 1),
  }));
  const table = formatReport(await evaluate({ strategies, words: ["oak"] }), "table");
  expect(Math.max(...table.split("\n").map((line) => line.length))).toBeLessThanOrEqual(80);
});

test("the table has colour only on request", () => {
  expect(formatReport(unsafeReport, "table", { color: true })).toContain("\x1b[1m");
});
