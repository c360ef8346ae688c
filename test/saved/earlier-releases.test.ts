import { copyFileSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { evaluate } from "../../src/index.js";
import { compareRuns } from "../../src/saved/compare.js";
import { workspace } from "../support/cli.js";

const { write, path, json, read, refuses } = workspace();
const gamesIn = (file) => read(file).trim().split("\n").slice(1).sort();
const withoutPlaces = (lines) => lines.map((line) => line.replace(/,"place":\d+/, "")).sort();

test("a partial file of the first release is said to be no fair sample, until it is whole", async () => {
  write("old.jsonl", readFileSync("test/fixtures/run-v1.jsonl", "utf8").split("\n").slice(0, 4));
  expect((await compareRuns([path("old.jsonl")])).notes[0]).toMatch(
    /pattern is partial.*not a fair sample/,
  );
});

// The fixture is never to be regenerated: files like it are in users' hands.
describe("a version 1 file", () => {
  test("opens whole", async () => {
    const { results, notes } = await compareRuns(["test/fixtures/run-v1.jsonl"]);
    expect(notes).toEqual([expect.stringContaining("--known english")]);
    expect(
      results.map(({ strategy, games, wins, forfeitsByReason }) => [
        strategy,
        games,
        wins,
        forfeitsByReason,
      ]),
    ).toMatchInlineSnapshot(`
      [
        [
          "pattern",
          5,
          5,
          {},
        ],
        [
          "clumsy",
          10,
          2,
          {
            "repeated": 8,
          },
        ],
        [
          "random",
          10,
          1,
          {},
        ],
      ]
    `);
  });

  test("resumes to the very games that it held", async () => {
    copyFileSync("test/fixtures/run-v1.jsonl", path("v1.jsonl"));
    const games = gamesIn("v1.jsonl");
    write("v1.jsonl", read("v1.jsonl").split("\n").slice(0, 4));
    const clumsy = { name: "clumsy", create: () => ({ guess: () => "o" }) };
    const list = ["toad", "café", "yo-yo", "ice cream", "o"];
    await evaluate({
      strategies: ["pattern", "random", clumsy],
      words: list,
      trials: 2,
      out: path("v1.jsonl"),
      resume: true,
    });
    expect(withoutPlaces(gamesIn("v1.jsonl"))).toEqual(games);
  });
});

test("a version 1 file with a locale opens whole, but is not resumed", async () => {
  const lines = readFileSync("test/fixtures/run-v1-locale.jsonl", "utf8").trim().split("\n");
  write("locale.jsonl", lines);
  write("el.txt", ["λόγος", "Κόσμος", "σοφός", "nño"]);
  expect((await json(["compare", "locale.jsonl"])).results[0].games).toBe(lines.length - 1);
  const resume =
    "bench pattern --words el.txt --locale el --fold-accents --out locale.jsonl --resume";
  await refuses(resume.split(" "), /now read differently/);
  await refuses(["review", "locale.jsonl"], /--known/);
  write("known.txt", ["λογος", "κοσμος", "σοφος", "nno"]);
  const review = await json(["review", "locale.jsonl", "--known", "known.txt"]);
  expect(review.strategies[0].guesses).toBeGreaterThan(10);
});
