import fc from "fast-check";
import { expect, test } from "vitest";
import { everyGuess } from "../../src/game/record.js";
import { evaluate, playGame } from "../../src/index.js";
import { compareRuns } from "../../src/saved/compare.js";
import { seededRandom } from "../../src/system/random.js";
import { checkStrategy } from "../../src/testing.js";
import { lists } from "../support/arbitraries.js";
import { workspace } from "../support/cli.js";
import { playAll } from "../support/games.js";
import { alphabetOf, candidatesOf, patternOf } from "../support/reference.js";
import { withoutTiming } from "../support/reports.js";

const { path } = workspace();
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
      evaluate({ strategies: ["pattern"], words: "everyday", wordGuesses }),
    ),
  );
  expect(naming.results[0].gamesByMisses).toEqual(plain.results[0].gamesByMisses);
  expect(naming.results[0].meanScore).toBeLessThan(plain.results[0].meanScore - 1);
  expect((await checkStrategy("pattern", { wordGuesses: true })).ok).toBe(true);
});
