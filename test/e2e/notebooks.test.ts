import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { afterAll, afterEach, describe, expect, test } from "vitest";
import { evaluate } from "../../src/index.js";
import { e2eWorkspace, isInstalled } from "../support/processes.js";
import { someWords } from "../support/words.js";

const { run, write, path, folder, refuses } = e2eWorkspace();
const all = someWords(400);
const [secrets, known] = [all.filter((_, at) => at % 8 === 0), all.filter((_, at) => at % 8 > 0)];
write("secrets.txt", secrets);
write("known.txt", known);
write("words_250000_train.txt", all);
write("weights.json", '"e"');
/** Ends the note that a solver may have learned from words that it was not given. */
const OTHER_DATA = "so we cannot tell whether it has seen";
const LISTS = ["--words", "secrets.txt", "--known", "known.txt"];

let connections = 0;
const server = createServer((_, response) => response.end("{}"));
server.on("connection", () => connections++);
await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
const { port } = server.address() as { port: number };
const URL = `http://127.0.0.1:${port}`;
afterAll(() => void server.close());
afterEach(() => expect(connections).toBe(0));

const IMPORTS = `%matplotlib inline
!pip install nltk
import collections, re, time, json, os, random
import requests
from requests.packages.urllib3.exceptions import InsecureRequestWarning
requests.packages.urllib3.disable_warnings(InsecureRequestWarning)`;

const TRAINING = `%%time
order = collections.Counter()
for word in open("words_250000_train.txt").read().split():
    order.update(word)`;

const api = (firstLine = "pass") => `class HangmanAPI(object):
    def __init__(self, access_token=None, session=None, timeout=None):
        self.hangman_url = self.determine_hangman_url()
        self.session = session or requests.Session()
        self.guessed_letters = []
        with open("words_250000_train.txt") as file:
            self.full_dictionary = file.read().splitlines()

    @staticmethod
    def determine_hangman_url():
        for _ in range(20):
            requests.get("${URL}")
            time.sleep(5)
        return "${URL}"

    def guess(self, word):
        ${firstLine}
        fits = re.compile(word[::2].replace("_", "."))
        self.current_dictionary = [w for w in self.current_dictionary if fits.fullmatch(w) and not self.missed & set(w)]
        counts = collections.Counter("".join(self.current_dictionary))
        left = [c for c in "abcdefghijklmnopqrstuvwxyz" if c not in self.guessed_letters]
        return max(left, key=lambda c: (counts[c], order[c]))

    def start_game(self, practice=True, verbose=True):
        self.guessed_letters, self.missed = [], set()
        self.current_dictionary = self.full_dictionary
        reply = self.request("/new_game", {"practice": practice})
        while reply.get("status") in ("approved", "ongoing"):
            letter = self.guess(reply["word"])
            self.guessed_letters.append(letter)
            try:
                reply = self.request("/guess_letter", {"game_id": reply["game_id"], "letter": letter})
            except:
                continue
            if letter not in reply["word"]:
                self.missed.add(letter)

    def my_status(self):
        return self.request("/my_status", {})

    def request(self, path, args=None):
        return self.session.request("GET", self.hangman_url + path, params=args).json()`;

const PLAYING = `api = HangmanAPI(access_token=os.environ["NO_SUCH_TOKEN"], timeout=2000)
played = 0
while played < 1000:
    try:
        api.start_game(practice=0)
        played += 1
    except:
        time.sleep(60)
practice, recorded, wins, _ = api.my_status()
print(wins / recorded)`;

function notebook(...cells) {
  const code = cells.map((text) => ({ cell_type: "code", source: text.split(/(?<=\n)/) }));
  const title = { cell_type: "markdown", source: "# Hangman" };
  write("solver.ipynb", JSON.stringify({ cells: [title, ...code] }));
  return "solver.ipynb";
}

const occurrences = (words, letter) => words.join("").split(letter).length - 1;
const order = Object.fromEntries(
  [..."abcdefghijklmnopqrstuvwxyz"].map((letter) => [letter, occurrences(known, letter)]),
);
const sameAlgorithm = {
  name: "reference",
  create: ({ alphabet }) => ({
    guess({ pattern, guessed, missed }) {
      const fits = new RegExp(`^${pattern.replaceAll("_", `[^${missed}]`)}$`);
      const words = known.filter((word) => fits.test(word));
      const score = (letter) => 1e6 * occurrences(words, letter) + order[letter];
      return alphabet
        .filter((letter) => !guessed.includes(letter))
        .reduce((best, letter) => (score(letter) > score(best) ? letter : best));
    },
  }),
};
const figures = ({ results: [{ wins, forfeits, gamesByMisses, meanGuesses, hardestWords }] }) => ({
  wins,
  forfeits,
  gamesByMisses,
  meanGuesses,
  hardestWords,
});
const expected = figures(await evaluate({ strategies: [sameAlgorithm], words: secrets, known }));

async function bench(spec, threads = "1", env = {}, ...more) {
  const flags = [...LISTS, "--threads", threads, "--format", "json", ...more];
  const { status, stdout, stderr } = await run(["bench", spec, ...flags], "", env);
  expect(status, stderr).toBe(0);
  const report = JSON.parse(stdout);
  const errors = report.results[0].forfeitExamples.map(
    ({ reason, error }) => `${reason}: ${error}`,
  );
  return { figures: figures(report), said: [...report.notes, ...errors, stderr].join("\n") };
}

const disk = () =>
  readdirSync(folder, { recursive: true }).map((name) => [
    name,
    statSync(path(name)).isFile() && readFileSync(path(name), "utf8"),
  ]);

describe.skipIf(!isInstalled("python3"))("a Trexquant solver", () => {
  test("gives its algorithm's figures on the known words, and notes what it can do without", async () => {
    const plots = `import absent_toolkit, string
def show(counts):
    absent_toolkit.bar(counts)
show(order)
order.most_common()[99]
try: from google.colab import drive
except ImportError: drive = None`;
    const { figures, said } = await bench(notebook(IMPORTS, TRAINING, plots, api(), PLAYING), "2");
    expect(figures).toEqual(expected);
    expect(said).toContain("cell 4, line 1: the package absent_toolkit is not installed");
    expect(said).toContain("cell 4, line 5: IndexError");
    expect(said).toMatch(/cell 6, line 3: it plays against the server.*Nothing was sent/);
    expect(said).not.toMatch(/Skipped cell [^4]|network/);
    expect(said).not.toContain(OTHER_DATA);
  });

  test.each(["trexquant:solver.py", "solver.py"])("plays as %s without requests", async (spec) => {
    const main = `if __name__ == "__main__":\n${PLAYING.replace(/^/gm, "    ")}`;
    // A spawned worker would run the script's top level again, and this request with it.
    const workers = `import multiprocessing, urllib.request
urllib.request.urlopen("${URL}")
if __name__ == "__main__":
    order = multiprocessing.Pool(1).apply(collections.Counter, [order])
    worker = multiprocessing.get_context("spawn").Process(target=int)
    worker.start()
    worker.join()`;
    write(
      "solver.py",
      [IMPORTS, TRAINING, workers, api(), main].map((cell) => cell.replace(/^[%!].*/gm, "")),
    );
    // With -S, Python sees no installed package.
    const python = spawnSync("python3", ["-c", "import sys; print(sys.executable)"]).stdout;
    mkdirSync(path("bare"), { recursive: true });
    write("bare/python3", `#!/bin/sh\nexec '${String(python).trim()}' -S "$@"`, 0o755);
    const env = { PATH: `${path("bare")}:${process.env.PATH}`, VIRTUAL_ENV: "" };
    expect((await bench(spec, "1", env)).figures).toEqual(expected);
  });

  test("gets the known words however it reads them, reaches nobody, and changes no file", async () => {
    write("cells.py", "SIZE = 1");
    const reading = `import io, codecs, pathlib, glob, shutil, pickle, tempfile, cells
name = "words_250000_train.txt"
texts = [io.open("/content/drive/" + name).read(), codecs.open(name, encoding="utf-8").read(),
    (pathlib.Path("data") / name).read_text(), os.read(os.open(name, os.O_RDONLY), 10**6).decode()]
checks = [len(text.split()) == ${known.length} for text in texts] + [os.path.exists("gone/" + name), cells.SIZE]`;
    const writing = `os.makedirs("cache/deep", exist_ok=True)
pickle.dump(order, open("cache/deep/order.pkl", "wb"))
os.rename("cache/deep/order.pkl", "cache/order.pkl")
order = pickle.load(open(glob.glob("cache/*.pkl")[0], "rb"))
open(name, "w").write("x")
open("known.txt", "a").write("x")
pathlib.Path(${JSON.stringify(path("absolute.txt"))}).write_text("x")
io.FileIO("weights.json", "w").write(b"as compiled code writes")
os.remove("cells.py")
shutil.rmtree("cache")
tempfile.NamedTemporaryFile().close()
checks.append("secrets" in str(os.listdir()))`;
    const connecting = `import socket, subprocess, sys, urllib.request, http.client
urllib.request.urlopen("${URL}").read()
socket.create_connection(("127.0.0.1", ${port}))
socket.socket().connect_ex(("127.0.0.1", ${port}))
http.client.HTTPConnection("127.0.0.1", ${port}).request("GET", "/")`;
    const spec = notebook(
      IMPORTS,
      TRAINING,
      reading,
      writing,
      connecting,
      api("assert all(checks)"),
    );
    const before = disk();
    const { figures, said } = await bench(spec);
    expect(figures, said).toEqual(expected);
    expect(disk()).toEqual(before);
    expect(said).not.toMatch(/cell [45]/);
    expect(said).not.toContain(OTHER_DATA);
  });

  test("cannot reach the network through another program, even under --allow-fallback", async () => {
    const starting = `import subprocess, sys
subprocess.run([sys.executable, "-c", "import urllib.request as r; r.urlopen('${URL}')"])`;
    const spec = notebook(IMPORTS, TRAINING, starting, api());
    const { figures, said } = await bench(spec, "1", {}, "--allow-fallback");
    expect(figures, said).toEqual(expected);
    expect(said).toMatch(/went on without some of its code.*starting another program/);
  });

  test("is reset by a start_game of any form, and trained by a function that also plots", async () => {
    const training = `import matplotlib.pyplot as plt
def train():
    global order
    order = collections.Counter(open("words_250000_train.txt").read())
    figure, axes = plt.subplots()
    axes.bar(list(order), list(order.values()))
train()`;
    const solver = api("self.missed = set(self.guessed_letters) - set(word)").replace(
      'reply["word"])',
      'reply["mask"])',
    );
    expect((await bench(notebook(IMPORTS, training, solver, PLAYING))).figures).toEqual(expected);
  });

  test("that loads other data gets a note", async () => {
    const loading = 'weights = json.load(open("weights" + ".json"))';
    const { said } = await bench(notebook(IMPORTS, TRAINING, loading, api()));
    expect(said).toMatch(new RegExp(`weights\\.json.*${OTHER_DATA}`));
  });

  test("that has words written into a cell or a module of its own gets a note", async () => {
    const words = someWords(1200);
    write("listed.py", `def words(): return """${words.join("\n")}""".split()`);
    const cell = `import listed\nextra = ${JSON.stringify(words)}`;
    const { said } = await bench(notebook(IMPORTS, TRAINING, cell, api()));
    expect(said).toMatch(
      new RegExp(`list of words or a large table in listed\\.py.*${OTHER_DATA}`),
    );
    expect(said).toMatch(new RegExp(`list of words or a large table in cell 4.*${OTHER_DATA}`));
  });

  test.each([
    ["is called by guess", "", "absent.rank(word)"],
    ["hides behind a handler", "", "try: absent.rank(word)\n        except: pass"],
    ["is needed late in a game", "", "len(self.guessed_letters) > 3 and absent.rank(word)"],
    ["left training half done", "def fit(to):\n    to['e'] += absent.weight\nfit(order)", "pass"],
    ["is a base class", "class Net(absent.Module): pass\nnet = Net()", "net(word)"],
  ])("is refused if a missing package %s", (_, cell, line) =>
    refuses(
      ["bench", notebook(IMPORTS, TRAINING, `x = 1\nimport absent\n${cell}`, api(line)), ...LISTS],
      /cell 4, line 2: the package absent is not installed\. Install it/,
    ),
  );

  test("is refused if it needs a download", () =>
    refuses(
      ["bench", notebook(IMPORTS, `order = requests.get("${URL}").json()`, api()), ...LISTS],
      /cell 3, line 1: ConnectionError/,
    ));

  test("loses only the games in which guess raises, and does not start again", async () => {
    const spec = notebook(IMPORTS, TRAINING, 'print("trained")', api("1 / (len(word) - 10)"));
    const { figures, said } = await bench(spec);
    expect(figures.forfeits).toBe(secrets.filter((word) => word.length === 5).length);
    expect(said).toMatch(/threw: cell 5, line 17.*ZeroDivisionError/);
    expect(said.match(/trained/g)).toHaveLength(1);
  });

  test("that draws at random and has no server plays alike on any number of threads", async () => {
    const spec = notebook(`import random
letters = list(set("etaoinshrdlucmpbgy"))
random.shuffle(letters)
class Solver:
    def start_game(self): self.left = list(letters)
    def guess(self, word): return self.left.pop(random.randrange(2))`);
    const [one, two] = await Promise.all([bench(spec, "1"), bench(spec, "2")]);
    expect(one.figures).toEqual({ ...two.figures, forfeits: 0 });
  });
});
