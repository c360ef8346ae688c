import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { hasPython, KNOWN, ORDER, picking, SECRETS, solverWorkspace } from "../support/solvers.js";

const { write, path, notebook, bench, expectedGames, refusesSolver, run, flags } =
  solverWorkspace();

async function expectPlainGames(spec) {
  const result = await bench(spec);
  expect(result.games, result.notes).toEqual(await expectedGames());
  return result;
}

const online = (request) => `import requests
class HangmanAPI:
    def __init__(self):
        self.turns, self.history = 0, []
    def guess(self, word):
        self.turns += 1
        return "${ORDER}"[self.turns - 1]
    def ${request}(self, path, args):
        return requests.get("http://127.0.0.1:9" + path, params=args).json()
    def my_status(self):
        return self.${request}("/my_status", {})
    def start_game(self, practice=True):
        reply = self.${request}("/new_game", {})
        while reply["status"] in ("approved", "ongoing"):
            reply = self.${request}("/guess_letter", {"letter": self.guess(reply["word"])})
        is_won = "_" not in reply["word"]
        assert (reply["status"], reply["tries_remains"] > 0) == (["failed", "success"][is_won], is_won)
        self.history.append(is_won)
        self.turns = 0
`;

describe.skipIf(!hasPython)("a Trexquant solver", () => {
  test.each(["request", "call_server"])(
    "hears how each game ended through %s, and can reset itself",
    (name) => expectPlainGames(write("online.py", online(name))),
  );

  test("still plays after a loop that practises until its status reaches a target", () =>
    expectPlainGames(
      write("practice.py", [
        online("request"),
        "api = HangmanAPI()",
        "done = api.my_status()[0]",
        "while done < 500:",
        "    api.history.append(api.start_game())",
        "    done = api.my_status()[0]",
      ]),
    ));

  test.each([
    [
      "a guess with other arguments",
      "def guess(self, word, tried): return 'e'",
      /called guess\('(_ )+'\) with self\.guessed_letters = \[\].*TypeError.*::Mine/,
    ],
    [
      "a start_game that never guesses",
      "def start_game(self, secret): pass\n    def guess(self, word): return 'q'",
      /start_game\(secret\) does not call guess for each turn.*rename start_game/,
    ],
  ])("with %s fails to start, and is shown how it is called", (_, body, message) =>
    refusesSolver(`trexquant:${write("mine.py", `class Mine:\n    ${body}`)}`, message),
  );
});

/** Only its loop keeps `wrong`, and only its guess keeps `turns`. */
const ownLoop = ({ parameters = "secret", start = "pass", guess = "pass", lives = 6 } = {}) =>
  `trexquant:${write(
    "loop.py",
    `import random, time
class Mine:
    def guess(self, word, *more):
        ${guess}
        return next(c for c in "${ORDER}" if c not in self.wrong and c not in word)
    def start_game(self, ${parameters}):
        ${start}
        self.secret, self.wrong, self.turns, found = secret, [], 0, set()
        while len(self.wrong) < ${lives} and found != set(secret):
            letter = self.guess(" ".join(c if c in found else "_" for c in secret))
            found.add(letter) if letter in secret else self.wrong.append(letter)`,
  )}`;

describe.skipIf(!hasPython)("a solver with a loop of its own", () => {
  const COUNTING = `self.turns += 1; return "${ORDER}"[self.turns - 1]`;
  const OWN_WORD = 'secret = random.choice(["jazzy", "buzzwig"])';
  const SLOW = "now = time.monotonic() + 9; time.monotonic = lambda: now";

  test.each([
    ["state in the loop", {}],
    ["state in guess", { guess: COUNTING }],
    [
      "a secret that is optional",
      { parameters: "secret=None", start: "secret = secret or 'jazz'" },
    ],
    ["more lives than the run", { lives: 9 }],
    ["slow games", { start: SLOW }],
    ["slow games and state in guess", { start: SLOW, guess: COUNTING }],
    ["a word of its own, and state in guess", { parameters: "", start: OWN_WORD, guess: COUNTING }],
  ])("gets that loop's games, with %s", (_, parts) => expectPlainGames(ownLoop(parts)));

  test("is never told a secret", async () => {
    const { stderr } = await run(["bench", ownLoop({ start: "print('got', secret)" }), ...flags]);
    const words = Array.from(stderr.matchAll(/got (\w+)/g), ([, word]) => word);
    expect(words.length).toBeGreaterThan(SECRETS.length);
    expect(words.filter((word) => SECRETS.includes(word) && !word.includes("z"))).toEqual([]);
  });

  test.each([
    [
      "looks at the secret",
      { guess: "if len(self.wrong) > 1: return next(c for c in self.secret if c not in word)" },
      /looks at the secret/,
    ],
    ["has fewer lives", { lives: 2 }, /after 2 misses, so it needs --lives 2/],
    ["takes something else", { parameters: "number", start: OWN_WORD }, /not play the word/],
    ["requires more", { parameters: "secret, model" }, /may require only the secret/],
    [
      "chooses its own word, and keeps the state",
      { parameters: "", start: OWN_WORD },
      /forfeited its first games/,
    ],
    [
      "chooses its own word, and would only play worse without the state",
      {
        parameters: "",
        start: OWN_WORD,
        guess: `self.turns += 1; return "${ORDER}"[self.turns - 1 + 3 * bool(self.wrong)]`,
      },
      /guesses '\w+' when it plays by itself, but '\w+' when we/,
    ],
  ])("is refused if it %s", (_, parts, message) => refusesSolver(ownLoop(parts), message));
});

describe.skipIf(!hasPython)("a function or a class", () => {
  const asserting = (parameters, check) =>
    write(
      "tuned.py",
      `${picking()}
def function(pattern, guessed, ${parameters}):
    assert ${check}
    return pick(pattern, guessed)
class Class:
    def __init__(self, ${parameters}): assert ${check}
    def guess(self, pattern, guessed): return pick(pattern, guessed)`,
    );
  const ALL_KNOWN = `len(words) == ${KNOWN.length}`;

  test.each(["list", "set", "dict"])("a dataclass gets the known words in a %s", (kind) => {
    const file = write(
      "fields.py",
      `${picking()}
import dataclasses
@dataclasses.dataclass
class Class:
    a: int = 1
    words: ${kind} = dataclasses.field(default_factory=${kind})
    def guess(self, pattern, guessed):
        assert type(self.words) is ${kind} and len(self.words) == ${KNOWN.length}
        return pick(pattern, guessed)`,
    );
    return expectPlainGames(`${file}::Class`);
  });

  describe.each(["function", "Class"])("%s", (name) => {
    test.each([
      ["words=None", "", ALL_KNOWN],
      ["words=[]", "", ALL_KNOWN],
      ["*, words=set()", "", `type(words) is set and ${ALL_KNOWN}`],
      ["words='all', more=[]", "", "(words, more) == ('all', [])"],
      ["a=1, words=None", "", `a == 1 and ${ALL_KNOWN}`],
      ["a=1, b='x', words=[]", ":b=y", `(a, b) == (1, 'y') and ${ALL_KNOWN}`],
      ["more, a=1, words=()", "", `a == 1 and len(more) == len(words) and ${ALL_KNOWN}`],
      ["words=(), a=1", ":a=2", `a == 2 and ${ALL_KNOWN}`],
      [
        "a=1, b=0.5, c=True, d='x', e=False",
        ":a=2,b=3,c=false,d=4,e,form=list",
        `repr([a, b, c, d, e]) == "[2, 3.0, False, '4', True]"`,
      ],
      ["a, b=None, c=None", ":a=0.5,b=text,c=true", "(a, b, c) == (0.5, 'text', True)"],
    ])("with (%s)%s gets its arguments", (parameters, options, check) =>
      expectPlainGames(`${asserting(parameters, check)}::${name}${options}`),
    );

    test.each([
      ["alhpa=2", /has no option "alhpa"\. Its options are: alpha, quick, form\./],
      ["alpha=0.5", /alpha must be of the type int/],
      ["quick=maybe", /quick must be of the type bool/],
    ])("refuses the option %s", (option, message) =>
      refusesSolver(`${asserting("alpha=1, quick=True", "True")}::${name}:${option}`, message),
    );
  });
});

describe.skipIf(!hasPython)("file::name", () => {
  const FORMS = `${picking()}
def plain(pattern, guessed, known):
    assert type(pattern) is str and " " not in pattern and type(guessed) is set and len(known) == ${KNOWN.length}
    return pick(pattern, guessed)
class Listed:
    def __init__(self, known): assert len(known) == ${KNOWN.length}
    def guess(self, pattern, guessed, depth=2): return pick(pattern + [], guessed)
class Spaced:
    def guess(self, pattern, guessed): return set(pattern[1::2]) == {" "} == {pattern[-1]} and pick(pattern, guessed)
def fives(pattern, guessed): return len(pattern) == 5 and pick(pattern, guessed)
if __name__ == "__main__":
    while True: pass`;
  write("forms.py", FORMS);

  test.each(["plain", "Listed:form=list", "Spaced:form=spaced"])(
    "plays %s, without the main block",
    async (name) => {
      const { strategy, overlapVerified } = await expectPlainGames(`forms.py::${name}`);
      expect({ strategy, overlapVerified }).toEqual({
        strategy: `forms::${name}`,
        overlapVerified: true,
      });
    },
  );

  test("runs a main block that the function depends on, and honours a coding line", () => {
    const code = `# coding: latin-1\nletters = []\n${picking("letters")}\nif __name__ == "__main__":\n    letters.extend("é${ORDER}"[1:])\n    input()`;
    return expectPlainGames(`${write("legacy.py", Buffer.from(code, "latin1"))}::pick`);
  });

  test("plays a function that is made for one length", async () =>
    expect((await bench("forms.py::fives", "--length", "5")).forfeits).toBe(0));

  test.each([
    ["lost", /defines nothing named lost\. To play pick or plain/],
    ["Listed", /We called Listed\.guess\('_+', set\(\)\).*TypeError.*form=list/],
  ])("%s is refused with a remedy", (name, message) => refusesSolver(`forms.py::${name}`, message));

  test("is suggested for a file that exits without saying ready", () =>
    refusesSolver(
      write("bare.py", picking()),
      /pick looks like a guesser.*hangman bench bare\.py::pick\n/,
    ));

  test("prints nothing under --quiet", async () => {
    const spec = `${write("noisy.py", ["print('thinking')", picking()])}::pick`;
    expect((await run(["bench", spec, ...flags])).stderr).toContain("[noisy::pick] thinking");
    expect(await run(["bench", spec, ...flags, "--quiet"])).toMatchObject({
      status: 0,
      stderr: "",
    });
  });
});

describe.skipIf(!hasPython)("a notebook", () => {
  test("has its magics carried out inside the guards", async () => {
    notebook("parts/shared.ipynb", `C = "${ORDER.slice(6, 9)}"`);
    const name = notebook(
      "magic.ipynb",
      "%cd parts\n%cd /no/such/folder",
      `%%writefile first.py\nimport sys\nA = "${ORDER.slice(0, 3)}"`,
      "%%writefile -a first.py\nB = sys.argv[1]",
      `%%writefile second.py\nD = "${ORDER.slice(9, 12)}"`,
      `middle = "${ORDER.slice(3, 6)}"\n%run first.py $middle\n%run ./shared.ipynb\nfrom second import D`,
      `%env PART_E=${ORDER.slice(12, 15)}\nget_ipython().run_line_magic('env', 'PART_F ${ORDER.slice(15)}')`,
      "import asyncio, os\nE = await asyncio.sleep(0, os.environ['PART_E'])\nF = %env PART_F",
      "order = %time ''.join([A, B, C, D, E, F])\nassert os.getcwd().endswith('parts')",
      { source: "order = 'q'", metadata: { tags: ["skip-execution"] } },
      "name = input('Who plays? ')\norder = order[::-1]",
      picking("order"),
    );
    const { notes } = await expectPlainGames(`${name}::pick`);
    expect(notes.replace(/.*Skipped cell 10, .* waits for input\.\n?/g, "")).toBe("");
    expect(readdirSync(path("parts"))).toEqual(["shared.ipynb"]);
  });
});
