import { mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, test } from "vitest";
import { e2eWorkspace, isInstalled } from "../support/processes.js";
import { resultOf } from "../support/reports.js";
import { someWords } from "../support/words.js";

const { run, json, write, path, refuses } = e2eWorkspace();
const words = someWords(20);
write("list.txt", words);
const FLAGS = ["--words", "list.txt", "--threads", "1"];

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
const strategy = (order = `"${ORDER}"`) =>
  `{ name: "own", create: () => ({ guess: ({ guessed }) => [...${order}].find((c) => !guessed.includes(c)) }) }`;
const JAVA = `package edu.bot;
public class Player {
  public static void main(String[] args) {
    var in = new java.util.Scanner(System.in);
    in.nextLine();
    System.out.println("ready");
    while (in.hasNextLine()) System.out.println("guess " + edu.util.Order.next(in.nextLine().split("\\t")[2]));
  }
}`;
const JAVA_HELPER = `package edu.util;
public class Order {
  public static char next(String guessed) { return (char) "${ORDER}".chars().filter(c -> guessed.indexOf(c) < 0).findFirst().getAsInt(); }
}`;
const STDIN_BOT = 'require("readline").createInterface({ input: process.stdin });';
const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

const WORKING = {
  python: python("bot.py"),
  "python main": { ...python("main.py"), "train.py": "" },
  "python tested": { ...python("bot.py"), "test_bot.py": "import bot" },
  "python.v2": inFolder("hw3", python("bot.py")),
  "a=b": { ...python("bot.py"), "._bot.py": "", "__MACOSX/main.py": "" },
  run: { ...python("a.py"), "b.py": "", run: "#!/bin/sh\nexec python3 -B a.py" },
  java: { "src/edu/bot/Player.java": JAVA, "src/edu/util/Order.java": JAVA_HELPER },
  "module data": {
    "bot.mjs": `import fs from "node:fs"; const order = fs.readFileSync("order.txt", "utf8"); export default ${strategy("order")};`,
    "order.txt": ORDER,
  },
  "commonjs package": {
    "bot.ts": `import whole, { order } from "dash"; import * as all from "dash"; import made from "./made.cjs";
      export default ${strategy("order(whole.head + all.head.slice(9) + made)")};`,
    "made.cjs": `Object.defineProperty(exports, "__esModule", { value: true }); exports.default = "${ORDER.slice(3)}";`,
    "node_modules/dash/index.js": `(function (m) { m.exports = Object.assign(() => {}, { order: (x) => x, head: "esi" }); })(module);`,
  },
  "tsc output": {
    "bot.js": `"use strict"; Object.defineProperty(exports, "__esModule", { value: true }); exports.default = ${strategy()};`,
  },
  "tsc import": {
    "bot.js": `"use strict"; Object.defineProperty(exports, "__esModule", { value: true });
      const api = require("hangman-arena"); exports.default = (0, api.defineStrategy)(${strategy()});`,
  },
  paths: {
    "tsconfig.json": '{ "compilerOptions": { "paths": { "@lib/*": ["./lib/*"] } } }',
    "lib/order.ts": `export const order: string = "${ORDER}";`,
    "index.ts": `import { order } from "@lib/order"; import { checkStrategy } from "hangman-arena/testing";
      export default ${strategy("(checkStrategy.name && order)")};`,
  },
};
const MISTAKEN = {
  empty: [{}, /folder is empty/],
  essay: [{ "report.pdf": "" }, /only report\.pdf/],
  ruby: [{ "bot.rb": "" }, /add an executable file named run/],
  two: [{ "a.py": "", "b.ts": "" }, /any of a\.py, b\.ts/],
  "two mains": [{ "main.py": "", "main.js": "" }, /any of main\.js, main\.py/],
  "two classes": [{ "A.java": JAVA, "B.java": JAVA }, /any of A\.java, B\.java/],
  "no main": [{ "Order.java": JAVA_HELPER }, /main method/],
  uncompiled: [
    { "Player.java": JAVA },
    /does not compile: Player\.java:7: error: package edu\.util/,
  ],
  "run unmarked": [{ run: "ruby bot.rb" }, /chmod \+x on run/],
  "run lost": [{ run: "#!/bin/sh\n./bot" }, /\.\/bot.*(not found|No such file)/],
  "run crlf": [{ run: "#!/usr/bin/env sh\r\n./bot" }, /run has Windows line ends/],
  "run elsewhere": [{ run: "#!/opt/lost/ruby -w\n" }, /run needs \/opt\/lost\/ruby,/],
  "stdin js": [{ "bot.js": STDIN_BOT }, /reads standard input.*exec node bot\.js/],
  "python syntax": [{ "bot.py": "def" }, /SyntaxError/],
  "python import": [{ "bot.py": PYTHON }, /No module named 'helper'/],
  "python data": [{ "bot.py": "open('lost.txt')" }, /No such file.*lost\.txt/],
  "ts syntax": [{ "bot.ts": "export default {" }, /bot\.ts:1/],
  "ts import": [
    { "bot.ts": 'import "./lost"' },
    /Cannot find module '\.\/lost'\. Install it, or correct the path \(at /,
  ],
  "no export": [{ "bot.mjs": "" }, /not a strategy/],
  notebook: [{ "bot.ipynb": "{" }, /Cannot read it as a notebook/],
};

describe("folders", () => {
  const hasTools = isInstalled("python3") && isInstalled("javac");

  test.skipIf(!hasTools)(
    "are graded all at once, each mistake with its cause",
    async () => {
      for (const [name, files] of Object.entries(WORKING)) writeFolder(`class/${name}`, files);
      for (const [name, [files]] of Object.entries(MISTAKEN)) writeFolder(`class/${name}`, files);
      writeFolder("class/__MACOSX", { "._bot.py": "" });
      const contents = () => readdirSync(path("class"), { recursive: true });
      const before = contents();
      const report = await json([
        "bench",
        ...readdirSync(path("class")).map((name) => `class/${name}`),
        ...FLAGS,
      ]);
      expect(report.results).toHaveLength(32);
      const { gamesByMisses } = resultOf(report, "python");
      for (const name of Object.keys(WORKING))
        expect
          .soft(resultOf(report, name), name)
          .toMatchObject({ forfeitExamples: [], gamesByMisses });
      for (const [name, [, cause]] of Object.entries(MISTAKEN))
        expect.soft(JSON.stringify(resultOf(report, name)), name).toMatch(cause);
      expect(contents()).toEqual(before);
    },
    120_000,
  );

  test.skipIf(!isInstalled("python3"))(
    "that never answer have their cause in the table",
    async () => {
      const bot = (answer) =>
        `import sys\ninput(); print("ready deterministic")\nfor _ in sys.stdin: print("${answer}")`;
      const folders = [
        writeFolder("bare", { "bot.py": bot("e") }),
        writeFolder("malformed", { "bot.py": bot("Guess: e") }),
        writeFolder("unready", { "bot.py": "import sys; sys.stdin.read()" }),
      ];
      const waits = ["--timeout", "0.2", "--start-timeout", "2"];
      const { stdout } = await run(["bench", ...folders, ...FLAGS, ...waits]);
      expect(stdout.replace(/\s+/g, " ")).toMatch(
        /bare forfeits: .*printed "e" where.* malformed forfeits: .*printed "Guess: e" where.* unready: .*"ready"/,
      );
    },
  );
});

describe("a spec", () => {
  test("takes a label, unless it is a path", async () => {
    write("own.mjs", `export default ${strategy()};`);
    write("x=own.mjs", `export default ${strategy()};`);
    const specs = ["my one=own.mjs", "x=own.mjs", "n=ngram:order=2", "p=pattern"];
    const { results } = await json(["bench", ...specs, ...FLAGS]);
    expect(results.map(({ strategy }) => strategy).sort()).toEqual(["my one", "n", "own", "p"]);
  });

  test("of a starter works outside a clone", async () => {
    const { results } = await json([
      "bench",
      "strategies/examples/starter.ts:vowelBonus=1",
      ...FLAGS,
    ]);
    expect(results).toMatchObject([{ strategy: "starter:vowelBonus=1", forfeits: 0 }]);
  });

  test("of a .js bot is shown its exec: line", () => {
    write("stdin.js", STDIN_BOT);
    return refuses(["bench", "stdin.js", ...FLAGS], /"exec:node stdin\.js"/);
  });
});

describe("a module", () => {
  test("is compiled into a folder that only its user can read", async () => {
    write("secret.ts", `export default ${strategy()};`);
    await run(["bench", "secret.ts", ...FLAGS], "", { TMPDIR: path(writeFolder("temp", {})) });
    const [cache, ...others] = readdirSync(path("temp"));
    expect([statSync(path(`temp/${cache}`)).mode & 0o077, others]).toEqual([0, []]);
    const [copy] = readdirSync(path(`temp/${cache}`));
    expect(readFileSync(path(`temp/${cache}/${copy}`), "utf8")).toContain(ORDER);
  });
});
