import { describe, expect, test } from "vitest";
import { workspace } from "../support/cli.js";
import { picture } from "../support/gallows.js";
import { bundledWords } from "../support/words.js";

const { run, write, refuses } = workspace();
const typing = (answers) => `${answers.join("\n")}\n`;
const playPiped = async (flags, answers) =>
  (await run(["play", ...flags.split(" ")], typing(answers))).stdout;

const board = (step, pattern) => `${picture(step)}\n        ${pattern}\n\n`;
const miss = (letter) => `Guess? ${letter}\nI'm sorry, there is no '${letter}'.\n`;

describe("the assignments' sample games", () => {
  test("tonk, then fiasco", async () => {
    const stdout = await playPiped("--word tonk --word fiasco", [
      ..."esgalmw",
      "yes",
      ..."mMm8g",
      ..."ertuficoas",
      "n",
    ]);
    const opening = [
      "I'm thinking of a word.  It has 4 letters.\n",
      ...Array.from("esgalmw", (letter, step) => board(step, "____") + miss(letter)),
      `${picture(7)}I'm sorry, you seem to have died.\nThe word was "tonk"\n\nAgain? yes\n`,
      `I'm thinking of a word.  It has 6 letters.\n${board(0, "______")}${miss("m")}${board(1, "______")}`,
      "Guess? M\nYou have already guessed 'm'.\nGuess again: m\nYou have already guessed 'm'.\n",
      "Guess again: 8\nI'm sorry, '8' is not a letter.\nGuess again: g\nI'm sorry, there is no 'g'.\n",
      board(2, "______"),
    ].join("");
    const close = [
      `Guess? a\nThere is a letter 'a'.\n${board(6, "fia_co")}Guess? s\nThere is a letter 's'.\n`,
      `${picture(6)}Congratulations, you got "fiasco!"\n\nAgain? n\n\n`,
    ].join("");
    expect(stdout.slice(0, opening.length)).toBe(opening);
    expect(stdout.slice(-close.length)).toBe(close);
  });

  const counterGame = (turns, ending) =>
    [
      "Welcome to Hangman! Try to guess my word.\n",
      ...turns.map((turn) => {
        const [lives, pattern, letter, isMiss] = turn.split(" ");
        return `Guesses remaining: ${lives}\nWord: ${pattern}\nGuess a letter: ${letter}\n${isMiss ? `Sorry, there is no ${letter}\n` : ""}`;
      }),
      ending,
    ].join("");

  test("salamander", async () => {
    const turns = [
      "6 __________ a",
      "6 _a_a_a____ s",
      "6 sa_a_a____ e",
      "6 sa_a_a__e_ r",
      "6 sa_a_a__er w miss",
      "5 sa_a_a__er l",
      "5 sala_a__er m",
      "5 salama__er d",
      "5 salama_der n",
    ];
    expect(await playPiped("--style counter --no-art --word salamander", [..."aserwlmdn"])).toBe(
      counterGame(turns, "Word: salamander\nHooray! You win!\n"),
    );
  });

  test("toad", async () => {
    const turns = [
      "6 ____ a",
      "6 __a_ e miss",
      "5 __a_ s miss",
      "4 __a_ r miss",
      "3 __a_ t",
      "3 t_a_ l miss",
      "2 t_a_ n miss",
      "1 t_a_ i miss",
    ];
    expect(await playPiped("--style counter --no-art --word toad", [..."aesrtlni"])).toBe(
      counterGame(turns, "Word: t_a_\nYou lose. The word was: toad\n"),
    );
  });
});

describe("a session of play", () => {
  const wordsIn = (stdout) =>
    [...stdout.matchAll(/(?:got|was) "([^"!]+)/g)].map(([, word]) => word);

  test("says why a line is no guess, at no cost", async () => {
    const stdout = await playPiped("--style counter --no-art --word café", [
      "",
      "ab",
      "\x1b[A",
      "ñ",
      " C ",
      "e\u0301",
      "a",
      "f",
    ]);
    expect(stdout).toMatch(
      /type a letter.*more than one letter.*arrow.*not in this game's alphabet.*Word: c__é.*You win/s,
    );
    expect(stdout).not.toMatch(/remaining: 5/);
    expect(stdout).not.toContain("\x1b");
  });

  test("draws no word twice, in an order that the seed fixes, and ends with the list", async () => {
    write("three.txt", ["ab", "ba", "aab"]);
    const answers = [..."abyabyaby"];
    const [first, again] = await Promise.all(
      [1, 1].map(() => playPiped("--words three.txt --seed 4", answers)),
    );
    expect(wordsIn(first).sort()).toEqual(["aab", "ab", "ba"]);
    expect(first).toBe(again);
    expect(first).toContain("last word");
  });

  test("draws its words from everyday, through a pipe too", async () => {
    const everyday = bundledWords("everyday");
    // Seed 3422 draws an offensive word from common.
    for (const seed of [1, 2, 3, 4, 5, 3422]) {
      const [word] = wordsIn(await playPiped(`--seed ${seed}`, []));
      expect(everyday).toContain(word);
      expect(wordsIn(await playPiped(`--seed ${seed} --words everyday`, []))).toEqual([word]);
    }
  });

  test("tells the word at the end of input", async () => {
    const { status, stdout } = await run(["play"]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/Guess\? \nThe word was "[a-z]{4,}"\n$/);
  });

  test("gives hints that do not depend on the secret, even when no known word fits", async () => {
    write("cats.txt", ["cat", "cot", "cut", "dot"]);
    const hints = (word) =>
      playPiped(`--words cats.txt --known cats.txt --word ${word}`, ["?", "t", "?"]).then(
        (stdout) => stdout.match(/Hint: .*/g),
      );
    expect(await hints("dot")).toEqual([
      "Hint: try 't'. 4 known words still fit.",
      "Hint: try 'c'. 4 known words still fit.",
    ]);
    expect(await hints("zip")).toEqual([
      "Hint: try 't'. 4 known words still fit.",
      expect.stringMatching(/try '[a-z]'. 0 known/),
    ]);
  });

  test("keeps score against a bot", async () => {
    write("one.txt", ["ab"]);
    const stdout = await playPiped("--words one.txt --word ab --word zz --lives 1 --vs pattern", [
      ..."xyzn",
    ]);
    expect(stdout).toMatch(
      /pattern won "ab".*you 0, pattern 1.*pattern lost "zz".*you 1, pattern 1/s,
    );
  });

  test("--evil dodges", async () => {
    write("evil.txt", ["aa", "bb", "cc"]);
    expect(await playPiped("--words evil.txt --evil --style counter --no-art", [..."abc"])).toMatch(
      /no a.*no b.*Word: cc\nHooray/s,
    );
  });

  test.each([
    ["--evil --word toad", /--evil.*--word/],
    ["--word 1984", /no letter/],
    ["--vs nobody", /no strategy "nobody"/],
    ["--words -", /standard input/],
  ])("%s is refused", (flags, message) => refuses(["play", ...flags.split(" ")], message));
});
