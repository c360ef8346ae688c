import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { keysFor } from "../../src/embed/word-list.js";
import { createGame } from "../../src/game.js";
import { normalize } from "../../src/words/spelling.js";
import { workspace } from "../support/cli.js";
import { atTerminal, KEYS } from "../support/terminal.js";

const { write, run } = workspace();
const FRENCH =
  "maison voiture chien fromage pomme jardin cahier stylo soleil oiseau table pain".split(" ");
const french = write("mots.txt", FRENCH);

async function board(words, flags, size) {
  const game = atTerminal(["play", "--words", words, ...flags], size);
  await game.shows(/Press a letter/);
  return game;
}

test.each([
  [undefined, ["Crème Brûlée", "creme brulee", "toad"]],
  ["fr", ["l’Élève", "l'eleve", "Cœur", "coeur", "sœur"]],
  ["de", ["der Fußball", "DER FUSSBALL", "Bär", "Bar"]],
  ["es", ["Año", "ano", "anó"]],
  ["sv", ["Åska", "aska", "idé"]],
  ["vi", ["Tiếng", "tiêng", "tieng"]],
  ["tr", ["İZMİR", "IZMIR", "ışık"]],
  ["el", ["ΛΟΓΟΣ", "λόγος", "λαγός"]],
  ["he", ["שלום", "שלומ", "חלום"]],
  ["fa", ["كتاب", "کتاب", "کباب"]],
  ["ca", ["coŀlegi", "col·legi"]],
  ["ko", ["사과", "산", "물"]],
  ["ja", ["コーヒー", "こーひー", "ｶﾞｽ", "かす"]],
])("the board and createGame agree on every letter and word, under %s", (locale, words) => {
  const list = write(`${locale}.json`, JSON.stringify(words));
  const flags = [
    "--known",
    list,
    "--lives",
    "255",
    "--no-art",
    ...(locale ? ["--locale", locale] : []),
  ];
  const games = fc.tuple(fc.constantFrom(...words), fc.boolean()).chain(([word, foldAccents]) => {
    const spelling = { locale, foldAccents };
    const keys = keysFor(
      words.map((each) => normalize(each, spelling)),
      spelling,
    );
    const moves = [...keys, ...words.map((each) => `!${each}`)];
    const orders = fc.shuffledSubarray(moves, { minLength: moves.length });
    return orders.map((order) => ({ word, spelling, order }));
  });
  return fc.assert(
    fc.asyncProperty(games, async ({ word, spelling, order }) => {
      const folding = spelling.foldAccents ? ["--fold-accents"] : [];
      const shown = await board(list, ["--word", word, ...flags, ...folding], { rows: 40 });
      const game = createGame({ word, lives: 255, ...spelling });
      for (const move of order) {
        if (game.status !== "playing") break;
        game.guess(move.replace("!", ""));
        const screen = await shown.press(move.startsWith("!") ? `${move}\r` : move);
        const [, lives, display] = screen.match(/Lives: (\d+)\n\n(.*)/);
        expect([Number(lives), display.replaceAll(" ", ""), /Well done/.test(screen)]).toEqual([
          game.livesLeft,
          game.display.replaceAll(" ", ""),
          game.status === "won",
        ]);
      }
      await shown.press(KEYS.escape);
    }),
    { numRuns: 3 },
  );
});

describe("a list in another language", () => {
  test("gets hints from its own words, and one note", async () => {
    const flags = ["play", "--words", french, "--word", "maison"];
    const { stdout, stderr } = await run(flags, "?\nm\n?\n");
    expect(stdout).toMatch(/ 5 known words still fit.* 1 known word still fits/s);
    expect(stderr.match(/--known/g)).toHaveLength(1);
    expect((await run([...flags, "--known", french], "?\n")).stderr).toBe("");
  });

  test("gets no English hint for a word that is given with its locale", async () => {
    const { stdout } = await run(["play", "--word", "maison", "--locale", "fr"], "?\n");
    expect(stdout).toContain("No hint");
  });

  test("is rated only with --known, or with a warning if it is short", async () => {
    for (const command of [["rate"], ["play", "--difficulty", "easy", "--words"]]) {
      const { status, stderr } = await run([...command, french]);
      expect([status, stderr]).toEqual([2, expect.stringContaining("--known english")]);
    }
    const allowed = await run(["rate", french, "--known", "english"]);
    expect([allowed.status, allowed.stderr]).toEqual([0, expect.not.stringContaining("English")]);
    const short = await run(["rate", "oiseau", "voiture"]);
    expect([short.status, short.stderr]).toEqual([0, expect.stringContaining("English")]);
  });
});

describe("on the board", () => {
  const bread = write("pain.csv", ["word,clue", "le Pain,Le boulanger fait le pain."]);

  test("the list's notes show at first, without the secret", async () => {
    const game = await board(write("twice.txt", ["oiseau", "oiseau"]), []);
    expect(game.text()).toMatch(/Note: .*duplicate.*--known/s);
    expect(game.text()).not.toContain("oiseau");
    expect(await game.press("z")).not.toContain("Note");
  });

  test("no note quotes a word that may be dealt, in lines of text either", async () => {
    const words = write("kept.txt", ["chien", "le pain", "chien", "chat (m)", "loup", "ours"]);
    const { stderr } = await run(["play", "--words", words]);
    expect(stderr).toMatch(/phrase.*\(line 2\).*duplicate \(line 3\).*\(line 4\)/s);
    expect(stderr).not.toMatch(/chien|pain|chat/);
    expect((await run(["words", words])).stderr).toContain('"le pain"');
  });

  test("a clue hides the secret, as it does in lines of text", async () => {
    const game = await board(bread, []);
    expect(await game.press("?")).toContain("Clue: Le boulanger fait __ ____.");
    expect(await game.press("!le pain\r")).not.toContain("Clue");
    const { stdout } = await run(["play", "--words", bread, "--clue", "clue"]);
    expect(stdout).toContain("Clue: Le boulanger fait __ ____.");
  });

  test("a near miss is explained, and a clue that was not shown comes after the round", async () => {
    const game = await board(bread, []);
    expect(await game.press("!lé pain\r")).toMatch(/Lives: 7.*Check the accents/s);
    expect(await game.press("!le pain\r")).toMatch(/"le Pain".*Clue: Le boulanger fait le pain/s);
  });

  test("evil mode counts the words at each dodge, and dodges a near miss too", async () => {
    const game = await board(write("evil.txt", ["thé", "mer", "sel", "sol"]), [
      "--evil",
      "--lives",
      "2",
    ]);
    expect(await game.press("!the\r")).toContain("not the word. 3 words are still possible.");
    expect(await game.press("o")).toContain("after each dodge: !the 3, o 2.");
  });

  const pets = write("pets.txt", ["cat", "cot", "cut", "dog"]);
  test.each([
    ["z", "You 1, pattern 0", "You win this round: you had 1 miss, and it had 2."],
    ["z??", "You 0, pattern 0", "a draw: you had 2 misses, counting 1 hint, and it had 2."],
    ["zxqw", "You 0, pattern 1", "It wins this round: you had 4 misses, and it had 2."],
  ])("against a rival, %s makes it %s", async (keys, score, verdict) => {
    const game = await board(pets, ["--known", pets, "--word", "cut", "--vs", "pattern"]);
    await game.press(...keys, "!cut\r");
    const screen = await game.shows(/next word/);
    for (const text of [score, verdict]) expect(screen).toContain(text);
  });
});

test("play --help has the flags of a rival under --vs", async () => {
  const groups = (await run(["play", "--help"])).stdout.split("\n\n");
  expect(groups.find((group) => group.includes("--python"))).toMatch(
    /^For the bot of --vs:.*--memory.*--allow-fallback/s,
  );
});

test("a release's run under ja, in which the two kana were different letters, opens whole", async () => {
  const saved = `${import.meta.dirname}/../fixtures/run-v1-ja.jsonl`;
  const { stdout } = await run(["compare", saved, "--per-game"]);
  expect(stdout.match(/(?<=^pattern,)[^,]+/gm)).toEqual(["ねこ", "コーヒー", "テレビ", "ネコ"]);
  const known = write("kana.txt", "コーヒー\nねこ\nネコ\nテレビ\n");
  expect((await run(["watch", saved, "--word", "ネコ", "--known", known])).stdout).toContain(
    'pattern won "ネコ" in 3 guesses, with 1 miss.',
  );
});
