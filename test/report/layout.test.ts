import { parse } from "csv-parse/sync";
import { parseHTML } from "linkedom";
import stringWidth from "string-width";
import { beforeAll, describe, expect, test } from "vitest";
import { evaluate, formatReport } from "../../src/index.js";
import frequency from "../../strategies/frequency.js";
import pattern from "../../strategies/pattern.js";
import { singleSpaced } from "../support/reports.js";
import { throwsOnGuess } from "../support/strategies.js";
import { someWords } from "../support/words.js";

const words = someWords(300);

const pageOf = (report) => parseHTML(formatReport(report, "html")).document;

function expectOneScreen(table) {
  const lines = table.trimEnd().split("\n");
  expect(lines.length, table).toBeLessThanOrEqual(23);
  expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(80);
  expect(lines.at(-1)).toContain("--details");
}

describe("a report on three strategies", () => {
  let report = {};
  beforeAll(async () => {
    const strategies = [
      { ...pattern, name: "llm:model=small" },
      frequency,
      throwsOnGuess("constructor"),
    ];
    report = await evaluate({ strategies, words });
  });

  test("fits one screen with times, counts, scores, forfeits and a note", () => {
    const times = { median: 0.004, p95: 12.3, max: 2500 };
    const full = {
      ...report,
      settings: { ...report.settings, wordGuesses: true },
      timing: {
        guessMs: Object.fromEntries(report.results.map(({ strategy }) => [strategy, times])),
        counts: { "llm:model=small": { requests: 2500, askedAgain: 3, tokens: 123456 } },
      },
    };
    expectOneScreen(formatReport(full));
    for (const format of ["table", "markdown", "html"]) {
      const text = singleSpaced(formatReport(full, format));
      for (const part of [
        "4 µs",
        "12 ms",
        "2.5 s",
        "requests 2,500; asked again 3",
        "Mean score",
        "constructor has a bug",
        "--known english",
      ])
        expect(text, format).toContain(part);
    }
    expect(parse(formatReport(full, "csv"), { columns: true })[0]).toMatchObject({
      p95GuessMs: "12.3",
      meanScore: String(report.results[0].meanScore),
      counts: "requests=2500|askedAgain=3|tokens=123456",
    });
  });

  test("leaves the times of guesses to --details if every guess took under a millisecond", () => {
    const tableWith = (max, options) => {
      const guessMs = { frequency: { median: 0.004, p95: 0.5, max } };
      return formatReport({ ...report, timing: { counts: {}, guessMs } }, "table", options);
    };
    expect(tableWith(0.99)).not.toMatch(/Median|µs/);
    expect(tableWith(1)).toMatch(/Median.*4 µs/s);
    expect(tableWith(0.99, { details: true })).toMatch(/Median.*4 µs/s);
  });

  test("keeps the rest for --details", () => {
    expect(formatReport(report)).not.toMatch(/Hardest words|Mean score/);
    expect(formatReport(report, "table", { details: true })).toMatch(
      /Length +Words.*Hardest words/s,
    );
  });

  test("opens its page with the verdict, and draws like charts to one scale", () => {
    const page = pageOf(report);
    expect(page.querySelector("p").textContent).toMatch(
      /^llm:model=small is best: it wins 100.0% of/,
    );
    const axes = [
      ...page.querySelectorAll(
        '.card svg[aria-label$="by misses"] [aria-label="y-axis tick label"]',
      ),
    ];
    expect(axes).toHaveLength(3);
    expect(new Set(axes.map((axis) => axis.innerHTML)).size).toBe(1);
  });
});

test("an open verdict says what would settle it", async () => {
  const report = await evaluate({
    strategies: ["pattern", "entropy"],
    words: "common",
    games: 300,
  });
  expect(singleSpaced(formatReport(report))).toMatch(
    /no detectable.*95%: −[\d.]+ to .* About [\d,]+ games would settle it\./,
  );
  expect(pageOf(report).querySelector("p").textContent).toMatch(/^There is no clear winner/);
  expect(report.notes).toEqual([]);
});

test("thirty strategies with long names each show their cause, and stay apart", async () => {
  const names = Array.from(
    { length: 30 },
    (_, at) => `${"long/".repeat(9)}${at}/${"bot/".repeat(20)}`,
  );
  const strategies = names.map((name, at) => ({ ...throwsOnGuess(`bot${at}`), name }));
  const table = formatReport(await evaluate({ strategies, words: ["oak"] }));
  for (const at of names.keys()) expect(singleSpaced(table)).toContain(`bot${at} has a bug`);
  expect(Math.max(...table.split("\n").map((line) => line.length))).toBeLessThanOrEqual(80);
  expect(new Set(table.match(/(?<=^ +1 {2})long.{32}/gm)).size).toBe(30);
});
