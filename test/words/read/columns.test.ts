import { describe, expect, test } from "vitest";
import { evaluate, loadWords, playGame } from "../../../src/index.js";
import { loadList } from "../../../src/words/load.js";
import { loadWeights } from "../../../src/words/load-weights.js";
import { workspace } from "../../support/cli.js";
import { someWords } from "../../support/words.js";
import { sheetOf, workbook } from "../../support/workbooks.js";

const { write, run, refuses } = workspace();
const weigh = (lines, { weightColumn, ...reading } = {}) =>
  loadWeights(write("counts.csv", lines), { weightColumn, reading });

/** Each word that a game could deal, as `word/category/clue`. */
async function dealt(content, { clue, ...reading } = {}) {
  const list = await loadList(write("a.txt", content), { ...reading, details: { clue } });
  return list.content.words.map((word) => {
    const { category = "", clue = "" } = list.details?.get(word)?.[0] ?? {};
    return `${word}/${category}/${clue}`;
  });
}

describe("numbers that are no counts", () => {
  test.each(["Frequency rank", "zipf", "Lg10WF", "year", "length"])("under %s", async (heading) => {
    for (const gap of [",", "\t", " "]) {
      const lines = [`word${gap}${heading}`, `elm${gap}70`, `oak${gap}4`, `yew${gap}19`];
      await expect(weigh(lines), gap).rejects.toThrow(RegExp(`--weight-column.*2 "${heading}"`));
      expect((await weigh(lines, { weightColumn: heading })).of("elm")).toBe(70);
    }
  });

  test("are passed over beside a column of counts", async () => {
    expect((await weigh(["year,word,Freq,zipf", "1990,oak,70,4.5"])).of("oak")).toBe(70);
  });

  test.each([5, 1000])("1 to about %i in any order are ranks", async (count) => {
    const words = someWords(count);
    const ranked = words.toSorted((a, b) => a.length - b.length || (a < b ? 1 : -1));
    const lines = words.map((word) => `${word},${ranked.indexOf(word) + 1}`);
    for (const top of [[], ["word,frequency"]])
      await expect(weigh([...top, ...lines])).rejects.toThrow(/ranks.*--weight-column 2/);
  });

  test("negative numbers may be logarithms", () =>
    expect(weigh(["oak,-3.5", "elm,-7.25"])).rejects.toThrow(/logarithms/));
});

test.each([
  ["don’t", "don't"],
  ["‘tis", "'tis"],
  ["мʼята", "м'ята"],
  ["yo\u2010yo", "yo-yo"],
  ["yo\u2011yo", "yo-yo"],
])("%s and %s are one word in lists, weights and guesses", async (typographic, plain) => {
  expect((await loadWords([typographic, plain])).words).toEqual([plain]);
  expect((await weigh([`${typographic},5`, `${plain},20`])).of(plain)).toBe(25);
  for (const [word, guess] of [
    [typographic, plain],
    [plain, typographic],
  ]) {
    const strategy = { name: "namer", create: () => ({ guess: () => guess }) };
    const game = await playGame({ strategy, word, words: [word], wordGuesses: true });
    expect(game).toMatchObject({ outcome: "won", misses: 0 });
  }
});

describe("a first row that may be a heading", () => {
  test.each([
    [["Français;Anglais", "chat;cat", "chien;dog"], { column: "1" }, "français"],
    [["Animaux", "chat", "chien"], {}, "animaux"],
    [["Mots", "Chat", "Chien"], {}, "mots"],
    [["Semaine trois", "Chat", "Chien"], {}, "semaine trois"],
    [["animaux", "", "chat", "chien"], {}, "animaux"],
    [workbook(sheetOf([["Animaux"], ["chat"], ["chien"]])), {}, "animaux"],
    ['[["Français","Anglais"],["chat","cat"],["chien","dog"]]', { column: "1" }, "français"],
  ])("is dealt only with --header no: case %#", async (content, reading, first) => {
    const words = ["chat//", "chien//"];
    expect(await dealt(content, reading)).toEqual(words);
    expect(await dealt(content, { ...reading, header: "yes" })).toEqual(words);
    expect(await dealt(content, { ...reading, header: "no" })).toEqual([`${first}//`, ...words]);
  });

  test("is named before the game, as is a column that it does not use", async () => {
    write("b.csv", ["Français;Anglais", "chat;cat", "chien;dog"]);
    const play = (...flags) => run(["play", "--words", "b.csv", "--column", "1", ...flags]);
    expect((await play()).stderr).toMatch(
      /"Français"\), so it is not played.*--header.*2 "Anglais".*--clue or --category-column/s,
    );
    const { stdout, stderr } = await play(
      "--known",
      "english",
      "--header",
      "yes",
      "--category-column",
      "Anglais",
    );
    expect(stdout).toMatch(/Category: (cat|dog)/);
    expect(stderr).toBe("");
    await refuses(
      ["play", "--words", "b.csv", "--column", "1", "--category-column", "x"],
      /no categories under "x"/,
    );
  });

  test("the library takes the flags, and a run's commands repeat them", async () => {
    const words = write("c.csv", ["kind,thing", "Birds,owl", "Fruit,fig"]);
    const options = { header: "yes", categoryColumn: "kind" };
    expect((await loadWords(words, { ...options, header: true })).words).toEqual(["owl", "fig"]);
    const report = await evaluate({ ...options, words, strategies: ["random"], lives: 1 });
    expect(report.settings.words.size).toBe(2);
    const flags = ["--words", "c.csv", "--header", "yes", "--category-column", "kind"];
    const { stdout } = await run(["bench", "random", ...flags, "--format", "html"]);
    expect(stdout).toContain(flags.slice(2).join(" "));
    expect(
      (await playGame({ ...options, words, strategy: "pattern", word: "owl" })).misses,
    ).toBeLessThan(2);
    await expect(loadWords(words, { header: "maybe" })).rejects.toThrow(/--header takes yes or no/);
  });

  test("--header yes, meant for the secrets, costs the counts no row", async () => {
    for (const weightColumn of [undefined, 2])
      expect((await weigh(["oak,90", "elm,7"], { header: "yes", weightColumn })).of("oak")).toBe(
        90,
      );
  });
});

test.each([
  "Mot;Catégorie;Indice",
  "Mot;Thème;Définition",
  "Wort;Kategorie;Hinweis",
  "Wort;Thema;Bedeutung",
  "Palabra;Categoría;Pista",
  "Parola;Categoria;Definizione",
  "Palavra;Tema;Dica",
  "Woord;Categorie;Betekenis",
  "Слово;Тема;Подсказка",
])("%s gives categories and clues", async (headings) => {
  expect(await dealt([headings, "owl;Birds;hoots"])).toEqual(["owl/Birds/hoots"]);
});

describe("a clue is whole, and is never a word", () => {
  const CLUES = ["heron//A tall, grey bird", "otter//It swims; it dives, too"];
  const cards = (gap) => CLUES.map((card) => card.replace("//", gap));

  test.each(["\t", ",", " - "])("on one line, parted by %j", async (gap) => {
    for (const end of ["", ";", ";\n"])
      expect(await dealt(cards(gap).join(";") + end)).toEqual(CLUES);
  });

  test.each([
    [",", "It dives 1,000 metres, or more"],
    [";", "It dives deep;it sings; it blows"],
    [" : ", "It dives deep: it sings"],
    [" - ", "It dives deep - it sings"],
  ])("with the %j that parts it from its word", async (gap, clue) => {
    const lines = [`newt${gap}It has a tail`, `whale${gap}${clue}`];
    expect(await dealt(lines)).toEqual(["newt//It has a tail", `whale//${clue}`]);
  });

  test.each(["\t", "|"])("and does not take in a cell after %j", async (gap) => {
    const rows = [
      ["word", "clue"],
      ["owl", "It hoots", "skip in 4B"],
      ["newt", "It swims"],
    ];
    const lines = rows.map((row) => row.join(gap));
    expect(await dealt(lines)).toEqual(["owl//It hoots", "newt//It swims"]);
    const { unusedColumns } = await loadList(write("b.txt", lines), { details: {} });
    expect(unusedColumns).toBe('3 "skip in 4B"');
  });

  test.each([",", ", "])("in two columns parted by %j", async (gap) => {
    const lines = [...cards(gap), `newt${gap}It has a tail`];
    expect(await dealt(lines, { clue: "2", header: "no" })).toEqual([
      ...CLUES,
      "newt//It has a tail",
    ]);
  });
});

test("Anki's own columns are never the words", async () => {
  const lines = [
    ...[
      "#separator:tab",
      "#guid column:1",
      "#notetype column:2",
      "#deck column:3",
      "#tags column:5",
    ],
    "qZ#bx\tBasic\tBirds\theron\tweek",
    "#kT[w\tBasic\tMammals\totter\tterm",
  ];
  expect(await dealt(lines)).toEqual(["heron//", "otter//"]);
  for (const column of ["1", "3", "5"])
    await expect(dealt(lines, { column })).rejects.toThrow(/--column.*: 4 "heron"/);
});
