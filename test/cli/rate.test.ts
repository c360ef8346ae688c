import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { workspace } from "../support/cli.js";

const { run, json, write, refuses } = workspace();
write("mine.txt", ["Jazz", "Elephant", "umbrella", "Window"]);

test("each word gets its band, under its owner's spelling", async () => {
  const { words } = await json(["rate", "mine.txt"]);
  expect(words.map(({ word }) => word)).toEqual(["Jazz", "Elephant", "umbrella", "Window"]);
  expect(words[0]).toMatchObject({
    band: "hard",
    winRate: 0,
    meanMisses: expect.toSatisfy((misses) => misses > 10),
  });
  expect(words[1]).toMatchObject({ band: "easy", winRate: expect.closeTo(1, 1) });
});

test("the figures are those of the documented guesser", async () => {
  // a is in two candidates, c in two, b and d in one: a miss on "ab" comes first unless a or b is drawn.
  write("tiny.txt", ["ab", "ac", "dc"]);
  const { words } = await json(["rate", "tiny.txt", "--known", "tiny.txt", "--lives", "1"]);
  const exact = 1 / 34 + (16 / 34) * (1 / 2);
  expect(Math.abs(words[0].winRate - exact)).toBeLessThan(3 * Math.sqrt(0.25 / words[0].trials));
  expect(words[0].meanMisses).toBeGreaterThanOrEqual(1 - words[0].winRate);
});

test("the table and the CSV warn that people may find other words hard", async () => {
  expect((await run(["rate", "mine.txt"])).stdout).toMatch(/^Jazz +hard .*(person|people)/ims);
  const { stdout, stderr } = await run(["rate", "mine.txt", "--format", "csv"]);
  expect(stdout).toMatch(/^word,meanMisses,winRate,band,trials\nJazz,/);
  expect(stderr).toMatch(/person|people/i);
});

test("the CSV gives the sheet back, after its own columns", async () => {
  write("sheet.csv", [
    "Week,Word,Clue,band,Clue",
    '1,Jazz,"1. loud,\nlate",A,-2.50',
    "1,jazz,again,B,",
    "2,Window,=1+1,C,glass",
  ]);
  const [heading, ...rows] = parse((await run(["rate", "sheet.csv", "--format", "csv"])).stdout);
  expect(heading.join()).toBe("word,meanMisses,winRate,band,trials,Week,Clue,band (2),Clue (2)");
  expect(rows.map((row) => [row[0], ...row.slice(5)])).toEqual([
    ["Jazz", "1", "1. loud,\nlate", "A", "-2.50"],
    ["Window", "2", "'=1+1", "C", "glass"],
  ]);
});

test("the CSV keeps the fields of records, and of the records around them", async () => {
  write("sets.json", JSON.stringify([{ Theme: "Music", words: [{ word: "jazz", Year: 1915 }] }]));
  const { stdout } = await run(["rate", "sets.json", "--format", "csv"]);
  expect(stdout).toMatch(/,trials,Theme,Year\njazz,.*,Music,1915\n$/);
});

test("a phrase is rated by its words", async () => {
  write("phrases.txt", ["jazz", "quartet", "Jazz Quartet", "jazz-quartet!", "jazz 2"]);
  const { words, notes } = await json(["rate", "phrases.txt"]);
  const [jazz, quartet, phrase, dashed, numbered] = words.map((word) => word.meanMisses);
  expect(phrase).toBeCloseTo((4 * jazz + 7 * quartet) / 11);
  expect([dashed, numbered, words[2].band]).toEqual([phrase, jazz, "hard"]);
  expect(notes.join()).toContain("phrase");
});

test("a dictionary in another alphabet is refused, by play --difficulty too", async () => {
  write("russian.txt", ["дуб", "вяз"]);
  const message = /another alphabet.*"дуб".*--known/;
  await refuses(["rate", "russian.txt"], message);
  await refuses(["play", "--words", "russian.txt", "--difficulty", "hard"], message);
  await refuses(["rate", "mine.txt", "--known", "russian.txt"], /another alphabet/);
  const { notes } = await json(["rate", "russian.txt", "--known", "russian.txt"]);
  expect(notes[0]).toContain("too small");
});

test.each([
  [["café", "jazz"], /50% of your words, such as "café"/],
  [["дуб", "oak", "elm", "yew", "ash"], /20% of your words, such as "дуб"/],
  [["jazz", "Jazz"], /^some.txt: Merged 1 duplicate/],
])("%j is rated, with a note in the report", async (words, note) => {
  write("some.txt", words);
  expect((await json(["rate", "some.txt"])).notes[0]).toMatch(note);
});

test("play --difficulty picks by the same rating", async () => {
  const { words } = await json(["rate", "mine.txt"]);
  const answers = `${[..."qxvkfgcy"].join("\n")}\n`.repeat(4);
  for (const band of new Set(words.map((entry) => entry.band))) {
    const { stdout } = await run(["play", "--words", "mine.txt", "--difficulty", band], answers);
    const played = [...stdout.matchAll(/word was "(\w+)"/g)].map(([, word]) => word);
    const rated = words.filter((entry) => entry.band === band).map(({ word }) => word);
    expect(played.sort()).toEqual(rated.sort());
  }
  write("hard.txt", ["jazz"]);
  await refuses(["play", "--words", "hard.txt", "--difficulty", "easy"], /no easy words/);
});

test("typed words are rated as a file of them is, but a path is never a word", async () => {
  write("typed", ["jazz", "quiz"]);
  const typed = await run(["rate", "jazz", "quiz"]);
  expect(typed).toMatchObject({ status: 0, stdout: expect.stringMatching(/^jazz +hard/m) });
  expect(await run(["rate", "typed"])).toEqual(typed);
  await refuses(["rate", "jazz.txt"], /Cannot read this list/);
  await refuses(["rate", "jazz", "typed"], /one list or some words/);
});
