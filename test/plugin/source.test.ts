import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, test } from "vitest";
import { fromCommandLine } from "../../src/plugin/command-line.js";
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
    ['from solver import HangmanAPI\ninput(); print("ready")', false],
    ['class HangmanAPI: pass\ninput(); print("ready deterministic")', false],
    ['class HangmanAPI: pass\ninput(); print(f"ready {claims}")', false],
  ])("of a script that could spend recorded games is kept offline: %j", (code, isGuarded) => {
    write("script.py", code);
    expect(/trexquant/.test(findSource(path("script.py")).command.join())).toBe(isGuarded);
  });

  test("keeps an operator that is quoted", () =>
    expect(findSource(`exec:sh -c 'a | b' ">" \\<`)).toMatchObject({
      command: ["sh", "-c", "a | b", ">", "<"],
    }));

  test("keeps a Windows path whole", () => {
    const line = String.raw`exec:C:\bin\ruby "\\host\my bots\\" 'D:\b.rb'`;
    expect(fromCommandLine(line, "win32")).toMatchObject({
      command: ["C:\\bin\\ruby", "\\\\host\\my bots\\\\", "D:\\b.rb"],
    });
    expect(() => findSource("C:\\bots\\lost.ts:depth=2")).toThrow(/no strategy file "C:\\bots/);
    expect(looksLikeStrategy("C:\\bots\\mine.ts:depth=2")).toBe(true);
  });
});
