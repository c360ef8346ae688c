import { existsSync, readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { KNOWN, ORDER, picking, SECRETS } from "../support/solvers.js";
import { onDriveZ, wineWorkspace } from "./wine.js";

const { linux, run, json, write } = wineWorkspace();
const LISTS = "--words secrets.txt --known known.txt --threads 1";

const pythonBot = (beforeGuess = "pass") => `import os, subprocess, sys, time
${picking()}
known = input().split("\\t")[3]
print("ready")
for line in sys.stdin:
    _, pattern, guessed, *_ = line.split("\\t")
    ${beforeGuess}
    print("guess", pick(pattern, guessed))
`;
const MODULE = `const guess = ({ guessed }) => [..."${ORDER}"].find((c) => !guessed.includes(c));
export default { create: () => ({ guess }) };`;

function writeNotebook(name, ...sources) {
  write(name, JSON.stringify({ cells: sources.map((source) => ({ cell_type: "code", source })) }));
}

const gamesOf = ({ wins, forfeits, gamesByMisses, winsByGuesses }) => ({
  wins,
  forfeits,
  gamesByMisses,
  winsByGuesses,
});

/** The games, on Linux, of a strategy that guesses in `ORDER`. */
let expected: object;

beforeAll(async () => {
  write("secrets.txt", SECRETS);
  write("known.txt", KNOWN);
  write("reference.mjs", MODULE);
  write("bot.py", pythonBot());
  write("BOT2.PY", pythonBot());
  write("my bot.cmd", "@python bot.py\r\n");
  write("old.bat", "@python bot.py\r\n");
  expected = gamesOf(
    (await linux.json(["bench", "reference.mjs", ...LISTS.split(" ")])).results[0],
  );
});

test("the default bench gives the figures of Linux", async () => {
  const [here, there] = [await linux.json(["bench"]), await json("bench")];
  expect(there.results).toHaveLength(3);
  expect(there.results).toEqual(here.results);
  expect(there.settings).toEqual(here.settings);
});

test.each([
  "bot.py",
  "BOT2.PY",
  '"my bot.cmd"',
  ".\\old.bat",
  "exec:old",
  '"exec:npx --offline -c old.bat"',
  onDriveZ(linux.path("reference.mjs")),
])("%s plays", async (spec) => {
  const { results } = await json(`bench ${spec} ${LISTS}`);
  expect(gamesOf(results[0])).toEqual(expected);
});

test("a starter is found by a path with backslashes", async () => {
  const { results } = await json(`bench strategies\\examples\\starter.py ${LISTS}`);
  expect(results).toMatchObject([{ status: "complete", forfeits: 0 }]);
});

test("a printed command can be pasted into cmd", async () => {
  const { stdout } = await run('init "R&D (new), v2.py"');
  const [, command] = /hangman (bench .*)/.exec(stdout);
  const { results } = await json(`${command} ${LISTS}`);
  expect(results.map(({ strategy }) => strategy)).toContain("R&D (new), v2");
});

test("a notebook plays, with os.devnull, asyncio and sets in a fixed order", async () => {
  writeNotebook(
    "solver.ipynb",
    `import asyncio, os
open(os.devnull, "w").write("x")
assert open(os.devnull).read() == ""
async def learn():
    return await asyncio.sleep(0, "${ORDER}")
order = asyncio.run(learn())
open("cache.txt", "w").write(order)
print("set order", "".join(set(order)))`,
    `class HangmanAPI:
    def __init__(self):
        self.guessed_letters = []
    def guess(self, word):
        return next(c for c in open("cache.txt").read() if c not in self.guessed_letters)
api = HangmanAPI()`,
  );
  const setOrders = [];
  for (let time = 0; time < 2; time++) {
    const { status, stdout, stderr } = await run(`bench solver.ipynb ${LISTS} --format json`);
    expect(status, stderr).toBe(0);
    const { results, notes } = JSON.parse(stdout);
    expect(gamesOf(results[0])).toEqual(expected);
    expect(notes.join()).not.toMatch(/Skipped|network|cannot tell/);
    setOrders.push(/set order (\w{26})/.exec(stderr)[1]);
  }
  expect(setOrders[0]).toBe(setOrders[1]);
  expect(existsSync(linux.path("cache.txt"))).toBe(false);
});

test("a solver that needs fork is refused with the cause", async () => {
  const training = `import multiprocessing\norder = multiprocessing.Pool(1).apply(str, ["${ORDER}"])`;
  writeNotebook("forks.ipynb", training, picking("order"));
  expect(await run(`bench forks.ipynb::pick ${LISTS}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("worker processes need fork"),
  });
});

test("a pattern of folders plays, and a text file among them is not started", async () => {
  write("class (1)/Zoé/main.py", pythonBot());
  write("class (1)/ben/run.cmd", "@python play.txt\r\n");
  write("class (1)/ben/play.txt", pythonBot());
  write("class (1)/cy/main.ts", MODULE);
  write("class (1)/notes.txt", "Marks are due on Friday.");
  const { results } = await json(`bench "class (1)\\*" ${LISTS}`);
  expect(results.map(({ strategy }) => strategy).sort()).toEqual(["Zoé", "ben", "cy", "notes"]);
  expect(results.slice(0, 3).map(gamesOf)).toEqual([expected, expected, expected]);
  expect(results[3].failure.message).toMatch(/not executable.*\.cmd/);
});

test("a bot whose stuck child holds the temporary folder times out, and gets its report", async () => {
  const child = "import sys, time; held = open(sys.argv[1]); time.sleep(600)";
  write(
    "stuck.py",
    pythonBot(
      `subprocess.run([sys.executable, "-c", "${child}", known], cwd=os.path.dirname(known))`,
    ),
  );
  const { results } = await json(`bench stuck.py ${LISTS} --games 1 --timeout 2 --start-timeout 8`);
  expect(results).toMatchObject([{ forfeits: 1, forfeitExamples: [{ reason: "timeout" }] }]);
});

test("a run is saved, resumed and compared", async () => {
  const bench = `bench bot.py pattern ${LISTS}`;
  await json(`${bench} --games 10 --out grown.jsonl`);
  const { results } = await json(`${bench} --games 50 --out grown.jsonl --resume`);
  expect(gamesOf(results.find(({ strategy }) => strategy === "bot"))).toEqual(expected);
  expect((await linux.json(["compare", "grown.jsonl"])).results).toEqual(results);
  for (const part of [1, 2]) await json(`${bench} --shard ${part}/2 --out part${part}.jsonl`);
  expect((await json("compare part*.jsonl")).results.map(gamesOf)).toEqual(results.map(gamesOf));
});

test("--output writes UTF-8, and refuses a list under another spelling", async () => {
  write("mots.txt", ["été", "forêt"]);
  await run("bench pattern --words mots.txt --per-game --output games.csv");
  expect(readFileSync(linux.path("games.csv"), "utf8")).toMatch(/^\uFEFFstrategy,.*forêt/s);
  expect(await run("bench pattern --words mots.txt --output MOTS.TXT")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("reads that file"),
  });
});

test("two spellings of a path share one lock", async () => {
  write("waits.py", pythonBot('while not os.path.exists("go"): time.sleep(0.1)'));
  const first = run(`bench waits.py ${LISTS} --timeout 200 --out locked.jsonl`);
  await expect.poll(() => existsSync(linux.path("locked.jsonl")), { timeout: 60_000 }).toBe(true);
  const second = await run(`bench pattern ${LISTS} --out .\\LOCKED.JSONL --force`);
  write("go", "");
  expect(second.stderr).toContain("another run is writing to it");
  expect((await first).status).toBe(0);
});
