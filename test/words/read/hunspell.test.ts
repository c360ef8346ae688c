import { mkdirSync } from "node:fs";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { loadWords } from "../../../src/index.js";
import { workspace } from "../../support/cli.js";

const { write, path } = workspace();

function load(affixes, stems, encoding = "utf-8") {
  write("trees.aff", iconv.encode(`${affixes.join("\r\n")}\r\n`, encoding));
  return loadWords(write("trees.dic", iconv.encode(`9\n${stems.join("\n")}\n`, encoding)));
}

test.each([
  [
    "characters",
    ["FORBIDDENWORD *", "NEEDAFFIX n", "ONLYINCOMPOUND é"],
    ["oak/AB", "oke/A*", "el/nA", "elms/é", "elm"],
  ],
  ["the old name of NEEDAFFIX", ["PSEUDOROOT n"], ["oak", "el/n", "elm/A\tpo:noun"]],
  ["pairs", ["FLAG long", "FORBIDDENWORD Fw"], ["oak/AFwB", "oke/AaFw", "elm/Aa po:Fw"]],
  ["numbers", ["FLAG num", "NEEDAFFIX 12"], ["oak/112,2", "el/3,12", "elm/1,2"]],
  [
    "numbered sets",
    ["AF 3", "AF A # 1", "AF A2 # 2", "AF B", "FORBIDDENWORD 2"],
    ["oak/1", "oke/2", "elm/3"],
  ],
  ["a setting in a comment", ["# FORBIDDENWORD A", "#NEEDAFFIX B"], ["oak/A", "elm/B"]],
  [
    "a stem with two lines",
    ["NEEDAFFIX n", "FORBIDDENWORD !"],
    ["oak/n", "oak", "oke/!", "oke/A", "elm"],
  ],
  [
    "an affix that adds nothing",
    [
      "NEEDAFFIX n",
      "ONLYINCOMPOUND c",
      "SFX S Y 1",
      "SFX S 0 0/L [^l]",
      "SFX V m m lm",
      "SFX V e ed .",
      "SFX C 0 0/c .",
    ],
    ["oak/Sn", "el/Sn", "elm/Vn", "tre/Vn", "yews/Cn"],
  ],
])("only words are kept, with %s", async (_, affixes, stems) => {
  expect((await load(["SET UTF-8", ...affixes], stems)).words).toEqual(["oak", "elm"]);
});

test("flags are in the dictionary's encoding, and a note counts the stems left out", async () => {
  expect(await load(["SET ISO8859-2", "NEEDAFFIX ł"], ["dąb/A", "dęb/ł"], "iso-8859-2")).toEqual({
    words: ["dąb"],
    notes: [expect.stringMatching(/Skipped 1 entry.*line 3: "dęb"/)],
  });
});

test.each([[["# SET KOI8-R", "SET UTF-8"]], [["#SET KOI8-R"]], [["\ufeffSET UTF-8"]]])(
  "the encoding is UTF-8 after %j",
  async (affixes) => {
    expect((await load(affixes, ["piñon"])).words).toEqual(["piñon"]);
  },
);

test("an .aff file that is missing gets a note, and one that cannot be read is an error", async () => {
  const dictionary = write("alone.dic", ["1", "oak/A"]);
  expect((await loadWords(dictionary)).notes.join()).toContain("no .aff file");
  mkdirSync(path("alone.aff"));
  await expect(loadWords(dictionary)).rejects.toThrow(/\.aff file: it is a folder/);
});
