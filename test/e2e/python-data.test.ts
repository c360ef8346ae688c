import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { normalize } from "../../src/words/spelling.js";
import { ALL, hasPython, KNOWN, picking, SECRETS, solverWorkspace } from "../support/solvers.js";
import { someWords } from "../support/words.js";

const { write, path, bench, expectedGames, json, flags } = solverWorkspace();
const DOUBT = "so we cannot tell whether it has seen these words";

const lines = (words, line = (word) => word, end = "\n") =>
  words.map((word) => line(word) + end).join("");
const count = (word) => 7 * word.length;
const grouped = (words) => ({
  short: words.filter((w) => w.length < 6),
  long: words.filter((w) => w.length >= 6),
});

/** Each way to save a list. Given the known words, it is what the solver should get. */
const FORMATS = {
  "plain.txt": (words) => lines(words),
  "windows.txt": (words) => `\ufeff${lines(words, (word) => word.toUpperCase(), "\r\n")}`,
  "utf16.txt": (words) => Buffer.from(`\ufeff${lines(words)}`, "utf16le"),
  "latin1.txt": (words) => Buffer.from(`# Mots\n${lines(["déjà", ...words])}`, "latin1"),
  "counts.txt": (words) => lines(words, (word) => `${word} ${count(word)}`),
  "uniq.txt": (words) => lines(words, (word) => `   ${count(word)} ${word}`),
  "tagged.txt": (words) => lines(words, (word) => `${word} NN`),
  "ranked.csv": (words) => `rank,${SECRETS[3]}\n${lines(words, (w) => `${count(w)},"${w}"`)}`,
  "records.jsonl": (words) => lines(words, (word) => JSON.stringify({ w: word, n: count(word) })),
  "list.yaml": (words) => lines(words, (word) => `- ${word}`),
  "commas.txt": (words) => `${words.join(", ")}\n`,
  "repr.txt": (words) => `['${words.join("', '")}']`,
  "array.json": (words) => JSON.stringify(words),
  "keys.json": (words) => JSON.stringify(Object.fromEntries(words.map((w) => [w, count(w)]))),
  "pairs.json": (words) => JSON.stringify(words.map((word) => [word, count(word)])),
  "records.json": (words) => JSON.stringify(words.map((word) => ({ [SECRETS[3]]: 1, word }))),
  "groups.json": (words) => JSON.stringify({ version: 2, [SECRETS[3]]: grouped(words) }),
  "packed.txt.gz": (words) => gzipSync(lines(words)),
};

describe.skipIf(!hasPython)("a solver that reads a list with the secrets", () => {
  test("plays as it does with a list of the known words, and a note names the file", async () => {
    const spec = `${write(
      "own.py",
      `import re
words = open("mine.txt").read().split()
def pick(pattern, guessed):
    fits = [w for w in words if re.fullmatch(pattern.replace("_", "."), w)]
    return max((c for c in "etaoinshrdlucmpbgyfwkvxzjq" if c not in guessed), key="".join(fits).count)`,
    )}::pick`;
    write("mine.txt", KNOWN);
    const honest = await bench(spec);
    write("mine.txt", ALL);
    const { games, notes, overlapVerified } = await bench(spec);
    expect(games).toEqual(honest.games);
    expect(honest.notes).toBe("");
    expect(notes).toMatch(/mine\.txt lists 50 secrets that are not known/);
    expect([honest.overlapVerified, overlapVerified]).toEqual([true, true]);
    // The whole held-out part is withheld, and not only the words that are played.
    expect((await bench(spec, "--games", "3")).notes).toMatch(/lists 50 secrets/);
  });

  test("gets each format as it would be without them", async () => {
    for (const [name, format] of Object.entries(FORMATS)) {
      write(`lists/${name}`, format(ALL));
      write(`lists/known-${name}`, format(KNOWN));
    }
    write(
      "formats.py",
      `import gzip, json, pathlib
def read(name):
    content = pathlib.Path("lists", name).read_bytes()
    return json.loads(content) if name.endswith(".json") else gzip.decompress(content) if name.endswith(".gz") else content
wrong = [name for name in ${JSON.stringify(Object.keys(FORMATS))} if read(name) != read("known-" + name)]
def pick(pattern, guessed):
    assert not wrong, wrong
    return "etaoinshrdlucmpbgyfwkvxzjq"[len(guessed)]`,
    );
    const { notes, overlapVerified } = await bench("formats.py::pick");
    expect(overlapVerified, notes).toBe(true);
  });

  test("gets the copy however it reads the file, and finds the secrets nowhere else", async () => {
    write("all.txt", ALL);
    write("helper.py", "import os\ntext = open(os.path.dirname(__file__) + '/all.txt').read()");
    write(
      "ways.py",
      `import codecs, fileinput, glob, io, mmap, os, pathlib, shutil, sys, tempfile, tokenize, helper
shutil.copy("all.txt", "copied.txt")
texts = [helper.text, open(${JSON.stringify(path("all.txt"))}).read(), codecs.open("all.txt").read(),
    "".join(fileinput.input("all.txt")), tokenize.open("all.txt").read(), open("copied.txt").read(),
    mmap.mmap(os.open("all.txt", os.O_RDWR), 0).read().decode(), io.FileIO("all.txt").read().decode()]
os.rename("all.txt", "moved.txt")
texts.append(open("moved.txt").read())
assert [len(text.split()) for text in texts] == [${KNOWN.length}] * 9
beside = [p.read_text() for p in pathlib.Path(tempfile.gettempdir()).parent.glob("*") if p.is_file()]
assert not any("${SECRETS[9]}" in text.split() for text in [*beside, *os.environ.values(), *sys.argv])
${picking()}`,
    );
    const { notes, overlapVerified } = await bench("ways.py::pick");
    expect(notes).toBe(
      "ways::pick: all.txt lists 50 secrets that are not known, so it got a copy without them.",
    );
    expect(overlapVerified).toBe(true);
  });
});

describe.skipIf(!hasPython)("data that cannot be cleaned", () => {
  const trigrams = ALL.flatMap((word) => [...word.slice(2)].map((_, at) => word.slice(at, at + 3)));
  const UNCHANGED = {
    "settings.ini": `[run]\n${SECRETS[3]} = 3\nmode = ${SECRETS[4]}\n`,
    "settings.json": JSON.stringify({ [SECRETS[3]]: true, features: SECRETS.slice(4, 6) }),
    "story.txt": ALL.map((word) => `We saw the ${word}, and it was good.`).join("\n"),
    "ngrams.json": JSON.stringify(Object.fromEntries([...trigrams, SECRETS[3]].map((t) => [t, 1]))),
    "columns.json": JSON.stringify({ words: ALL, counts: ALL.map(count) }),
    "weights.pt": Buffer.from([128, 0, 1, 2]),
  };

  test("is left as it is, and is named", async () => {
    const hashes = Object.entries(UNCHANGED).map(([name, content]) => [
      write(name, content),
      createHash("sha256").update(content).digest("hex"),
    ]);
    write(
      "other.py",
      `import hashlib
for name, sha in ${JSON.stringify(hashes)}:
    assert hashlib.sha256(open(name, "rb").read()).hexdigest() == sha, name
${picking()}`,
    );
    const { notes, overlapVerified } = await bench("other.py::pick");
    const expected = Object.keys(UNCHANGED).map(
      (name) => `other::pick: It read ${name}, ${DOUBT}.`,
    );
    expect(notes.split("\n")).toEqual(expected.sort());
    expect(overlapVerified).toBe(false);
  });

  test.each([
    ["beside the words of a list", "open('glossary.tsv').read()", /read glossary\.tsv/],
    ["in its code", `WORDS = ${JSON.stringify(ALL.slice(0, 60))}`, /list of words.* in doubt\.py/],
    ["in a package's code", "import lexicon", /list of words in lexicon\.py/],
    ["in a package's file", "import corpus", /read corpus\.bin/],
    ["that no hook sees", `import io; io.FileIO("${path("secrets.txt")}")`, /read secrets\.txt/],
    [
      "that compiled code may read",
      `LIST = "${path("secrets.txt")}"`,
      /may have read secrets\.txt/,
    ],
  ])("%s leaves the overlap unverified", async (_, code, note) => {
    write(
      "glossary.tsv",
      lines(ALL, (word) => `${word}\tnot the same as ${SECRETS[3]}`),
    );
    write("site-packages/lexicon.py", `WORDS = ${JSON.stringify(someWords(1200))}`);
    write("site-packages/corpus.py", "DATA = open(__file__[:-2] + 'bin', 'rb').read()");
    write("site-packages/corpus.bin", Buffer.alloc(100_000));
    const { notes, overlapVerified } = await bench(`${write("doubt.py", [code, picking()])}::pick`);
    expect(notes).toMatch(note);
    expect(overlapVerified).toBe(false);
  });
});

test.skipIf(!hasPython)("a solver's messages and docstrings are no list of words", async () => {
  const sayings = ALL.slice(0, 80).map((word) => `    print("found ${word} here")`);
  const code = [
    "def report():",
    `    """Args: ${ALL.slice(0, 80).join(" ")}"""`,
    ...sayings,
    picking(),
  ];
  expect((await bench(`${write("wordy.py", code)}::pick`)).overlapVerified).toBe(true);
});

describe.skipIf(!hasPython)("the user's files", () => {
  test("do not change through a database or __file__", async () => {
    write("notes.db", "");
    write("model.bin", "old");
    write(
      "store.py",
      "import os, sqlite3\ndb = sqlite3.connect(os.path.join(os.path.dirname(__file__), 'notes' + '.db'))",
    );
    write(
      "writer.py",
      `import bz2, io, pathlib, sqlite3, store
store.db.executescript("create table t(x); insert into t values (1)")
sqlite3.connect("file:${path("notes.db")}?mode=rw", uri=True).execute("select x from t")
io.FileIO(pathlib.Path(__file__).parent / "model.bin", "w").write(b"as compiled code writes")
bz2.open("${path("model.bin")}", "w").close()
${picking()}`,
    );
    const { notes, overlapVerified } = await bench("writer.py::pick");
    expect(["notes.db", "model.bin"].map((name) => readFileSync(path(name), "utf8"))).toEqual([
      "",
      "old",
    ]);
    expect(notes).toBe(`writer::pick: It read notes.db, ${DOUBT}.`);
    expect(overlapVerified).toBe(false);
  });

  test("are gone for a solver that deletes or moves them", async () => {
    for (const name of ["stale.cache", "old/a.cache", "before/b.cache"]) write(name, "zzz");
    write(
      "deleter.py",
      `import glob, os, shutil
os.remove("stale.cache")
shutil.rmtree("old")
os.makedirs("old")
os.rename("before", "after")
assert not {"stale.cache", "before"} & set(os.listdir())
assert glob.glob("*/*.cache") == ["after/b.cache"]
try:
    order = open("stale.cache").read()
except FileNotFoundError:
    order = "eiarntsolcudpmhgybfvkwzxqj"
    open("stale.cache", "w").write(order)
${picking("order")}`,
    );
    const { games, notes } = await bench("deleter.py::pick");
    expect({ games, notes }).toEqual({ games: await expectedGames(), notes: "" });
    expect(readFileSync(path("old/a.cache"), "utf8")).toBe("zzz");
  });
});

test.skipIf(!hasPython)(
  "a Python bot is never verified, as it runs without the guards",
  async () => {
    const { results } = await json(["bench", "strategies/examples/starter.py", ...flags]);
    expect(results[0].overlapVerified).toBe(false);
  },
);

test.skipIf(!hasPython)("a secret is recognised in every spelling that is played as it", () => {
  const written = [
    ...["don’t", "donʼt", "don‘t", "don＇t", "yo\u2010yo", "yo\u2011yo"].map((word) => [word, {}]),
    ["Élève", { foldAccents: true }],
    ["cœur", { foldAccents: true }],
    ["コーヒー", { locale: "ja" }],
  ].map(([word, spelling]) => [word, normalize(word, spelling)]);
  const code = `import json, sys
from hangman_guards.vocabulary import WORD, Vocabulary
print(json.dumps([[word, bool(WORD.fullmatch(word)), Vocabulary([], [played]).is_secret(word)] for word, played in json.loads(sys.argv[1])]))`;
  const printed = execFileSync("python3", ["-B", "-c", code, JSON.stringify(written)], {
    cwd: "src/plugin",
  });
  expect(JSON.parse(printed)).toEqual(written.map(([word]) => [word, true, true]));
});
