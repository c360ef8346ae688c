import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PlayerLeft } from "../../src/play/frontend.js";
import { LineFrontend } from "../../src/play/lines/frontend.js";
import { STYLES } from "../../src/play/lines/styles.js";
import { playSession } from "../../src/play/session.js";
import { colorsIf } from "../../src/report/terminal.js";
import { checkSettings } from "../../src/run/checked-settings.js";
import { lists } from "../support/arbitraries.js";
import { workspace } from "../support/cli.js";

const { run, write } = workspace();
const playPiped = async (flags, answers) =>
  (await run(["play", "--no-art", ...flags.split(" ")], `${answers.join("\n")}\n`)).stdout;

/** What a person at a terminal would be told, without their own typing. */
async function atTerminal({ given = [], asks = false, isEvil = false, vs, ...options }, answers) {
  const said = [];
  const ask = async (prompt) => {
    said.push(prompt);
    return answers.shift() ?? Promise.reject(new PlayerLeft());
  };
  const say = (lines) => said.push(...lines);
  const dialogue = { isTerminal: true, say, ask, askUnseen: ask, showWait() {}, close() {} };
  const frontend = new LineFrontend(dialogue, STYLES.classic, { colors: colorsIf(false) });
  const settings = {
    ...checkSettings({ lives: 7, ...options }),
    given,
    asks,
    isEvil,
    vs,
    onNote() {},
  };
  await playSession(settings, frontend).catch((thrown) =>
    expect(thrown).toBeInstanceOf(PlayerLeft),
  );
  frontend.close();
  return said.join("\n");
}

describe("at a terminal", () => {
  test.each([
    ["el", "φως", "ξ", "πως", "ναι"],
    ["ko", "산", "ㅋ", "물", "네"],
  ])("a short list in %s plays as English does", async (locale, word, absent, wrong, yes) => {
    const answers = [absent, `!${wrong}`, `!${word}`, yes];
    const said = await atTerminal({ words: [word], locale }, answers);
    expect(said).toContain(`Tried: ${absent} !${wrong} (5 lives left)`);
    expect(said).toContain("That was my last word");
  });

  const words = ["cat", "cot", "cut", "dog"];

  test("the keys are explained once, the letters tried stay in view, and rounds are tallied", async () => {
    const answers = ["t", "e", "cot", "!cot", "!cat", "y", ..."abcefhi"];
    const said = await atTerminal({ words, known: words, given: ["cat", "dog"] }, answers);
    expect(said.match(/\?.*hint.*!word.*quit/g)).toHaveLength(1);
    expect(said).toContain("To name the word, type !cot");
    expect(said).toContain("Tried: e t !cot (5 lives left)");
    expect(said.match(/You have won.*/g)).toEqual(["You have won 1 of 2 rounds."]);
  });

  test.each([
    ["cat", "d c t a", /Turn 1 mattered most: 'd' had a chance of 25%, while 'c' had 75%/],
    ["dog", "d o g", /Turn 1 .*'d' was your luckiest hit.* 25%/],
    ["cat", "c !cat", /Turn 2 .*"cat" was your luckiest hit.* 33%/],
    ["cat", "c t a", /Turn 3 .*'a' was your luckiest hit.* 33%/],
  ])("%s by %s is reviewed", async (word, answers, line) => {
    const said = await atTerminal({ words, known: words, given: [word] }, answers.split(" "));
    expect(said).toMatch(line);
  });

  test("the solver in a review has the misses of a player who takes every hint", async () => {
    const said = await atTerminal({ words, known: words, given: ["cut"] }, ["!cut"]);
    expect(said).toMatch(/You had 0 misses.*every hint.* 2\./);
  });

  test("a rival's misses take the place of the solver's", async () => {
    const said = await atTerminal({ words, given: ["cut"], vs: "pattern" }, ["!cut"]);
    expect(said.match(/\d+ miss/g)).toEqual(["2 miss"]);
  });

  test("help and quit are understood, and Again? says what to type", async () => {
    const said = await atTerminal({ words, given: ["cat", "dog"] }, [
      "help",
      "!cat",
      "y",
      "QUIT",
      "d",
    ]);
    expect(said.match(/Type a letter/g)).toHaveLength(2);
    expect(said).toMatch(/Again\? \(y\/n\).*Guess\? \nThe word was "dog"$/s);
    expect(said).not.toContain("more than one letter");
  });

  test("the solver in a review plays against evil mode too", async () => {
    const twins = ["aa", "bb", "cc"];
    const said = await atTerminal({ words: twins, known: twins, isEvil: true }, [..."cba"]);
    expect(said).toMatch(/got "aa!".*You had 2 misses.*would have had 2/s);
  });

  test("any round can be reviewed, whatever is known", () =>
    fc.assert(
      fc.asyncProperty(lists, async ({ secrets, known }) => {
        const said = await atTerminal({ words: secrets, known, given: [secrets[0]] }, [
          `!${secrets[0]}`,
        ]);
        expect(said).toContain("You had 0 misses");
      }),
      { numRuns: 30 },
    ));

  test("a secret in a script that no list has can be missed, and gets no English hint", async () => {
    const said = await atTerminal({ words, given: ["φως"], locale: "el" }, ["ψ", "?"]);
    expect(said).toMatch(/no 'ψ'.*6 lives left.*was "φως"/s);
    expect(await atTerminal({ words, given: ["φως"] }, ["?"])).toContain("No hint");
  });

  test.each([
    ["կատու", "բ"],
    ["კატა", "ბ"],
    ["বিড়াল", "ক"],
    ["แมว", "ก"],
  ])("%s can be missed with %s", async (secret, letter) => {
    expect(await atTerminal({ words, given: [secret] }, [letter])).toContain(`no '${letter}'`);
  });

  test("a phrase that is named without its space costs nothing, and the reply says why", async () => {
    const said = await atTerminal({ words, given: ["polar bear"] }, ["!polarbear", "!polar bear"]);
    expect(said).toMatch(/spaces and hyphens.*Congratulations.*0 misses/s);
  });
});

describe("hints", () => {
  test("for a phrase that is not known go by the word in it that the fewest known words fit", async () => {
    const known = ["sea", "set", "see", "otter"];
    const said = await atTerminal({ known, given: ["sea otter!"] }, ["t", "?"]);
    expect(said).toContain("Hint: try 'e'. 1 known word still fits _tt__.");
  });

  test("go by weight with --weights", async () => {
    const words = ["cat", "cot", "dig"];
    const hintWith = async (weights) =>
      (await atTerminal({ words, known: words, weights }, ["?"])).match(/try '(.)'/)[1];
    expect([await hintWith(undefined), await hintWith({ dig: 9, cat: 1 })]).toEqual(["c", "d"]);
  });

  const fitting = async (options) =>
    Number((await atTerminal(options, ["?"])).match(/([\d,]+) known word/)[1].replace(",", ""));

  test("know english and the list, unless --known or the language says otherwise", async () => {
    const words = write("own.txt", ["zzqx", "toad", "frog"]);
    const english = await fitting({ words, known: "english" });
    const others = await Promise.all(
      [{}, { known: words }, { locale: "es" }].map((more) => fitting({ words, ...more })),
    );
    expect(others).toEqual([english + 1, 3, 3]);
    expect(await playPiped("--words own.txt", ["?"])).toContain(
      `${(english + 1).toLocaleString("en")} known words`,
    );
  });
});
