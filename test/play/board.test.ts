import { describe, expect, test } from "vitest";
import { workspace } from "../support/cli.js";
import { atTerminal, KEYS, pasted } from "../support/terminal.js";

const { write, run } = workspace();
const { enter, escape: esc, backspace, up } = KEYS;
const words = write("words.txt", ["cat", "cot", "cut", "dog"]);

async function board(flags, size) {
  const game = atTerminal(["play", "--words", words, "--known", words, ...flags], size);
  await game.shows(/Press a letter|secret word/);
  return game;
}

describe("the board", () => {
  test("is the default at a terminal, and takes one key a guess", async () => {
    const game = await board(["--word", "toad"]);
    expect(await game.press("A", "e")).toBe(
      [
        "  Hangman                                 Won 0 of 0",
        "",
        "  ______",
        "  |    |     [a] b  c  d  ·  f  g  h  i  j  k  l  m",
        "  |    O      n  o  p  q  r  s  t  u  v  w  x  y  z",
        "  |",
        "  |          Misses: e",
        "  |          Lives: 6 ♥♥♥♥♥♥",
        "  |________",
        "",
        "  _ _ a _",
        "",
        "  There is no 'e'.",
        "",
        "  ? hint   ! name the word   Esc leave",
      ].join("\n"),
    );
  });

  test.each([
    ["a pasted word", ["zzqxj"]],
    ["a marked paste", [pasted("zzq\nxj\n")]],
    ["a paste that comes in pieces", ["\x1b[200~z", "q", "x\x1b[201~"]],
    ["a pasted escape", [pasted("\x1b[Az")]],
    ["special keys", [up, "\x1bOA", "\x1bx", "\t", enter, backspace, " ", "7"]],
    ["a word of the wrong length", ["!", "toads", enter]],
    ["a word that is given up", ["!", "road", esc]],
    ["a hint", ["?"]],
  ])("%s costs nothing", async (_, keys) => {
    const game = await board(["--word", "toad"]);
    await game.press(...keys);
    expect(await game.press("t")).toMatch(/Lives: 7.*t _ _ _/s);
  });

  test("a word can be named, and corrected while it is typed", async () => {
    const game = await board(["--word", "toad"]);
    expect(await game.press("!", "road", enter)).toMatch(/Misses: road\n.*Lives: 6/);
    await game.press("!", "t", "x", backspace, pasted("oad"), enter);
    expect(await game.shows(/next word/)).toMatch(
      /Won 1 of 1.*Misses: road\n.*t o a d.*Well done/s,
    );
  });

  test("the review is a table of the turns, in pages and fewer columns if the window is small", async () => {
    const game = await board(["--word", "cut", "--known", words, "--lives", "9"]);
    const table = await game.press(..."xyzqcut?");
    expect(table).toMatch(/Turn +Guess +Word +Lives +Words left +Chance +Better\n +___ +9 +4\n/);
    expect(table).toMatch(/1 +x miss +___ +8 +4 +0% +c 75%\n.*7 +t hit +cut +5 +1 +100%\n/s);
    expect(table).toContain("Turn 1 mattered most: 'x' had no chance, while 'c' had 75%.");
    expect(await game.resize(44, 12)).toMatch(/Guess +Words left.*x miss.*more \(1 of 2\)/s);
    expect(await game.press(" ")).toMatch(/t hit.*more \(2 of 2\).*mattered most/s);
    expect(await game.press("?")).toContain("Well done");
  });

  test("the review comes only when it is asked for, and the missed words are listed at the end", async () => {
    const game = await board([
      "--word",
      "dog",
      "--word",
      "cat",
      "--word",
      "cut",
      "--lives",
      "1",
      "--no-art",
    ]);
    await game.press("c");
    expect(await game.shows(/next word/)).not.toMatch(/solver|die|\|/);
    expect(await game.press("?")).toMatch(/solver that takes every hint/);
    await game.press(enter, "z", enter, esc);
    expect(await game.ended).toBe(0);
    expect(game.text()).toBe(
      'The word was "cut".\nYou won 0 of 2 rounds.\nWords that you missed: dog, cat',
    );
    expect([game.isRestored(), game.stdin.isRaw]).toEqual([true, false]);
  });

  test("a rival plays each word, and Esc leaves while it thinks", async () => {
    const game = await board(["--word", "cut", "--vs", "pattern"]);
    await game.press("!cut\r");
    expect(await game.shows(/next word/)).toMatch(/You 1, pattern 0.*pattern won "cut".*2 misses/s);
    const slow = write(
      "slow.mjs",
      "export default { name: 'slow', create: () => ({ guess: () => new Promise(() => {}) }) }",
    );
    const waiting = await board(["--word", "cut", "--vs", slow]);
    await waiting.press("!cut\r");
    await waiting.shows(/slow is thinking [|/\\-]/);
    await waiting.press(esc);
    expect([await waiting.ended, waiting.isRestored()]).toEqual([0, true]);
    expect(waiting.text()).toContain("You won 1 of 1 round");
  });

  test("evil mode dodges", async () => {
    const game = await board(["--evil"]);
    expect(await game.press("d", "a", "o")).toMatch(/Misses: d a o/);
  });

  test("a second person's secret is hidden, and no letter of it is offered", async () => {
    const game = await board(["--ask"]);
    expect(await game.press("café")).toContain("word: ••••");
    await game.press(enter);
    expect(await game.shows(/_ _ _ _/)).not.toContain("é");
    expect(await game.press("É")).toMatch(/\[é\].*_ _ _ é/s);
  });

  test("an error, and a note from meanwhile, are shown after the terminal is restored", async () => {
    const broken = write("broken.mjs", "console.log('loading'); throw new Error('no luck')");
    const game = atTerminal(["play", "--vs", broken]);
    expect(await game.ended).toBe(2);
    expect(game.isRestored()).toBe(true);
    expect(game.text()).toMatch(/loading.*no luck/s);
  });

  test("gives way to the classic style where it cannot redraw", async () => {
    await atTerminal(["play"], { term: "dumb" }).shows(/Guess\?$/);
    const { stdout, stderr } = await run(["play", "--style", "board"]);
    expect([stdout, stderr]).toEqual([
      expect.stringContaining("Guess? "),
      expect.stringContaining("classic"),
    ]);
  });
});

describe("in any window", () => {
  const phrase = "the quick brown fox jumps";

  test.each([
    [80, 24],
    [40, 15],
    [24, 14],
  ])("of %i by %i, the word, the lives and the keys are all there", async (columns, rows) => {
    const game = await board(["--word", phrase]);
    await game.press("o", "z", "?");
    const text = await game.resize(columns, rows);
    const blanks = text.split("\n").filter((line) => /^ *[_o]( +[_o])+$/.test(line));
    expect(blanks.join("").replaceAll(" ", "")).toBe(
      phrase.replace(/[^o ]/g, "_").replaceAll(" ", ""),
    );
    expect(text).toMatch(/^ *Hangman.*Misses: z.*Lives: 6.*Hint: try.*\? hint.*Esc leave$/s);
  });

  test("wide letters keep their places", async () => {
    const korean = write("ko.txt", ["산", "물"]);
    const game = atTerminal(["play", "--words", korean, "--locale", "ko", "--word", "산"], {
      columns: 40,
      rows: 15,
    });
    await game.shows(/_ _ _/);
    expect(await game.press("ㅅ", "ㅋ")).toMatch(/\[ㅅ\].*Misses: ㅋ.*ㅅ _ _.*Esc leave$/s);
  });
});

describe("clues and categories", () => {
  const list = write("zoo.csv", [
    "word,category,clue",
    "otter,Rivers\x1b[2J,It floats on its back.",
  ]);

  test("the category shows at once, and the clue at the first hint", async () => {
    const game = await board(["--words", list]);
    expect(game.text()).toContain("Category: Rivers\\x1b[2J");
    expect(game.text()).not.toContain("floats");
    expect(await game.press("?")).not.toContain("Hint: try");
    expect(await game.press("?")).toMatch(/Hint: try.*Clue: It floats on its back\./s);
  });

  test("a category does not give its word away", async () => {
    const game = await board(["--words", write("sea.txt", ["Sea fish:", "fish"])]);
    expect(game.text()).toContain("Category: Sea ____");
    for (const letter of "fis") await game.press(letter);
    expect(await game.press("h")).toContain("Category: Sea fish");
  });

  test("evil mode keeps to the category that it shows", async () => {
    const pets = write("pets.txt", ["Pets:", "cat", "Things:", "cot", "Verbs:", "cut"]);
    const game = await board(["--words", pets, "--evil"]);
    const vowel = { Pets: "a", Things: "o", Verbs: "u" }[game.text().match(/Category: (\w+)/)[1]];
    expect(await game.press(vowel)).toContain(`_ ${vowel} _`);
  });
});

test("the program guesses on the board, game after game", async () => {
  const game = atTerminal(["play", "--reverse", "--words", words, "--vs", "pattern"]);
  await game.shows(/How many letters/);
  await game.press("3\r");
  expect(await game.shows(/My guess: c/)).toMatch(/_ _ _\n +1 2 3\n.*4 known words still fit/s);
  expect(await game.press("4\r")).toMatch(/My guess: c\n.*There is no place 4/);
  for (const [answer, next] of [
    ["", "d"],
    ["1", "g"],
    ["3", "o"],
  ]) {
    await game.press(`${answer}\r`);
    await game.shows(`My guess: ${next}`);
  }
  await game.press("2\r");
  expect(await game.shows(/play again/)).toMatch(/You 0, me 1.*I win! Your word is "dog"/s);
  expect(await game.press(enter)).toContain("How many letters");
});
