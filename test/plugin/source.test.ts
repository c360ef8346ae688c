import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { findSource, looksLikeStrategy } from "../../src/plugin/source.js";
import { workspace } from "../support/cli.js";

const { write, path } = workspace();

function writeFolder(folder, files) {
  mkdirSync(path(folder), { recursive: true });
  for (const [name, text] of Object.entries<string>(files)) {
    mkdirSync(dirname(path(`${folder}/${name}`)), { recursive: true });
    write(`${folder}/${name}`, text, text.startsWith("#!") ? 0o755 : 0o644);
  }
  return folder;
}

const ORDER = "esiarntolcdupmghbyfvkwzxqj";
const PYTHON = `import sys
from helper import order
input(); print("ready")
for line in sys.stdin: print("guess", next(c for c in order if c not in line.split("\\t")[2]))`;
const python = (entry) => ({
  [entry]: PYTHON,
  "helper.py": "order = open('order.txt').read()",
  "order.txt": ORDER,
});

describe("folders", () => {
  test("list their code, and not their logs, for a resumed run to compare", () => {
    const folder = writeFolder("logged", {
      ...python("bot.py"),
      "log.txt": "",
      "__pycache__/x.py": "",
    });
    expect(findSource(path(folder)).files).toEqual([
      path("logged/bot.py"),
      path("logged/helper.py"),
    ]);
  });
});

test.each([
  ["alice.zip", () => write("alice.zip", "PK")],
  ["an executable bob.tar.gz", () => write("bob.tar.gz", "", 0o755)],
  ["a folder with HW.ZIP", () => path(writeFolder("zipped", { "HW.ZIP": "PK", "a.pdf": "" }))],
])("%s is told to be unpacked", (_, make) =>
  expect(findSource(make()).why).toMatch(/^(?!.*executable).*archive\. Unpack it/),
);

describe("a spec", () => {
  test.each(["bot | tee log", "bot <in", "bot 2>log", "make && bot"])(
    "exec:%s is told that it has no shell",
    (line) =>
      expect(findSource(`exec:${line}`)).toMatchObject({
        why: expect.stringContaining(`sh -c '${line}'`),
      }),
  );

  test.each([
    ['class HangmanAPI: pass\nprint("ready to play")', true],
    ["from solver import HangmanAPI\nHangmanAPI().start_game()", true],
    ["if True:\n    class HangmanAPI(object): pass", true],
    ['class Mine:\n    path = "/trexsim/hangman"', true],
    ["import solver\nsolver.HangmanAPI().start_game()", true],
    ['class HangmanAPI: pass\n# Reads no stdin, and does not print("ready")', true],
    ['class HangmanAPI:\n    """No sys.stdin, and no print("ready")."""', true],
    ["class HangmanAPI: pass\ntoken = sys.stdin.readline()", true],
    ['class HangmanAPI: pass\nprint("ready"); input(); HangmanAPI().start_game()', true],
    [
      'class HangmanAPI: pass\ninput(); print("ready"); api.start_game(); print("guess", "#")',
      false,
    ],
    ["# Unlike HangmanAPI, this is a bot.\nimport protocol", false],
    ['from solver import HangmanAPI\ninput(); print("ready")', false],
    ['class HangmanAPI: pass\ninput(); print("ready deterministic")', false],
    ['class HangmanAPI: pass\ninput(); print(f"ready {claims}")', false],
  ])("of a script that could spend recorded games is kept offline: %j", (code, isGuarded) => {
    write("script.py", code);
    expect(findSource(path("script.py")).isGuarded === true).toBe(isGuarded);
  });

  test("names a function or a class in a Python file, with its form and a label", () => {
    write("mine.py", "");
    expect(findSource(`best=${path("mine.py")}::pick:form=list`)).toMatchObject({
      label: "best",
      isGuarded: true,
      guardOptions: { name: "pick", form: "list" },
    });
    expect(() => findSource(`${path("mine.py")}::`)).toThrow(/does not name a function/);
    expect(() => findSource(`${path("mine.py")}::pick:form=dots`)).toThrow(/string, list, spaced/);
    expect(findSource(`${path("mine.py")}::pick:deep,a=1`)).toMatchObject({
      guardOptions: { options: { deep: null, a: "1" } },
    });
    expect(() => findSource("lost.py::pick")).toThrow(/no strategy file "lost\.py"/);
  });

  test.each([
    ["def load(path): pass\ndef mix(a, b): pass\ndef pick(p, g): pass", /but pick looks.*::pick$/],
    ["def f(\n  p: dict[str, int],\n  g, words, n=1,\n): pass", /::f$/],
    [
      "class A:\n  '''\nText.'''\n  def guess(self, p, g): pass\ndef solve(p, g): pass",
      /A, solve look.*::A$/,
    ],
    ["class Mine:\n\n  def guess(self, word): pass", /bench trexquant:\S+script\.py$/],
    ["def pick(p, g): pass\nprint('ready')", /^$/],
    ["# def pick(p, g): pass", /^$/],
  ])("of a Python file that is no bot has a hint: %j", (code, hint) =>
    expect(findSource(write("script.py", code)).startHint ?? "").toMatch(hint),
  );

  test("of a Python file uses --python, or else the active virtual environment", () => {
    writeFolder("env", { "bin/python": "#!/bin/sh" });
    const interpreter = (python) => findSource(write("bot.py", ""), { python }).command[0];
    vi.stubEnv("VIRTUAL_ENV", "");
    expect(interpreter(null)).toBe("python3");
    expect(interpreter(path("env"))).toBe(path("env/bin/python"));
    vi.stubEnv("VIRTUAL_ENV", path("env"));
    expect(interpreter(null)).toBe(path("env/bin/python"));
    expect(interpreter("pypy3")).toBe("pypy3");
    expect(() => interpreter("./lost/python")).toThrow(/no Python at/);
    // The interpreter is no part of the code that a saved run identifies.
    expect(findSource(path("bot.py")).files).toEqual([path("bot.py")]);
  });

  test("keeps an operator that is quoted", () =>
    expect(findSource(`exec:sh -c 'a | b' ">" \\<`)).toMatchObject({
      command: ["sh", "-c", "a | b", ">", "<"],
    }));

  test("keeps a Windows path whole", () => {
    expect(() => findSource("C:\\bots\\lost.ts:depth=2")).toThrow(/no strategy file "C:\\bots/);
    expect(looksLikeStrategy("C:\\bots\\mine.ts:depth=2")).toBe(true);
  });
});
