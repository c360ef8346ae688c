import { describe, expect, test } from "vitest";
import { loadWords } from "../../../src/index.js";
import { loadList } from "../../../src/words/load.js";
import { workspace } from "../../support/cli.js";

const { write } = workspace();
const load = (lines, options = {}, name = "a.txt") => loadWords(write(name, lines), options);
const wordsOf = async (...given) => (await load(...given)).words.join();

describe("a quoted cell of several lines", () => {
  test.each([
    [["word,clue", 'oak,"Big', "elm,old", 'yew,about 9"', "ash,grey"]],
    [["word;clue;n", 'oak;"Big;1', "elm;old, tall;2", 'yew;9";3']],
    [["word,clue", '"oak,big', "elm,old", 'yew",red']],
    [["word, clue", 'oak, "Big', "", 'yew, 9"', "ash, grey"]],
    [["word", '"oak', "elm", 'yew"', "ash"]],
  ])("is refused if they look like rows: %j", async (lines) => {
    await expect(load(lines, {}, "a.csv")).rejects.toThrow(/line 2 and line 4.*--list-format csv/);
  });

  test.each([
    [["word,clue", 'oak,"Big,', 'old, and green"', "elm,tall"], {}],
    [["clue,word", '"Big', 'and old",oak', "tall,elm"], {}],
    [["word,clue", 'oak,"Big', 'yew,9"', "elm,tall"], { listFormat: "csv" }],
  ])("is one cell in %j with %j", async (lines, options) => {
    expect(await wordsOf(lines, options)).toBe("oak,elm");
  });
});

test.each([
  [["word,de", ",Eiche", " ,Ulme"]],
  [["Word\tde", "\tEiche", "\tUlme"]],
  [["n;clue;answer", "1;big;", "2;old;"]],
])("an empty column of words is refused: %j", async (lines) => {
  await expect(load(lines)).rejects.toThrow(/column "(word|answer)" is empty.*--column/i);
});

describe("a word and its clue", () => {
  const CLUES = [
    "Big, old; and green",
    "A tall tree; elegant, too",
    "Red berries - do not eat, ever",
  ];
  const linesWith = (sign) => ["oak", "elm", "yew"].map((word, at) => word + sign + CLUES[at]);

  const DASHES = [" - ", " – ", " — ", "—", " -- ", "-- ", "- ", "– ", "\u00a0-\u00a0", "\u202f: "];

  test.each(["|", " | ", ...DASHES, ": ", " = ", "\t"])("parted by %j", async (sign) => {
    const list = await loadList(write("a.txt", linesWith(sign)), { keepsColumns: true });
    expect(list.content.words).toEqual(["oak", "elm", "yew"]);
    expect(list.columns).toEqual(CLUES.map((clue) => [["clue", clue]]));
    expect(list.notes).toEqual([]);
  });

  test.each([
    [["It has acorns|oak", "A tall tree|elm"]],
    [["Woods:", "1. oak - It has acorns", "Town:", "2. elm - A tall tree"]],
    [["tree,hint", "oak,acorns", "elm,tall"]],
  ])("%j", async (lines) => {
    expect(await wordsOf(lines)).toBe("oak,elm");
  });

  test.each([
    [["ti-tree oil", "she-oak bark", "oak–ash wood"]],
    [["ober- und unterholz", "rote buche", "alte eiche"]],
  ])("a dash within %j parts nothing", async (lines) => {
    expect(await wordsOf(lines)).toBe(lines.join());
  });

  test.each([
    [["tree|notes", "oak|It has acorns", "elm|A tall tree"]],
    [["Tree|What it is", "oak|It has acorns", "elm|A tall tree"]],
    [["Saying|Out on a limb", "Saying|Turn a new leaf", "Song|Under the old oak"]],
    [["category,hint", "Woods,acorns", "Town,tall"]],
  ])("is not assumed in %j", async (lines) => {
    await expect(load(lines)).rejects.toThrow(/--column/);
  });
});

describe("columns parted by spaces", () => {
  test.each([
    [["7 900 oak n", "8 850 elm n"], 3, "oak,elm"],
    [["7 900 oak n", "8  85 elm n", "9   4 yew n"], 3, "oak,elm,yew"],
    [["no tree kind", "7 oak n", "8 elm n"], "tree", "oak,elm"],
    [["oak 1,200", "red elm 85", "yew 4"], 1, "oak,red elm,yew"],
    [["Eiche oak", "Ulme elm"], 2, "oak,elm"],
    [["red oak  big", "wych elm  old"], 1, "red oak,wych elm"],
    [["yew", "red oak", "wych elm"], 1, "yew,red oak,wych elm"],
  ])("%j with --column %s", async (lines, column, words) => {
    expect(await wordsOf(lines, { column })).toBe(words);
  });

  test("a line that does not fit is skipped with a note", async () => {
    expect(await load(["7 oak n", "8 red elm n", "9 yew n"], { column: 2 })).toEqual({
      words: ["oak", "yew"],
      notes: [expect.stringMatching(/number of columns \(line 2/)],
    });
  });

  test("a part of speech is not taken for part of a word", async () => {
    await expect(load(["900 oak n", "850 grow v"])).rejects.toThrow(/--column.*2 "oak"/);
  });
});

describe("flashcards", () => {
  test.each([
    [["<b>oak</b>\tIt has<br>acorns", "pi&ntilde;on&nbsp;\tIt has nuts"], {}],
    [
      [
        "#separator:tab",
        "#html:true",
        '"<span class=""a"">oak</span>"\tx',
        "piñon [sound:p.mp3]\ty",
      ],
      { column: 1 },
    ],
    [
      ["#separator:Semicolon", "#html:true", "#columns:Back;Front", "x;<i>oak</i>", "y;piñon"],
      { column: "Front" },
    ],
    [["<div>oak</div>\t<div>piñon</div>"], { column: "all" }],
  ])("%j", async (lines, options) => {
    expect(await wordsOf(lines, options)).toBe("oak,piñon");
  });

  test("#html:false leaves the cells alone", async () => {
    expect(await wordsOf(["#html:false", "r&nbsp;b|1", "elm|2"])).toBe("r&nbsp;b,elm");
  });

  test.each([
    [["<div>", "\t<b>oak</b>", "</div>"]],
    [["<tr>\t<td><b>oak</b></td>", "<tr>\t<td>elm</td>"]],
  ])("a web page is still refused: %j", async (lines) => {
    await expect(load(lines)).rejects.toThrow(/HTML/);
  });
});

test.each([
  ['{"Woods":[{"word":"oak","hint":"acorns"}],"Town":[{"word":"elm"}]}', "word", "category"],
  ['{"Woods":[{"word":"oak","hint":"acorns"}],"Town":["elm"]}', "all", "category"],
  [
    '[{"name":"Woods","list":[{"word":"oak","hint":"acorns"}]},{"name":"Town","list":["elm"]}]',
    undefined,
    "name",
  ],
])("a word keeps its category in %s", async (content, column, heading) => {
  const { columns } = await loadList(write("a.json", content), { column, keepsColumns: true });
  expect(columns.map(Object.fromEntries)).toEqual([
    { [heading]: "Woods", hint: "acorns" },
    { [heading]: "Town" },
  ]);
});
