import { expect, test } from "vitest";
import { gameRow } from "../../src/report/csv.js";
import { gameAsTable } from "../../src/review/turns.js";
import { pack } from "../support/games.js";
import { singleSpaced } from "../support/reports.js";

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
  expect(
    singleSpaced(gameAsTable({ game, index, wordId: secrets[0], lives: 6, seed: 1 }).join(" ")),
  ).toContain("2 cat miss __t 5 3 25.0% c 75.0% 3 cot hit cot 5 1 33.3% c 66.7%");
  expect(gameRow(game)).toBe("s,cot,0,won,t,1,,,cat|cot\n");
});
