import { expect, test } from "vitest";
import { createAnalyzer } from "../../src/game.js";
import { workspace } from "../support/cli.js";
import { atTerminal } from "../support/terminal.js";

const { run, json, write, refuses } = workspace();
write("cats.txt", ["cat", "cot", "cut", "dot", "tot", "yo-yo"]);

test("solve lists Korean candidates as they are spelt", async () => {
  write("ko.txt", ["산", "손", "물"]);
  const { stdout } = await run(["solve", "ㅅ_ㄴ", "--words", "ko.txt", "--locale", "ko"]);
  expect(stdout).toContain("산, 손");
});

const solve = async (...args) => (await run(["solve", ...args, "--words", "cats.txt"])).stdout;

test.each(["__t", "..T", "?.t", "**t", "_ _ t"])(
  "ranks letters and lists candidates for %s",
  async (pattern) => {
    expect(await solve(pattern, "--missed", "u, é")).toMatch(
      /^3 candidates.*\nc +66\.7%.*\no +66\.7%.*\na +33\.3%.*\ncat, cot, dot\n$/s,
    );
  },
);

test("gives every letter and word as JSON", async () => {
  expect(JSON.parse(await solve("c*t", "--missed", "u", "--format", "json"))).toEqual({
    schemaVersion: 1,
    candidates: 2,
    best: "a",
    exact: false,
    letters: [
      { letter: "a", share: 0.5, winChance: null },
      { letter: "o", share: 0.5, winChance: null },
    ],
    words: ["cat", "cot"],
  });
});

test("ranks letters and words by weight, or by number where the candidates weigh nothing", async () => {
  write("counts.txt", ["cut 30", "cot 10", "other 5"]);
  expect(await solve("c_t", "--weights", "counts.txt")).toMatch(
    /Weight\nu +75\.0%.*\no +25\.0%.*\na +0\.0%\n\ncut, cot, cat\n$/s,
  );
  expect(await solve("d__", "--weights", "counts.txt")).toMatch(/Share\no +100\.0%/);
});

test("weights that differ only by rounding tie, and the number of words decides", async () => {
  write("pairs.txt", ["ab 0.1", "ac 0.2", "de 0.15", "df 0.15", "dg 0"]);
  const { stdout } = await run(["solve", "__", "--words", "pairs.txt", "--weights", "pairs.txt"]);
  expect(stdout).toMatch(/Weight\nd .*\na /);
});

const traps = ["abc", "abd", "aef", "egh"];
write("traps.txt", traps);

test("--lives adds the chances of winning and marks the best, and --exact proves it", async () => {
  const args = ["solve", "___", "--words", "traps.txt", "--missed", "z", "--lives", "2"];
  expect((await run(args)).stdout).toMatch(
    /with 1 life left.*\na +75\.0%[^\n]* 25\.0%\n.*\ne [^\n]* 50\.0% +best\n.*wins 2 of 4\. That is unproved/s,
  );
  expect((await run([...args, "--exact"])).stdout).toContain("wins 2 of 4. No play does better.");
});

test.each([
  ["___", [], {}],
  ["___", ["--lives", "1"], { winChances: true }],
  ["a__", ["--lives", "1", "--exact"], { exact: true }],
  ["_z_", ["--lives", "1"], { winChances: true }],
])("the JSON for %s %j is what an analyzer returns", async (pattern, flags, options) => {
  const weights = { abc: 9, aef: 1, egh: 2.5 };
  write("weights.json", JSON.stringify(weights));
  expect(
    await json(["solve", pattern, "--words", "traps.txt", "--weights", "weights.json", ...flags]),
  ).toEqual(createAnalyzer({ known: traps, lives: 1, weights }).analyze({ pattern }, options));
});

test("says so when no word fits, and goes through a phrase word by word", async () => {
  expect(await solve("c_t d_t", "--lives", "6")).toMatch(
    /best guess is 'o': 1 known word fits d_t\..*no win chances/s,
  );
});

test("a long search shows progress, and an interrupt gives the best that is known", async () => {
  const screen = atTerminal(["solve", "_____", "--lives", "10", "--exact"], { rows: 60 });
  await screen.shows(/letters searched/);
  screen.interrupt();
  expect(await screen.ended).toBe(130);
  expect(screen.text()).toMatch(/search was stopped.*unproved/s);
  expect(screen.text()).not.toContain("letters searched");
});

test("an accent that no known word has still gets an estimate", async () => {
  expect(await solve("___é")).toContain("No known word fits");
});

test("shows other characters from the start", async () => {
  expect(await solve("__-__")).toContain("yo-yo");
});

test("falls back on spelling when no word fits", async () => {
  expect((await run(["solve", "unfrobbi_g", "--words", "everyday"])).stdout).toMatch(
    /No known word fits.*Chance\n[a-z] /s,
  );
});

test.each([
  [["t_a_", "--missed", "t"], /"t" is both shown and missed/],
  [["t_a_", "--missed", "4"], /not a letter/],
  [["toad"], /no blank/],
  [["t_a_", "--missed", "xy", "--lives", "2"], /2 lives is over after 2 misses.*--lives/],
  [["t_a_", "--lives", "0"], /--lives/],
  [["к_т"], /letter "к".*--known/],
  [["φ__"], /letter "φ".*--known/],
])("refuses %j", (args, message) => refuses(["solve", ...args], message));
