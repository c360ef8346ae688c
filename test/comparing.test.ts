import { parse } from "csv-parse/sync";
import { parseHTML } from "linkedom";
import stringWidth from "string-width";
import { beforeAll, describe, expect, test } from "vitest";
import { Position } from "../src/game/position.js";
import { evaluate, formatReport } from "../src/index.js";
import { gameRow } from "../src/report/csv.js";
import { holmAdjusted } from "../src/results/statistics.js";
import { showGame } from "../src/review/turns.js";
import frequency from "../strategies/frequency.js";
import pattern from "../strategies/pattern.js";
import { someWords, withoutTiming, workspace } from "./support/cli.js";
import { pack } from "./support/games.js";

const { run, json, read, write, refuses } = workspace();
const words = someWords(300);
write("list.txt", words);
write("broken.mjs", "export default {");

const fail = (message) => () => {
  throw new Error(message);
};
const thrower = (name) => ({ name, create: () => ({ guess: fail(`${name} slipped`) }) });
const stillborn = (name) => ({ name, create: fail(`${name} has no model`) });
const pageOf = (report) => parseHTML(formatReport(report, "html")).document;
const flat = (text) => text.replace(/\s+/g, " ");

function expectOneScreen(table) {
  const lines = table.trimEnd().split("\n");
  expect(lines.length, table).toBeLessThanOrEqual(23);
  expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(80);
  expect(lines.at(-1)).toContain("--details");
}

describe("a report on three strategies", () => {
  let report = {};
  beforeAll(async () => {
    const strategies = [{ ...pattern, name: "llm:model=small" }, frequency, thrower("constructor")];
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
      const text = flat(formatReport(full, format));
      for (const part of [
        "4 µs",
        "12 ms",
        "2.5 s",
        "requests 2,500; asked again 3",
        "Mean score",
        "constructor slipped",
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

  test("keeps the rest for --details", () => {
    expect(formatReport(report)).not.toMatch(/Hardest words|Mean score/);
    expect(formatReport(report, "table", { details: true })).toMatch(
      /Length +Words.*Hardest words/s,
    );
  });

  test("opens its page with the verdict, and draws like charts to one scale", () => {
    const page = pageOf(report);
    expect(page.querySelector("p").textContent).toMatch(/^llm:model=small is best: .* \(95%: /);
    const axes = [
      ...page.querySelectorAll('.card svg[aria-label$="misses"] [aria-label="y-axis tick label"]'),
    ];
    expect(axes).toHaveLength(3);
    expect(new Set(axes.map((axis) => axis.innerHTML)).size).toBe(1);
  });
});

test("an open verdict says what would settle it", async () => {
  const report = await evaluate({ strategies: ["pattern", "entropy"], games: 300 });
  expect(flat(formatReport(report))).toMatch(
    /no detectable.*95%: −[\d.]+ to .* About [\d,]+ games would settle it\./,
  );
  expect(pageOf(report).querySelector("p").textContent).toMatch(/^There is no clear winner/);
  expect(report.notes).toEqual([]);
});

test("a small list is noted only when it is solved against itself", async () => {
  const notesWith = async (known) =>
    (await evaluate({ strategies: [pattern], words, known })).notes;
  expect(await notesWith(undefined)).toEqual([expect.stringContaining("--known english")]);
  expect(await notesWith("common")).toEqual([]);
});

describe("what cannot be run", () => {
  test("stands apart, changes no comparison, and keeps its row", async () => {
    const alone = await evaluate({ strategies: [pattern, thrower("zed")], words });
    const report = await evaluate({
      strategies: [stillborn("ann"), pattern, thrower("zed")],
      words,
    });
    expect(report.comparisons).toEqual(alone.comparisons);
    expect(parse(formatReport(report, "csv"), { columns: true })).toMatchObject([
      { strategy: "pattern", error: "" },
      { strategy: "zed", error: "zed slipped" },
      { strategy: "ann", rank: "3", error: "failed to start: ann has no model" },
    ]);
    for (const format of ["table", "markdown", "html"]) {
      const text = formatReport(report, format);
      expect(text).toMatch(/Could not be run.{1,40}ann: ann has no model/s);
      expect(text.match(/\bann\b/g)).toHaveLength(2);
    }
  });

  test("is an error that gives every cause, if it is everything", () =>
    expect(evaluate({ strategies: [stillborn("a"), stillborn("b")], words })).rejects.toMatchObject(
      {
        code: "BAD_STRATEGY",
        message: expect.stringMatching(/a has no model.*b has no model/s),
      },
    ));
});

test("thirty strategies with long names each show their cause, and stay apart", async () => {
  const names = Array.from(
    { length: 30 },
    (_, at) => `${"long/".repeat(9)}${at}/${"bot/".repeat(20)}`,
  );
  const strategies = names.map((name, at) => ({ ...thrower(`bot${at}`), name }));
  const table = formatReport(await evaluate({ strategies, words: ["oak"] }));
  for (const at of names.keys()) expect(flat(table)).toContain(`bot${at} slipped`);
  expect(Math.max(...table.split("\n").map((line) => line.length))).toBeLessThanOrEqual(80);
  expect(new Set(table.match(/(?<=^ +1 {2})long.{32}/gm)).size).toBe(30);
});

describe("--baseline", () => {
  const strategies = ["random", "frequency", "pattern-filtered", "entropy"];

  test("corrects only its own comparisons, and leaves the ranks alone", async () => {
    const all = await evaluate({ strategies, words });
    const { baseline, comparisons, results } = await evaluate({
      strategies,
      words,
      baseline: "pattern-filtered",
    });
    expect({ baseline, results }).toEqual({ baseline: "pattern", results: all.results });
    expect(comparisons.map(({ a, b }) => [a, b].includes("pattern"))).toEqual([true, true, true]);
    expect(comparisons.map(({ adjustedPValue }) => adjustedPValue)).toEqual(
      holmAdjusted(comparisons.map(({ pValue }) => pValue)),
    );
  });

  test("gives one report in bench and compare, over several trials", async () => {
    const flags = ["--baseline", "frequency"];
    const played = await json([
      "bench",
      ...strategies,
      "broken.mjs",
      "--words",
      "list.txt",
      "--trials",
      "7",
      "--lives",
      "15",
      "--out",
      "all.jsonl",
      ...flags,
    ]);
    expect(withoutTiming(await json(["compare", "all.jsonl", ...flags]))).toEqual(
      withoutTiming(played),
    );
  });

  test("must name a strategy", () =>
    refuses(["bench", "--baseline", "mine"], /"mine" is none.*"random", "frequency", "pattern"/));
});

describe("--fail-if-worse", () => {
  beforeAll(async () => {
    const save = (line) => json(["bench", "--words", "list.txt", ...line.split(" ")]);
    await Promise.all([
      save("pattern entropy --length 5 --out five.jsonl"),
      save("pattern --length 6 --out six.jsonl"),
      save("frequency --out weak.jsonl"),
      save("pattern --lives 7 --out seven.jsonl"),
    ]);
    write("empty.jsonl", [read("weak.jsonl").split("\n")[0]]);
  });

  test.each([
    ["bench frequency pattern", 0, /^$/],
    ["bench pattern pattern", 0, /^$/],
    ["bench pattern frequency", 1, /failed: frequency is worse/],
    ["bench frequency pattern --baseline pattern --per-game", 1, /failed: frequency is worse/],
    ["bench pattern broken.mjs", 1, /failed: broken could not be run/],
    ["bench broken.mjs pattern", 1, /failed: broken could not be run/],
    ["bench pattern", 1, /nothing to compare/],
    ["compare weak.jsonl five.jsonl", 1, /pattern did not play the same secrets/],
    ["compare five.jsonl weak.jsonl", 1, /failed: frequency is worse/],
    ["compare five.jsonl six.jsonl", 1, /shares no words/],
    ["compare five.jsonl seven.jsonl", 1, /failed: seven\.jsonl is left out/],
    ["compare five.jsonl empty.jsonl", 1, /failed: frequency is left out/],
  ])("%s exits %i", async (line, expected, message) => {
    const list = line.startsWith("bench") ? ["--words", "list.txt"] : [];
    const { status, stderr } = await run([...line.split(" "), ...list, "--fail-if-worse"]);
    expect({ status, stderr }).toEqual({
      status: expected,
      stderr: expect.stringMatching(message),
    });
  });
});

test("--out warns when it is named like a report", async () => {
  const { stderr } = await run(["bench", "--words", "list.txt", "--out", "report.HTML"]);
  expect(stderr).toMatch(/JSON Lines.*--format html/);
});

test("named words are shown turn by turn, and in a game's CSV row", () => {
  const known = ["cat", "cot", "cut", "dot"];
  const { index, secrets } = pack({ secrets: ["cot"], known });
  const named = [
    { turn: 2, word: "cat" },
    { turn: 3, word: "cot" },
  ];
  const game = {
    strategy: "s",
    word: "cot",
    trial: 0,
    outcome: "won",
    guesses: "t",
    named,
    misses: 1,
  };
  const opening = Position.opening(index.shapeOf(secrets[0]), secrets[0], 6);
  expect(flat(showGame(game, opening, 1).join(" "))).toContain(
    "2 cat miss __t 5 3 25.0% c 75.0% 3 cot hit cot 5 1 33.3% c 66.7%",
  );
  expect(gameRow(game)).toBe("s,cot,0,won,t,1,,,cat|cot\n");
});

test("every command's help starts with examples, and ends with the reader's flags", async () => {
  const { stdout } = await run([]);
  const commands = stdout.split("Commands:")[1].match(/(?<=^ {2})(?!help)\w+/gm);
  expect(commands).toContain("review");
  for (const command of commands) {
    const help = (await run([command, "--help"])).stdout;
    expect(help).toMatch(new RegExp(`^Examples:\n( {2}hangman ${command}\\b.*\n){2,3}\nUsage`));
    if (help.includes("--list-format"))
      expect(help.split("\n\n").at(-1)).toMatch(
        /^(Reading lists|For your own lists and rival bots):/,
      );
  }
});
