import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { loadWords } from "../../../src/index.js";
import { workspace } from "../../support/cli.js";

const { write, run, json } = workspace();
const load = (name, content, options = {}) => loadWords(write(name, content), options);

test.each(["BMW", "MZ", "OTTO", "ID3"])("a first word like a signature: %s", async (first) => {
  for (const encoding of ["utf-8", "windows-1252", "utf-16"]) {
    const { words } = await load("cars.txt", iconv.encode(`${first}\nCitroën\nFiat\n`, encoding));
    expect(words).toEqual([first.toLowerCase(), "citroën", "fiat"]);
  }
});

test.each(["utf-8", "windows-1252"])("the only accent comes after 2 MB of %s", async (name) => {
  const bytes = iconv.encode(`${`${"oak".repeat(20)}\n`.repeat(36_000)}piñon\n`, name);
  expect((await load("late.txt", bytes)).words.at(-1)).toBe("piñon");
});

test("another legacy encoding gets a note, and --encoding names it", async () => {
  write("trees.txt", iconv.encode("дуб\nвяз\n", "windows-1251"));
  expect((await run(["words", "trees.txt"])).stderr).toMatch(/"äóá".*--encoding/);
  expect(await run(["words", "trees.txt", "--encoding", "windows-1251"])).toEqual({
    status: 0,
    stdout: "дуб\nвяз\n",
    stderr: "",
  });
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
