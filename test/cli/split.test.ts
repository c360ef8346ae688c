import { linkSync, mkdirSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { split } from "shlex";
import { describe, expect, test } from "vitest";
import { workspace } from "../support/cli.js";
import { someWords } from "../support/words.js";

const { run, json, path, folder, read, write, refuses } = workspace();
const plurals = someWords(60).flatMap((word) => [`${word}s`, word]);
write("list.txt", plurals);
const FILES = "--train train.txt --test test.txt";

/** The games of `random` depend on the seed and the alphabet, and those of `pattern` on the known words. */
async function play(flags) {
  const args = ["bench", "random", "pattern", ...flags, "--games", "15"];
  const { known, secrets } = (await json(args)).settings;
  return [known.sha256, secrets, (await run([...args, "--per-game"])).stdout];
}

async function expectSameGames(list, flags, files = FILES) {
  const { status, stdout, stderr } = await run(split(`split ${list} ${flags} ${files} --force`));
  expect(status, stderr).toBe(0);
  const command = stdout.trim().split("\n").at(-1).trim();
  expect(await play(split(command).slice(3))).toEqual(
    await play(split(`--words ${list} ${flags}`)),
  );
  return command;
}

describe("the command that it prints plays the games of --holdout", () => {
  test.each(["--holdout 0.3", "--holdout 0.3 --holdout-by family --seed 7"])(
    "with %s",
    async (flags) => {
      await expectSameGames("list.txt", flags);
      expect((read("train.txt") + read("test.txt")).trim().split("\n").sort()).toEqual(
        [...new Set(plurals)].sort(),
      );
    },
  );

  test.each([
    ["Turkish", ["ILIK", "İzmir", "çiçek", "kâğıt"], "--locale tr --fold-accents"],
    ["Korean", ["한국", "사과", "닭", "학교"], "--locale ko"],
    ["Greek", ["ΟΔΟΣ", "κόσμος", "φως", "ήλιος"], "--locale el"],
    ["words like counts", ["catch 22", "area 51", "route 66", "apollo 13"], ""],
    ["words like rows", ["well, well", "yes, sir", "no, thanks", "oh, dear"], ""],
    ["a phrase in each file", ["ice cream cone", "hot dog bun"], ""],
    ["--match", ["toad", "Paris", "newt", "frog"], "--match ^[a-z]+$"],
  ])("for %s", async (_, words, flags) => {
    write("odd.json", JSON.stringify(words.map((word) => ({ text: word, other: "x" }))));
    await expectSameGames("odd.json", `--holdout 0.5 --column text ${flags}`);
  });

  test("for a list in another encoding", async () => {
    write("latin.txt", Buffer.from("caf\xe9\nna\xefve\nse\xf1or\n\xfcber\n", "latin1"));
    await expectSameGames("latin.txt", "--holdout 0.5 --encoding windows-1252");
  });

  test.each([
    "--train common --test english",
    "--train=-a.txt --test 'b c.txt'",
    "--train a.csv --test b.py",
  ])("with %s", async (files) => {
    write("heading.json", JSON.stringify(["word", "term", "toad", "newt"]));
    await expectSameGames("heading.json", "--holdout 0.5", files);
  });

  test("for words that a line cannot hold, once the files are JSON", async () => {
    write("tags.json", JSON.stringify(["toad", "#newt", "frog:", "1. eel", "'asp'", "boa"]));
    const before = readdirSync(folder);
    await refuses(split("split tags.json --holdout 0.5 --train x --test y"), /read back.*\.json/);
    expect(readdirSync(folder)).toEqual(before);
    await expectSameGames("tags.json", "--holdout 0.5", "--train x.json --test y.json");
  });
});

describe("a refusal changes no file", () => {
  write("old.txt", "old\n");
  symlinkSync("list.txt", path("soft.txt"));
  linkSync(path("list.txt"), path("hard.txt"));
  symlinkSync("new.txt", path("dangling.txt"));
  mkdirSync(path("folder"));

  test.each([
    ["--train new.txt --test old.txt", /old\.txt: it already exists.*--force/],
    ["--train old.txt --test ./list.txt --force", /list that is being split/],
    ["--train soft.txt --test old.txt --force", /list that is being split/],
    ["--train old.txt --test hard.txt --force", /list that is being split/],
    ["--train new.txt --test ./new.txt", /same file/],
    ["--train new.txt --test dangling.txt", /same file/],
    ["--train old.txt --test lost/test.txt --force", /no such file or folder/],
    ["--train old.txt --test folder --force", /not an ordinary file/],
    ["--train new.txt --test -", /not the name of a file/],
    ["--train new.txt", /--test/],
    ["--train old.txt --test new.txt --force --holdout 0.001", /no words to play/],
    ["--train old.txt --test new.txt --force --holdout 10", /between 0 and 1/],
  ])("with %s", async (flags, cause) => {
    const state = () => [readdirSync(folder), read("old.txt"), read("list.txt")];
    const before = state();
    await refuses(split(`split list.txt --holdout 0.5 ${flags}`), cause);
    expect(state()).toEqual(before);
  });
});

test("--force writes through a link, and keeps the file's permissions", async () => {
  write("private.txt", "old\n", 0o600);
  symlinkSync("private.txt", path("link.txt"));
  await run(split("split list.txt --holdout 0.5 --train link.txt --test other.txt --force"));
  expect(read("private.txt")).not.toBe("old\n");
  expect(statSync(path("private.txt")).mode & 0o777).toBe(0o600);
});
