import { describe, expect, test } from "vitest";
import { hasPython, ORDER, picking, SECRETS, solverWorkspace } from "../support/solvers.js";

const { write, bench, expectedGames, refusesSolver, run, flags } = solverWorkspace();
const solver = (code, order?) => `${write("solver.py", [code, picking(order)])}::pick`;

write("optional.py", "try:\n    import absent_net\nexcept ImportError:\n    absent_net = None");
write("site-packages/loader.py", "def load(path): return open(path).read()");
write(
  "trainer.py",
  "TABLE = {}\ndef prepare(counts):\n    for c in 'ab1':\n        counts[c] = TABLE[c] = 'ab'.index(c)",
);

describe.skipIf(!hasPython)("a solver that falls back", () => {
  test.each([
    [
      "a package in a helper",
      "import optional",
      /optional\.py, line 2: the package absent_net is not/,
    ],
    [
      "a package that it asks about",
      "import importlib.util\nimportlib.util.find_spec('absent_net')",
      /absent_net/,
    ],
    [
      "a file that a library opens",
      "import loader\ntry: loader.load('net.pt')\nexcept Exception: pass",
      /the file net\.pt is missing/,
    ],
    [
      "a file, with suppress",
      "from contextlib import suppress\nwith suppress(OSError): open('net.pt')",
      /net\.pt/,
    ],
    [
      "a file that it asks about",
      "import pathlib\nHAS = pathlib.Path('m', 'net.pt').exists()",
      /m\/net\.pt/,
    ],
    [
      "a download",
      "import requests\ntry: requests.get('http://127.0.0.1:9/w?key=k').text\nexcept requests.RequestException: pass",
      /blocked a download from http:\/\/127\.0\.0\.1:9\/w\)/,
    ],
    [
      "the end of its training",
      "def train(): raise MemoryError\ntry: train()\nexcept Exception: pass",
      /line 1: MemoryError/,
    ],
  ])("for lack of %s could not be run", (_, code, message) => refusesSolver(solver(code), message));

  test("is scored with --allow-fallback, and a note names what it lacked", async () => {
    const { games, notes } = await bench(solver("import optional"), "--allow-fallback");
    expect(games).toEqual(await expectedGames());
    expect(notes).toMatch(/absent_net is not installed.*may be its fallback/);
  });

  test("only after some games is stopped there, and is not started again", async () => {
    const late = `print("started")
games = []
def order(guessed):
    games.extend([] if guessed else [1])
    try: len(games) > 10 and open("late.pt")
    except OSError: pass
    return "${ORDER}"`;
    const { stdout, stderr } = await run([
      "bench",
      solver(late, "order(guessed)"),
      ...flags,
      "--format",
      "json",
    ]);
    const [{ status, games, forfeits }] = JSON.parse(stdout).results;
    expect({ status, forfeits }).toEqual({ status: "partial", forfeits: 0 });
    expect(games).toBeLessThan(SECRETS.length);
    expect(stdout).toMatch(/late\.pt is missing/);
    expect(stderr.match(/started/g)).toHaveLength(1);
  });
});

describe.skipIf(!hasPython)("a solver", () => {
  test("does not fall back by writing a cache, drawing nothing, or looking in several places", async () => {
    write("here/start.txt", "e");
    const code = `import os, pickle
try: from tqdm.auto import tqdm, trange
except ImportError: raise
try: import matplotlib.pyplot as plt, rich
except ImportError: plt = None
try: from collections import Mapping
except ImportError: from collections.abc import Mapping
try: os.remove("old.log")
except FileNotFoundError: pass
IS_COLAB = os.path.exists("/no-such-content")
start = open(next(p for p in ["there/start.txt", "here/start.txt"] if os.path.exists(p))).read()
if not os.path.isdir("out"): os.mkdir("out")
def order():
    if not os.path.exists("out/order.pkl"):
        with open("out/order.tmp", "wb") as file: pickle.dump([c for c in tqdm(start + "${ORDER}", desc="a")], file)
        os.replace("out/order.tmp", "out/order.pkl")
    return pickle.load(open("out/order.pkl", "rb"))`;
    const { games, notes } = await bench(solver(code, "order()"));
    expect(games).toEqual(await expectedGames());
    expect(notes).not.toMatch(/Skipped|fallback/);
  });

  test.each([
    ["in a helper", "import trainer\ncounts = {}\ntrainer.prepare(counts)", "counts"],
    ["in a helper's own table", "import trainer\ntrainer.prepare({})", "trainer.TABLE"],
    [
      "under another name",
      "counts = {1: {}}\nfor row in counts.values():\n    row['a'] = 1\n    int('x')",
      "counts",
    ],
  ])("whose training failed partway %s is never scored", (_, code, table) =>
    refusesSolver(solver(code, `[*"${ORDER}", *${table}]`), /ValueError/, "--allow-fallback"),
  );

  test("is not made anew if its own training failed", () =>
    refusesSolver(
      `trexquant:${write(
        "half.py",
        `class Solver:
    def train(self): 1 / 0
    def guess(self, word): return "${ORDER}"[len(self.guessed_letters)]
solver = Solver()
solver.train()`,
      )}`,
      /line 2: ZeroDivisionError/,
    ));
});
