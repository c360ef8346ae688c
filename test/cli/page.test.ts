import { existsSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { unpackSorted } from "../../src/page/data.js";
import { workspace } from "../support/cli.js";

const { folder, path, read, refuses, run, write } = workspace();
const list = write("private-name.csv", [
  "word,category,clue,pupil",
  "Crème,Food,It is rich.,Only Anna knew this",
  "pain,Food,It is baked.,Nobody knew this",
  "loutre,Animals,It swims.,All knew this",
]);

async function make(...flags) {
  const { status, stdout, stderr } = await run([
    "page",
    "--words",
    list,
    "--locale",
    "fr",
    ...flags,
    "--output",
    "a.html",
  ]);
  expect({ status, stdout }, stderr).toEqual({ status: 0, stdout: "" });
  const html = read("a.html");
  const data = JSON.parse(/id="data">(.*?)<\/script>/.exec(html)[1]);
  const known = unpackSorted(gunzipSync(Buffer.from(data.known, "base64")).toString());
  return { html, data, known, stderr };
}

test("a page holds only what it plays, and doubts go to its author", async () => {
  const { html, data, known, stderr } = await make("--category", "food");
  expect(data.entries).toEqual([
    ["Crème", { category: "Food", clue: "It is rich." }],
    ["pain", { category: "Food", clue: "It is baked." }],
  ]);
  expect(known).toEqual(["crème", "pain"]);
  expect(stderr).toContain("does not use column 4");
  for (const text of ["knew this", "loutre", "private-name", "does not use", folder, process.cwd()])
    expect(html).not.toContain(text);
  expect(html).toMatch(/^preact\n\nThe MIT License/m);
});

test.each(["word,clue,", "word,notes,", "word,,notes", "word,clue,notes", "word,clue,definition"])(
  "under the header %s, a column is in the page only if it is headed as clues, and else is named",
  async (header) => {
    const rows = [
      "chat,It is second here.,It is third here.",
      "chien,,It is third too.",
      "loup,It is second too.,It is third again.",
    ];
    const { html, stderr } = await make("--words", write("notes.csv", [header, ...rows]));
    for (const [at, text] of [
      [1, "is second"],
      [2, "is third"],
    ]) {
      const isClue = /clue|definition/.test(header.split(",")[at] ?? "");
      expect(html.includes(text), text).toBe(isClue);
      expect(new RegExp(`does not use column.* ${at + 1} "`).test(stderr), stderr).toBe(!isClue);
    }
  },
);

test("the author is shown the clues that were found with no heading", async () => {
  const rows = ["chat,Anna cannot spell this.", "chien,Ben knows this one."];
  const { stderr } = await make("--words", write("bare.csv", rows));
  expect(stderr).toContain('2 words and 2 clues, starting with "Anna cannot spell this."');
});

test("hints know --known and the page's own words, of which --word comes first", async () => {
  const flags = ["--known", write("known.txt", ["mer", "ciel"]), "--length", "4", "--word", "Été"];
  const { data, known } = await make(...flags);
  expect(data.entries.map(([word]) => word)).toEqual(["Été", "pain"]);
  expect(known).toEqual(["ciel", "mer", "pain", "été"]);
  expect(data.keys).toContain("é");
});

test("the same command writes the same page, and another title keeps another score", async () => {
  const { html, data } = await make();
  expect((await make()).html).toBe(html);
  expect((await make("--title", "Unit 2")).data.id).not.toBe(data.id);
});

test("a page needs a file, which may not be its list", async () => {
  await refuses(["page"], /--output/);
  await refuses(["page", "--words", list, "--output", list], /reads that file/);
  expect(existsSync(path("private-name.csv")) && read("private-name.csv")).toContain("loutre");
});

test("an Arabic list gets the keys of Arabic, and none that only other languages use", async () => {
  const { data } = await make("--words", write("ar.txt", ["مدرسة"]), "--locale", "ar");
  expect(data.keys.join("")).toBe("ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىي");
});
