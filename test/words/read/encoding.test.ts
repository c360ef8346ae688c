import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { loadWords } from "../../../src/index.js";
import { workspace } from "../../support/cli.js";

const { write, run, json, refuses } = workspace();
const load = (name, content, options = {}) => loadWords(write(name, content), options);

test.each(["BMW", "MZ", "OTTO", "ID3"])("a first word like a signature: %s", async (first) => {
  for (const encoding of ["utf-8", "windows-1252", "utf-16"]) {
    const { words } = await load("cars.txt", iconv.encode(`${first}\nBüssing\nFiat\n`, encoding));
    expect(words).toEqual([first.toLowerCase(), "büssing", "fiat"]);
  }
});

test.each(["utf-8", "windows-1252"])("the only accent comes after 2 MB of %s", async (name) => {
  const line = "the oldest of the trees that are standing in the western wood\n";
  const bytes = iconv.encode(`${line.repeat(35_000)}piñon\n`, name);
  expect((await load("late.txt", bytes)).words.at(-1)).toBe("piñon");
});

const POLISH = "dąb brzoza świerk jodła modrzew wiąz jabłoń śliwa głóg jarzębina";
const RUSSIAN = "дуб вяз береза сосна осина рябина липа тополь";
const GREEK = "ελιά πεύκο πλάτανος κυπαρίσσι έλατο καστανιά λεύκα οξιά";
const listIn = (encoding, words) => iconv.encode(`${words.replaceAll(" ", "\r\n")}\r\n`, encoding);

test.each([
  ["windows-1250", POLISH],
  ["windows-1250", POLISH.toUpperCase()],
  ["windows-1250", "bříza třešeň ořešák jeřáb modřín švestka hrušeň olše jabloň"],
  ["iso-8859-2", POLISH],
  ["iso-8859-2", "bříza třešeň ořešák jeřáb modřín švestka hrušeň olše jabloň"],
  ["windows-1251", RUSSIAN],
  ["koi8-r", RUSSIAN],
  ["windows-1252", "eiche föhre lärche weißdorn rüster buche götterbaum süßkirsche"],
  ["windows-1253", GREEK],
  ["windows-1254", "meşe çınar söğüt kayın ıhlamur dişbudak gürgen ardıç kızılağaç"],
  ["windows-1255", "אלון ברוש אורן זית תאנה שקד רימון ערבה"],
  ["windows-1256", "بلوط صنوبر زيتون نخلة سنديان صفصاف رمان ليمون"],
  ["windows-1257", "ąžuolas beržas eglė pušis šermukšnis drebulė kriaušė vyšnia"],
  ["windows-1257", "bērzs kļava vītols ābele ķirsis pīlādzis kadiķis plūme"],
])("%s is recognized in %s", async (encoding, words) => {
  const read = await load("trees.txt", listIn(encoding, words));
  expect(read.words).toEqual(words.toLowerCase().split(" "));
  expect(read.notes[0].toLowerCase()).toContain(`read as ${encoding}`);
});

test.each([
  [
    "windows-1252",
    "oak piñon ti-tree larch",
    /"pińon" in windows-1250, or "piñon" in windows-1252/,
  ],
  ["windows-1251", RUSSIAN.toUpperCase(), /in koi8-r.*"ДУБ" in windows-1251/],
  ["koi8-r", RUSSIAN.toUpperCase(), /"ДУБ" in koi8-r/],
  ["windows-1253", GREEK.toUpperCase(), /in koi8-r.*"ΕΛΙΆ" in windows-1253/],
])("a doubt about %s is refused, until --encoding settles it", async (encoding, words, shown) => {
  write("trees.txt", listIn(encoding, words));
  await refuses(["words", "trees.txt"], RegExp(`${shown.source}.*--encoding`));
  const { stdout } = await run(["words", "trees.txt", "--encoding", encoding]);
  expect(stdout.trim().split("\n")).toEqual(words.toLowerCase().split(" "));
});

test("the note shows a word that the encoding affects", async () => {
  const { notes } = await load("trees.txt", listIn("iso-8859-2", `sosna ${POLISH}`));
  expect(notes[0]).toContain('If "dąb" looks wrong');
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
