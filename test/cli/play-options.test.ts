import { describe, expect, test } from "vitest";
import { workspace } from "../support/cli.js";

const { run, write, refuses } = workspace();
const playPiped = async (flags, answers) =>
  (await run(["play", "--no-art", ...flags.split(" ")], `${answers.join("\n")}\n`)).stdout;

describe("naming the word", () => {
  test("a wrong word costs one life, and a typing mistake none", async () => {
    const answers = ["!road", "!ROAD", "!toads", "!to", "!t_ad", "!", "toad", "! Toad"];
    const stdout = await playPiped("--style counter --word toad", answers);
    expect(stdout).toMatch(
      /not the word.*already.*too long.*too short.*underscore.*'!' is not a letter.*one letter.\nGuess again: ! Toad\nWord: toad\nHooray/s,
    );
    expect(stdout.match(/(?<=remaining: )\d/g)).toEqual(["6", "5"]);
  });

  test("a wrong word can lose the round, and a phrase can be named", async () => {
    expect(await playPiped("--word ab --word yo-yo --lives 1", ["!ba", "y", "!yo-yo"])).toMatch(
      /not the word.\n.*died.*was "ab".*got "yo-yo!"/s,
    );
  });
});

describe("hints", () => {
  test("bring no English to another script", async () => {
    write("greek.txt", ["φως", "ένα"]);
    expect(await playPiped("--words greek.txt", ["?", "e"])).toMatch(
      /2 known words.*'e' is not in this game's alphabet/s,
    );
  });

  test("leave out a word that was named", async () => {
    write("pair.txt", ["ab", "cd"]);
    expect(await playPiped("--words pair.txt --known pair.txt --word cd", ["!ab", "?"])).toContain(
      "try 'c'. 1 known word",
    );
  });
});

describe("--ask", () => {
  test("shows no secret, asks again for a bad one, and keeps score across secrets", async () => {
    write("one.txt", ["ab"]);
    const answers = ["x_y", "ab", "a", "b", "y", "éz", "a", "n"];
    const stdout = await playPiped("--ask --words one.txt --lives 1 --vs pattern", answers);
    expect(stdout).toMatch(
      /^Type a secret.*: \nThat cannot be played, as it has an underscore.\nType a secret.*: \nI'm/,
    );
    expect(stdout).toMatch(
      /you 1, pattern 1.*show\): \nI'm.*was "éz".*2 rounds: you 1, pattern 1/s,
    );
  });

  test.each(["--evil", "--word toad", "--difficulty easy", "--length 4"])("refuses %s", (flag) =>
    refuses(["play", "--ask", ...flag.split(" ")], new RegExp(`--ask .*${flag.split(" ")[0]}`)),
  );
});
