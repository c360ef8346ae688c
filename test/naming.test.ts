import { resolve } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { everyGuess } from "../src/game/record.js";
import { evaluate, playGame } from "../src/index.js";
import { compareRuns } from "../src/saved/compare.js";
import { seededRandom } from "../src/system/random.js";
import { checkStrategy } from "../src/testing.js";
import { lists } from "./support/arbitraries.js";
import { isInstalled, someWords, withoutTiming, workspace } from "./support/cli.js";
import { playAll } from "./support/games.js";
import { alphabetOf, candidatesOf, patternOf } from "./support/reference.js";

const { json, write, read, path } = workspace();
const scripted = (...guesses) => ({
  name: "scripted",
  create: () => ({
    guess: ({ guessed, missedWords }) => guesses[guessed.length + missedWords.length],
  }),
});

test.each([
  [["t", "TOAD"], { outcome: "won", guesses: "t", named: [{ turn: 2, word: "toad" }], misses: 0 }],
  [["frog", "o", "toad"], { outcome: "won", guesses: "o", misses: 1 }],
  [["frog", "newt"], { outcome: "lost", guesses: "", misses: 2 }],
  [["frog", "Frog"], { reason: "repeated", named: [{ turn: 1, word: "frog" }] }],
  [["toads"], { reason: "illegal" }],
])("naming %j", async (guesses, game) => {
  expect(
    await playGame({
      strategy: scripted(...guesses),
      word: "toad",
      known: ["toad"],
      lives: 2,
      wordGuesses: true,
    }),
  ).toMatchObject(game);
});

test("without the flag it is illegal", async () => {
  expect(
    await playGame({ strategy: scripted("toad"), word: "toad", known: ["toad"] }),
  ).toMatchObject({ reason: "illegal", error: "toad" });
});

/** It names a candidate or a word of its own making about one turn in three. */
function choose(alphabet, pattern, guessed, missedWords, candidates) {
  const roll = seededRandom(1, [pattern, guessed, missedWords, candidates].join())();
  const letter = alphabet.find(
    (each) => !guessed.includes(each) && (roll > 0.9 || (candidates[0] ?? each).includes(each)),
  );
  const word =
    roll < 0.25
      ? candidates[Math.floor(4 * roll * candidates.length)]
      : pattern.replaceAll("_", letter);
  return roll < 0.35 && word && [...word].length > 1 && !missedWords.includes(word) ? word : letter;
}

function playPlainly(word, known, alphabet, lives) {
  const all = [];
  let [guessed, missedWords, misses] = ["", [], 0];
  while (misses < lives && patternOf(word, guessed) !== word && all.at(-1) !== word) {
    const pattern = patternOf(word, guessed);
    const guess = choose(
      alphabet,
      pattern,
      guessed,
      missedWords,
      candidatesOf(known, pattern, guessed).filter((each) => !missedWords.includes(each)),
    );
    const isLetter = [...guess].length === 1;
    all.push(guess);
    if (isLetter) guessed += guess;
    else missedWords = [...missedWords, guess];
    if (isLetter ? !word.includes(guess) : guess !== word) misses++;
  }
  const score =
    misses < lives ? [...guessed].length + missedWords.filter((each) => each !== word).length : 25;
  return { all, outcome: misses < lives ? "won" : "lost", misses, score };
}

test("the loop, the walk and a saved run all agree with the rule, put plainly", () =>
  fc.assert(
    fc.asyncProperty(
      lists,
      fc.integer({ min: 1, max: 8 }),
      fc.boolean(),
      async ({ secrets, known }, lives, deterministic) => {
        const words = secrets.slice(0, 12);
        const namer = {
          name: "namer",
          deterministic,
          create: ({ alphabet }) => ({
            guess: ({ pattern, guessed, missedWords, candidates }) =>
              choose(alphabet, pattern, guessed, missedWords, [...candidates]),
          }),
        };
        const { games, report } = await playAll({
          strategies: [namer],
          words,
          known,
          lives,
          wordGuesses: true,
          out: path("named.jsonl"),
          force: true,
        });
        const plain = games.map(({ word }) =>
          playPlainly(word, known, alphabetOf([...words, ...known]), lives),
        );
        expect(plain).toMatchObject(
          games.map((game) => ({
            all: everyGuess(game),
            outcome: game.outcome,
            misses: game.misses,
          })),
        );
        expect(report.results[0].meanScore).toBe(
          plain.reduce((sum, { score }) => sum + score, 0) / words.length,
        );
        expect(report.notes.join()).not.toContain("deterministic");
        expect(withoutTiming(await compareRuns([path("named.jsonl")]))).toEqual(
          withoutTiming(report),
        );
      },
    ),
    { numRuns: 40 },
  ));

test("pattern wins the same games, in fewer guesses, and keeps the contract", async () => {
  const [plain, naming] = await Promise.all(
    [false, true].map((wordGuesses) =>
      evaluate({ strategies: ["pattern"], words: "common", wordGuesses }),
    ),
  );
  expect(naming.results[0].gamesByMisses).toEqual(plain.results[0].gamesByMisses);
  expect(naming.results[0].meanScore).toBeLessThan(plain.results[0].meanScore - 1);
  expect((await checkStrategy("pattern", { wordGuesses: true })).ok).toBe(true);
});

test("a bot is told of the rule and of its wrong words, and a crash keeps them on record", async () => {
  write(
    "namer",
    `#!/usr/bin/env node
    const answers = ["ready deterministic", "guess AB CE", "guess c"];
    require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
      const [kind, , guessed, , , wrong] = line.split("\\t");
      require("node:fs").appendFileSync("lines", line + "\\n");
      console.log(answers[kind === "hangman" ? 0 : 1 + Number(wrong) + Number(guessed !== "-")] ?? process.exit(1));
    });`,
    0o755,
  );
  await json([
    "bench",
    "./namer",
    "--word-guesses",
    "--threads",
    "1",
    "--words",
    write("one.txt", ["ab cd"]),
    "--out",
    "bot.jsonl",
  ]);
  expect(read("lines")).toMatch(
    /z\twords\nturn\t__ __\t-\t6\t0\t0\nturn\t__ __\t-\t5\t0\t1\tab ce\nturn\t__ c_\tc\t5\t0\t1\tab ce\n/,
  );
  expect(JSON.parse(read("bot.jsonl").split("\n")[1])).toMatchObject({
    guesses: "c",
    named: [{ turn: 1, word: "ab ce" }],
    reason: "crashed",
  });
});

test("the Java example names words as pattern does", async ({ skip }) => {
  skip(!isInstalled("javac"), "javac is not installed");
  const strategies = [resolve("strategies/examples/Namer.java"), "pattern"];
  const { results } = await evaluate({
    strategies,
    words: [...someWords(200), "ice cream", "café"],
    wordGuesses: true,
    threads: 1,
  });
  expect(results[0].winsByGuesses).toEqual(results[1].winsByGuesses);
});
