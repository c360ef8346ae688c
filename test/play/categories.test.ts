import { describe, expect, test } from "vitest";
import { loadList } from "../../src/words/load.js";
import { workspace } from "../support/cli.js";

const { run, write, refuses } = workspace();

/** Each word with its categories and clues, as `word/category/clue`. */
async function read(name, content, details = {}) {
  const text = typeof content === "string" ? content : JSON.stringify(content);
  const list = await loadList(write(name, text), { details });
  return list.content.words.flatMap((word) =>
    (list.details?.get(word) ?? [{}]).map(
      ({ category = "", clue = "" }) => `${word}/${category}/${clue}`,
    ),
  );
}

const OWL = "It hoots at night";
const FIG = "It has many seeds";

test.each(["clue", "Hint", "Definition"])("a last column %s may have bare commas", async (name) => {
  const text = `word,${name}\nowl,It hoots, hunts, and sleeps\nfig,${FIG}\nelm,It is a tree\n`;
  expect(await read("a.csv", text)).toEqual([
    "owl//It hoots, hunts, and sleeps",
    `fig//${FIG}`,
    "elm//It is a tree",
  ]);
});

describe("a list gives its categories", () => {
  test.each([
    ["a.csv", "word,category\nowl,Birds\nfig,Fruit\n"],
    ["a.csv", "Topic;Thing\nBirds;owl\nFruit;fig\n"],
    ["a.txt", "Birds:\nowl\n\n[Fruit]\nfig\n"],
    ["a.txt", "== Birds ==\n- owl\n**Fruit:**\n- fig\n"],
    ["a.yaml", "Birds:\n  - owl\nFruit: [fig]\n"],
    ["a.yaml", "- Birds: [owl]\n- Fruit: [fig]\n"],
    ["a.json", { version: 2, categories: { Birds: ["owl"], Fruit: ["fig"] } }],
    ["a.json", { Nature: { Birds: ["owl"] }, Food: { Fruit: ["fig"] } }],
    ["a.json", { Birds: { words: ["owl"] }, Fruit: { words: ["fig"] } }],
    ["a.json", { owl: { category: "Birds" }, fig: { category: "Fruit" } }],
    [
      "a.json",
      [
        { category: "Birds", words: ["owl"] },
        { category: "Fruit", words: ["fig"] },
      ],
    ],
    [
      "a.json",
      [
        { name: "Birds", description: "All that fly", list: ["owl"] },
        { name: "Fruit", list: ["fig"] },
      ],
    ],
  ])("%s: %j", async (name, content) => {
    expect(await read(name, content)).toEqual(["owl/Birds/", "fig/Fruit/"]);
  });

  test("a word may be in several", async () => {
    expect(await read("a.json", { Birds: ["kiwi"], Fruit: ["Kiwi"] })).toEqual([
      "kiwi/Birds/",
      "kiwi/Fruit/",
    ]);
  });

  test("they may hold phrases", async () => {
    const sayings = { Sayings: ["All is well"], Films: ["The big sleep"] };
    expect(await read("a.json", sayings)).toEqual(["all is well/Sayings/", "the big sleep/Films/"]);
  });

  test.each([[{ words: ["owl"] }], [{ data: ["owl"] }], [{ 3: ["owl"] }], [{ o: ["owl"] }]])(
    "%j has none",
    async (content) => {
      expect(await read("a.json", content)).toEqual(["owl//"]);
    },
  );

  test("words with lists of hints are not taken for them", () =>
    expect(read("a.json", { owl: [`${OWL}.`], fig: [`${FIG}.`] })).rejects.toThrow(/--column key/));
});

describe("a list gives its clues", () => {
  test.each([
    ["a.csv", `word,definition\nowl,${OWL}\nfig,${FIG}\n`],
    ["a.csv", `definition,word,Hint\nlong,owl,${OWL}\nlonger,fig,${FIG}\n`],
    ["a.txt", `owl - ${OWL}\nfig - ${FIG}\n`],
    ["a.json", { owl: OWL, fig: FIG }],
    ["a.json", { owl: { riddle: OWL }, fig: { riddle: FIG } }, "riddle"],
    [
      "a.json",
      [
        ["owl", OWL],
        ["fig", FIG],
      ],
    ],
    [
      "a.json",
      [
        { word: "owl", hints: [OWL, "More"] },
        { word: "fig", hints: [FIG] },
      ],
    ],
    ["a.csv", `thing,riddle\nowl,${OWL}\nfig,${FIG}\n`, "Riddle"],
    ["a.csv", `word,clue,riddle\nowl,bird,${OWL}\nfig,fruit,${FIG}\n`, "3"],
  ])("%s: %j %s", async (name, content, clue) => {
    expect(await read(name, content, { clue })).toEqual([`owl//${OWL}`, `fig//${FIG}`]);
  });

  test.each([
    ["a.csv", `animal,category,clue\nowl,Birds,${OWL}\nfig,Fruit,${FIG}\n`],
    ["a.txt", `Birds:\nowl | ${OWL}\nFruit:\nfig | ${FIG}\n`],
    ["a.json", { Birds: [{ word: "owl", hint: OWL }], Fruit: [{ word: "fig", hint: FIG }] }],
    ["a.yaml", `Birds:\n  owl: ${OWL}\nFruit:\n  fig: ${FIG}\n`],
  ])("with its categories, in %s: %j", async (name, content) => {
    expect(await read(name, content)).toEqual([`owl/Birds/${OWL}`, `fig/Fruit/${FIG}`]);
  });
});

describe("through a pipe", () => {
  write("both.csv", ["word,category,clue", `owl,Birds,${OWL}`, `fig,Fruit,${FIG}`]);
  const opening = async (...flags) =>
    (await run(["play", "--words", "both.csv", "--style", "counter", ...flags], "")).stdout;

  test("each line comes before the first guess, and only with its flag", async () => {
    expect(await opening()).not.toMatch(/Category|Clue/);
    expect(await opening("--category", "FRUIT")).toMatch(
      /word\.\nCategory: Fruit\n +_.*was "fig"/s,
    );
    expect(await opening("--clue", "clue", "--word", "owl")).toContain(`word.\nClue: ${OWL}\n`);
  });

  test("a file of several categories needs no flag", async () => {
    write("groups.json", JSON.stringify({ Birds: ["owl"], Fruit: ["fig"] }));
    const { stdout } = await run(["play", "--words", "groups.json"], "");
    expect(stdout).toMatch(/The word was "(owl|fig)"/);
    expect(stdout).not.toContain("Category");
  });

  test.each([
    [["--words", "both.csv", "--category", "fish"], /no category "fish".*Birds, Fruit\./],
    [["--category", "fish"], /It has no categories/],
    [["--words", "both.csv", "--clue", "riddle"], /no clues under "riddle"/],
    [["--words", "both.csv", "--clue", "clue", "--evil"], /does not go with --clue/],
  ])("%j is refused", (flags, message) => refuses(["play", ...flags], message));
});
