import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { loadWords } from "../../../src/index.js";
import { workspace } from "../../support/cli.js";

const { write, run, json, refuses } = workspace();
const load = (name, content, options = {}) => loadWords(write(name, content), options);

test.each(["BMW", "MZ", "OTTO", "ID3"])("a first word like a signature: %s", async (first) => {
  for (const encoding of ["utf-8", "utf-16"]) {
    const { words } = await load("cars.txt", iconv.encode(`${first}\nBüssing\nFiat\n`, encoding));
    expect(words).toEqual([first.toLowerCase(), "büssing", "fiat"]);
  }
});

const POLISH = "dąb brzoza świerk jodła modrzew wiąz jabłoń śliwa głóg jarzębina";
const RUSSIAN = "дуб вяз береза сосна осина рябина липа тополь";
const GREEK = "ελιά πεύκο πλάτανος κυπαρίσσι έλατο καστανιά λεύκα οξιά";
const listIn = (encoding, words) => iconv.encode(`${words.replaceAll(" ", "\r\n")}\r\n`, encoding);

test.each([
  ["windows-1252", "hêtre chêne mélèze cœur"],
  ["cp850", "föhre lärche weißdorn"],
  ["windows-1250", POLISH],
  ["iso-8859-2", POLISH],
  ["windows-1251", RUSSIAN],
  ["koi8-r", RUSSIAN],
  ["windows-1253", GREEK],
])("%s is refused with its line, until --encoding names it", async (encoding, words) => {
  write("trees.txt", listIn(encoding, `oak elm ${words}`));
  await refuses(["words", "trees.txt"], /Line 3 .*"CSV UTF-8".*\.xlsx.*--encoding windows-1252/);
  const { stdout } = await run(["words", "trees.txt", "--encoding", encoding]);
  expect(stdout.trim().split("\n")).toEqual(["oak", "elm", ...words.split(" ")]);
});

test.each(["utf-8", "utf-16"])("valid %s may hold U+FFFD", async (encoding) => {
  expect(await load("a.txt", iconv.encode("oak\npi\ufffdon\nelm\n", encoding))).toEqual({
    words: ["oak", "elm"],
    notes: [expect.stringMatching(/Skipped 1 entry.*damaged character \(line 2/)],
  });
});

test("with --encoding utf-8, the entries with bad bytes are skipped and counted", async () => {
  const bytes = Buffer.concat([
    Buffer.from("pi\ufffdon\npiñon\n"),
    listIn("latin1", "föhre chêne"),
  ]);
  await expect(load("a.txt", bytes)).rejects.toThrow(/Line 3 /);
  expect(await load("a.txt", bytes, { encoding: "utf-8" })).toEqual({
    words: ["piñon"],
    notes: [expect.stringContaining("Skipped 3 entries")],
  });
});

test("UTF-16 with no mark needs --encoding, and a mark comes before the flag", async () => {
  const bytes = Buffer.from("oak\npiñon\n", "utf16le");
  await expect(load("a.txt", bytes)).rejects.toThrow(/--encoding utf-16/);
  expect((await load("a.txt", bytes, { encoding: "utf-16" })).words).toEqual(["oak", "piñon"]);
  expect((await load("a.txt", "\ufeffpiñon\n", { encoding: "latin1" })).words).toEqual(["piñon"]);
});

test("a run's commands repeat --encoding", async () => {
  write("short.txt", ["oak", "elm"]);
  const flags = ["--words", "short.txt", "--encoding", "latin1", "--lives", "1"];
  expect((await json(["bench", "frequency", ...flags])).settings.reading.encoding).toBe("latin1");
  const { stdout } = await run(["bench", "frequency", ...flags, "--format", "html"]);
  expect(stdout).toContain("--encoding latin1");
});

test("a bundled list ignores --encoding", async () => {
  const { words } = await loadWords("common", { encoding: "utf-16", match: "^oak$" });
  expect(words).toEqual(["oak"]);
});

test.each([
  ["ISO8859-2", "iso-8859-2", "dąb"],
  ["ISO8859-7", "iso-8859-7", "ελιά"],
  ["ISO8859-13", "iso-8859-13", "ąžuolas"],
  ["microsoft-cp1251", "windows-1251", "дуб"],
])("a Hunspell dictionary with SET %s", async (declared, encoding, word) => {
  write("trees.aff", `# affixes\nSET ${declared}\r\n`);
  const read = await load("trees.dic", iconv.encode(`1\n${word}/AB\n`, encoding));
  expect(read).toEqual({ words: [word], notes: [] });
});
