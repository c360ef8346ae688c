// A notebook leaves the variables that it leaves in IPython, or else it is refused.
import { spawnSync } from "node:child_process";
import { beforeAll, describe, expect, test } from "vitest";
import { isInstalled } from "../support/processes.js";
import { hasPython, picking, solverWorkspace } from "../support/solvers.js";

const { write, path, folder, notebook, run, flags, bench, expectedGames, refusesSolver } =
  solverWorkspace();

const START = "seen, x = [], 0\ndef learn(*what):\n    seen.append(what)\n    return len(seen)";
const SHOW = `print("variables", sorted((k, v) for k, v in list(globals().items()) if k in ("seen", "x", "y")))`;
const solver = (...cells) => `${notebook("cells.ipynb", START, ...cells, SHOW, picking())}::pick`;
const variablesIn = (output) => output.match(/variables \[.*/g);

write(
  "script.py",
  "import sys\ny = sys.argv[1:], 'seen' in globals()\nx = 5\ndef read(): return x",
);
write("newer.py", "def train(:");

const RUN = {
  "a leading space": [" x = learn()"],
  "an indented block": ["\n\t# first\n\tfor y in 'ab':\n\t\tlearn(y)\n\n\tx = '''a\n\tb'''"],
  "an indented cell magic": ["\n  %%time\n  x = learn()"],
  "an indented body": ["%%time\n  x = learn()"],
  "%time": ["%time x = learn(1)\ny = %time learn(2)\nfor i in 'ab':\n    %time learn(i)"],
  "a continued line": ["%time x = learn(1, \\\n    2)\ny = (7\n% 4)"],
  "%prun": ["%prun x = learn()", "%prun -q -s cumulative -l 1 learn(2)"],
  "%%prun": ["%%prun -q y = 1\nx = learn(y)"],
  "%timeit": ["%timeit -n 2 -r3 x = learn()"],
  "%timeit of slow code": ["import time\n%timeit learn(time.sleep(0.2))"],
  "%%timeit": ["%%timeit -n2 -r 2 y = learn('setup')\nx = learn(y)"],
  "%%capture": ["%%capture output --no-stderr\n%time x = learn()\n!echo done"],
  "magics within magics": ["%%capture\n%%time\nx = learn()"],
  "an exported magic": ["get_ipython().run_cell_magic('prun', '-q', 'x = learn()\\n')"],
  "magics without their sign": ["time x = learn()", "env PART=a", "y = %env PART"],
  "an expression in a magic": ["%env PART={x + 1}-$x\ny = %env PART"],
  "%run": ["%run script.py a 'b c'", "x = 6\nlearn(read())"],
  "%run -i": ["%run -i script.py", "x = 6\nlearn(read())"],
  "%%writefile": ["%%writefile written.py\ny = 3", "from written import y"],
  "harmless lines": [
    "!ls -l | head -1 2>/dev/null\n%ls\n%load_ext autoreload\n%autoreload 2\nlearn?\n%who\nx = 1",
    "%%html\nx = 2",
    "%%bash\n# look\npwd",
  ],
  "a command that is never reached": ["if x:\n    !./train\ny = '''\n!text\n%text'''"],
};

const IN_IPYTHON = `import json
for cells in json.load(open("notebooks.json")):
    get_ipython().run_cell("%reset_selective -f ^(y|time)$")
    for cell in cells:
        get_ipython().run_cell(cell).raise_error()`;

describe.skipIf(!process.env.CI && !(hasPython && isInstalled("ipython")))("as in IPython", () => {
  let expected: string[];
  beforeAll(() => {
    const notebooks = Object.values(RUN).map((cells) => [START, ...cells, SHOW]);
    write("notebooks.json", JSON.stringify(notebooks));
    const { stdout, stderr } = spawnSync("ipython", [write("all.py", IN_IPYTHON)], {
      cwd: folder,
      env: { ...process.env, IPYTHONDIR: path("ipython"), PAGER: "cat" },
      encoding: "utf8",
    });
    expected = variablesIn(stdout);
    expect(expected, stdout + stderr).toHaveLength(notebooks.length);
  });

  test.each(Object.keys(RUN).map((name, at) => [name, at]))("runs %s", async (name, at) => {
    const { status, stdout, stderr } = await run(["bench", solver(...RUN[name]), ...flags]);
    expect([status, variablesIn(stderr)], stderr).toEqual([0, [expected[at]]]);
    expect(stdout).not.toMatch(/Skipped/);
  });
});

describe.skipIf(!hasPython)("a notebook", () => {
  test.each([
    "learn()\nprint('done'",
    " learn()\nx = 1",
    "learn()\nreturn",
    "%prun learn(",
    "x = 1\n%%time\nlearn()",
    "%lprun -f learn learn()",
    "%store -r x",
    "%load_ext trainer",
    "%run -m trainer",
    "%%cython\nlearn()",
    "%%bash\nls\n./train",
    "!python train.py",
    "!pip install tools && ./train",
    "%pip install tools; ./train",
    "!cat a.txt b.txt > words.txt",
    '!echo "$(./train)"',
    "files = !ls",
    "get_ipython().system('./train')",
    "get_ipython().run_cell('learn()')",
    "__import__('os').system('python train.py')",
    "__import__('os').popen('ls && ./train').read()",
    "__import__('subprocess').run([__import__('pathlib').Path('train'), '--all'])",
  ])("is refused for the cell %j", (cell) =>
    refusesSolver(solver(cell), /\(cell 2, line \d.*skip-execution.*--allow-fallback/),
  );

  test("is refused for a module that cannot be parsed", () =>
    refusesSolver(solver("import newer"), /newer\.py.*--python/));

  test("skips what only installs packages or sets up plots, with no note", async () => {
    const cells = [
      'import sys\n!{sys.executable} -m pip install -q "torch>=2" numpy>=1 > /dev/null 2>&1',
      "!apt-get -qq update && apt-get install -y graphviz # for plots (optional)",
      "%conda install tqdm\n%matplotlib inline\n%config InlineBackend.figure_format = 'svg'",
      "pip install nltk",
    ];
    const { games, notes } = await bench(solver(...cells));
    expect({ games, notes }).toEqual({ games: await expectedGames(), notes: "" });
  });

  test("is scored without a harmless program that its Python code starts", async () => {
    const cell = `import os, subprocess, sys
os.system("clear")
subprocess.check_call([sys.executable, "-m", "pip", "install", "numpy>=1"])
subprocess.run("pip install nltk", shell=True)`;
    expect((await bench(solver(cell))).games).toEqual(await expectedGames());
  });

  test("goes on without such cells under --allow-fallback, and a note names each", async () => {
    const { games, notes } = await bench(solver("!./train --key k", "learn("), "--allow-fallback");
    expect(games).toEqual(await expectedGames());
    expect(notes).toMatch(/cell 2, line 1: we do not run !\.\/train\).*\n.*cell 3, line 1: Syntax/);
  });

  test.each(["%prun fit()", "%%timeit\nfit()", "%run fit.py\nfit()"])(
    "is not scored if its training fails under %j",
    (cell) => {
      const code = "table = []\ndef fit():\n    table.append('e')\n    1 / 0\n";
      const guess = "def guess(pattern, guessed): return table and pick(pattern, guessed)";
      write("fit.py", [code, picking(), guess]);
      const name = notebook("failing.ipynb", code, picking(), guess, cell);
      return refusesSolver(`${name}::guess`, /ZeroDivisionError/);
    },
  );
});
