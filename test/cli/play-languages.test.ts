import { expect, test } from "vitest";
import { workspace } from "../support/cli.js";

const { run } = workspace();

test.each([
  ["--locale el --fold-accents --word Λόγος", "σολγ", ["____ς", "_ό_ος", "Λό_ος", "Λόγος"]],
  ["--locale he --word שלום", "משלו", ["___ם", "ש__ם", "של_ם", "שלום"]],
  ["--locale ko --word 산", "ㅅㅏㄴ", ["ㅅ__", "ㅅㅏ_", "산"]],
  ["--locale nl --fold-accents --word ĳs", "isj", ["i__", "i_s", "ĳs"]],
  ["--locale hi --word कि", "िक", ["_◌ि", "कि"]],
])("play %s", async (flags, letters, boards) => {
  const { stdout } = await run(
    ["play", "--style", "counter", ...flags.split(" ")],
    [...letters, ""].join("\n"),
  );
  expect(stdout.match(/(?<=Word: ).*/g).slice(1)).toEqual(boards);
  expect(stdout).toContain("You win");
});

test("a syllable typed as a guess is taken apart, at no cost", async () => {
  const { stdout } = await run(["play", "--locale", "ko", "--word", "사과"], "과\n!사과\n");
  expect(stdout).toMatch(/more than one letter: ㄱ ㅗ ㅏ.*\nGuess again: !사과.*got "사과!"/s);
});
