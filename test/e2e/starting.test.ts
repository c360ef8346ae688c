// How a strategy's workers start, fail and are replaced, and what its author is told.
import { expect, test } from "vitest";
import { evaluate } from "../../src/index.js";
import { e2eWorkspace } from "../support/processes.js";
import { someWords } from "../support/words.js";

const { run, json, write, read } = e2eWorkspace();
const words = someWords(100);
write("list.txt", words);
const bench = (...args) => json(["bench", ...args, "--words", "list.txt"]);
const IN_ORDER = '"esiarntolcdupmghbyfvkwzxqj"[guessed.replace("-", "").length]';

const writeModule = (name, step, deterministic = false) =>
  write(
    `${name}.mjs`,
    `import * as fs from "node:fs";
    import { threadId } from "node:worker_threads";
    const once = (mark) => !fs.existsSync(mark) && !fs.writeFileSync(mark, "");
    let asks = 0;
    export default { name: "${name}", deterministic: ${deterministic}, create: () => ({ async guess({ pattern, guessed }) { asks++; ${step}; return ${IN_ORDER}; } }) };`,
  );

const writeBot = (name, onTurn, onGreeting = 'console.log("ready")') =>
  write(
    name,
    `#!/usr/bin/env node
    let asks = 0, held = "";
    process.stdin.on("end", () => process.stdout.write(held));
    require("node:readline").createInterface({ input: process.stdin }).on("line", async (line) => {
      const [kind, pattern, guessed] = line.split("\\t");
      if (kind === "hangman") { ${onGreeting}; return; }
      const letter = ${IN_ORDER};
      ${onTurn};
    });`,
    0o755,
  );

test("the first guess has the start timeout, and later ones do not", async () => {
  const wait = "await new Promise((done) => setTimeout(done, 900))";
  const { results } = await bench(
    writeModule("lazy", `if (asks === 1) ${wait}`),
    writeBot(
      "lazy-bot",
      `if (asks++ === 0) console.log("Loading the guess model"), ${wait}; console.log("guess", letter)`,
    ),
    writeModule("late", `if (asks === 3 && once("late")) ${wait}`),
    ..."--timeout 0.5 --threads 1".split(" "),
  );
  expect(Object.fromEntries(results.map(({ strategy, forfeits }) => [strategy, forfeits]))).toEqual(
    { lazy: 0, "lazy-bot": 0, late: 1 },
  );
});

test("a strategy that never answers is waited for twice", async () => {
  const bot = writeBot("mute", 'require("node:fs").appendFileSync("waits", "x")');
  const { results } = await bench(bot, "--start-timeout", "1", "--threads", "1");
  expect(results[0]).toMatchObject({
    forfeits: words.length,
    forfeitExamples: expect.arrayContaining([
      expect.objectContaining({ error: expect.stringContaining("--start-timeout") }),
    ]),
  });
  expect(read("waits")).toBe("xx");
});

test.each([5, 120, 400])(
  "a deterministic strategy's one late answer, its %ith, costs no game and gets no note",
  async (ask) => {
    const step = `if (fs.existsSync("hung-${ask}") && fs.readFileSync("hung-${ask}", "utf8") === pattern + guessed) fs.appendFileSync("again-${ask}", asks + " ");
    if (asks === ${ask} && once("hung-${ask}")) { fs.writeFileSync("hung-${ask}", pattern + guessed); for (;;); }`;
    const { results, notes } = await bench(
      writeModule("honest", step, true),
      "--timeout",
      "0.5",
      "--threads",
      ask === 120 ? "2" : "1",
    );
    expect([results[0].forfeits, notes.filter((note) => note.includes("honest"))]).toEqual([0, []]);
    // A fresh worker is asked about it again, after no more than one game's opening moves.
    expect(Math.min(...read(`again-${ask}`).trim().split(" ").map(Number))).toBeLessThan(20);
  },
);

test("after its process has died, a module still plays on every thread", async () => {
  const step = `if (asks === 20 && once("died")) process.kill(process.pid, "SIGKILL");
    if (fs.existsSync("died")) fs.appendFileSync("players", process.pid + "/" + threadId + "\\n");
    await new Promise((done) => setTimeout(done, 2))`;
  const { results } = await bench(writeModule("killed", step), "--threads", "2");
  expect(results[0]).toMatchObject({ games: words.length, forfeits: 0 });
  const lately = read("players").trim().split("\n").slice(-200);
  expect(lately.filter((player, at) => at > 0 && player !== lately[at - 1]).length).toBeGreaterThan(
    10,
  );
});

test("one death of a module's process is one fault, however many threads were idle", async () => {
  const step = 'if (asks === 3 && once("died-once")) process.kill(process.pid, "SIGKILL")';
  const { results } = await bench(writeModule("once", step), "--games", "1", "--threads", "12");
  expect(results[0]).toMatchObject({ status: "complete", games: 1, forfeits: 0 });
});

test("a module may print anything, and has the heap that --memory says", async () => {
  const step = `if (asks === 1) { console.error("FATAL ERROR: out of memory"); fs.writeSync(2, "out of memory\\n"); console.error("still heard"); }
    if (asks === 2) console.log("heap", Math.round((await import("node:v8")).getHeapStatistics().heap_size_limit / 2 ** 20))`;
  const { stderr } = await run(
    ["watch", writeModule("printing", step), "--memory", "64", "--word", "toad"],
    "",
    { NODE_OPTIONS: "--max-old-space-size=4000" },
  );
  expect(stderr).toContain("[printing] still heard");
  expect(Number(/heap (\d+)/.exec(stderr)[1])).toBeLessThan(500);
});

test("a bot's mistake is named, with its remedy", async () => {
  const mistakes = {
    bare: [writeBot("bare", "console.log(letter)"), /printed "e".*"guess e"/],
    malformed: [
      writeBot("malformed", 'console.log("Guess: " + letter)'),
      /printed "Guess: e" where/,
    ],
    unended: [writeBot("unended", 'process.stdout.write("guess e")'), /"guess e" with no line end/],
    unflushed: [
      writeBot("unflushed", "", 'held = "ready\\n"'),
      /"ready" came only as it exited\. Flush/,
    ],
    holding: [writeBot("holding", 'held = "guess e\\n"'), /"guess" came only as it exited\. Flush/],
    prompting: [
      writeBot("prompting", "", 'console.log("Enter a word: ready")'),
      /"Enter a word: ready"\. Print no prompt/,
    ],
  };
  await Promise.all(
    Object.values(mistakes).map(async ([bot, cause]) => {
      const { results } = await evaluate({
        strategies: [bot, "frequency"],
        words: ["toad"],
        timeout: 0.3,
        startTimeout: 3,
        threads: 1,
      });
      expect(results.find(({ spec }) => spec === bot).forfeitExamples[0].error).toMatch(cause);
    }),
  );
});

test("watch and check show where a module threw", async () => {
  write("thrower.ts", [
    "interface Unused {",
    "  a: number;",
    "}",
    'export default { name: "thrower", create: () => ({ guess() {',
    '  throw new Error("oops");',
    "} }) };",
  ]);
  for (const command of ["watch", "check"])
    expect((await run([command, "thrower.ts", "--words", "list.txt"])).stdout).toContain(
      "thrower.ts:5",
    );
});
