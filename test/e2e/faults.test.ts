import { existsSync } from "node:fs";
import { split } from "shlex";
import { expect, test } from "vitest";
import { e2eWorkspace, isRunning } from "../support/processes.js";
import { resultOf } from "../support/reports.js";
import { until } from "../support/until.js";
import { someWords } from "../support/words.js";

const { run, start, json, write, read, path } = e2eWorkspace();

/** Faults strike only words of this length, and on their second turn. Two words share that position. */
const FAULTY_WORDS = ["xxxxxxxxxxxxxxxxxxxxxxxxy", "xxxxxxxxxxxxxxxxxxxxxxxxz"];
const words = [...someWords(60), ...FAULTY_WORDS];
write("list.txt", words);

const guessing = (fault) => `
  if (pattern.length === 25 && guessed.length === 1) { ${fault} }
  return [..."esiarntolcdupmghbyfvkwzxqj"].find((letter) => !guessed.includes(letter));`;

function writeModule(name, fault, deterministic = false) {
  write(
    `${name}.mjs`,
    `import { appendFileSync } from "node:fs";
    import { spawn } from "node:child_process";
    const note = (pid) => appendFileSync("pids", pid + "\\n");
    note(process.pid);
    export default { name: "${name}", deterministic: ${deterministic}, create: () => ({ guess({ pattern, guessed }) { ${guessing(fault)} } }) };`,
  );
  return `${name}.mjs`;
}

function writeBot(name, fault) {
  write(
    name,
    `#!/usr/bin/env node
    const { appendFileSync, writeSync } = require("node:fs");
    const { spawn } = require("node:child_process");
    const note = (pid) => appendFileSync("pids", pid + "\\n");
    note(process.pid);
    function guess(pattern, guessed) { ${guessing(fault)} }
    require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
      const [kind, pattern, guessed] = line.split("\\t");
      const letter = kind === "turn" && guess(pattern, guessed.replace("-", ""));
      if (letter !== undefined) console.log(kind === "turn" ? "guess " + letter : "ready deterministic");
    });`,
    0o755,
  );
  return `./${name}`;
}

async function expectNoProcessLeft() {
  const pids = [...new Set(read("pids").trim().split("\n"))];
  await until(() => !pids.some(isRunning));
  write("pids", "");
}

const WITH_CHILD = 'note(spawn("sleep", ["600"]).pid);';

const HANGS = {
  // Each hang is waited out twice, so the timeout is short.
  timeout: "0.5",
  modules: {
    loops: ["timeout", `${WITH_CHILD} for (;;);`],
    waits: ["timeout", "return new Promise(() => {});"],
    prints: ["timeout", 'for (;;) console.log("x".repeat(200));'],
  },
  bots: {
    silent: ["timeout", "return undefined;"],
    floods: ["timeout", 'for (;;) try { writeSync(1, "x".repeat(5000)); } catch {}'],
  },
};
const OTHER_FAULTS = {
  // On a busy machine, filling the heap takes a while.
  timeout: "30",
  modules: {
    illegal: ["illegal", 'return "ab";'],
    repeats: ["repeated", "return guessed;"],
    throws: ["threw", 'throw new Error("boom");'],
    rejects: ["threw", "return Promise.reject(null);"],
    exits: ["crashed", "process.exit(0);"],
    throwsLate: [
      "crashed",
      'return new Promise(() => setTimeout(() => { throw new Error("late"); }));',
    ],
    fillsHeap: ["crashed", "for (const heap = []; ; ) heap.push(new Array(1e5).fill(1));"],
    growsArray: ["crashed", "for (const array = []; ; ) array.push(1.5);"],
    killsProcess: ["crashed", 'process.kill(process.pid, "SIGKILL"); for (;;);'],
  },
  bots: {
    dies: ["crashed", `${WITH_CHILD} process.exit(3);`],
    answersIllegally: ["illegal", 'return "42";'],
  },
};

test.each([
  ["hang", HANGS],
  ["other fault", OTHER_FAULTS],
])(
  "in one run, every %s has its reason and costs no other game",
  async (_, { timeout, modules, bots }) => {
    const specs = [
      ...Object.entries(modules).map(([name, [, fault]]) => writeModule(name, fault, true)),
      ...Object.entries(bots).map(([name, [, fault]]) => writeBot(name, fault)),
      writeModule("faultless", ""),
    ];
    const { status, stdout, stderr } = await run([
      "bench",
      ...specs,
      "pattern",
      ...`--words list.txt --timeout ${timeout} --memory 64 --format json`.split(" "),
    ]);
    expect(status, stderr.slice(-500)).toBe(0);
    expect(stderr.length).toBeLessThan(1_000_000);
    const report = JSON.parse(stdout);
    const faultless = resultOf(report, "faultless");
    for (const [name, [reason]] of Object.entries({ ...modules, ...bots })) {
      expect(resultOf(report, name), name).toMatchObject({
        games: words.length,
        byLength: faultless.byLength,
        winsByGuesses: faultless.winsByGuesses,
        forfeits: 2,
        forfeitsByReason: { [reason]: 2 },
        forfeitExamples: FAULTY_WORDS.map((word) => ({ word, turn: 2, reason })),
      });
    }
    expect(resultOf(report, "pattern")).toEqual(
      (await json(["bench", "pattern", "--words", "list.txt"])).results[0],
    );
    await expectNoProcessLeft();
  },
);

test("game by game, a fault costs just its own game, and the report says how to replay it", async () => {
  const spec = writeModule("fragile", 'process.kill(process.pid, "SIGKILL"); for (;;);');
  const [result] = (
    await json(["bench", spec, "--words", "list.txt", "--trials", "2", "--lives", "9"])
  ).results;
  expect(result).toMatchObject({ games: 2 * words.length, forfeitsByReason: { crashed: 4 } });
  const { replay, word } = result.forfeitExamples[1];
  expect(replay).toBe(
    `hangman watch fragile.mjs --word ${word} --trial 1 --words list.txt --lives 9`,
  );
  expect((await run(split(replay).slice(1))).stdout).toContain(
    `forfeited "${word}" on turn 2 (crashed`,
  );
});

test("after 10 crashes in a row the rest is abandoned, but a game that ends starts the count again", async () => {
  const spec = writeModule("exiting", "process.exit(1);");
  const resultOn = async (letters) => {
    write(
      "faulty.txt",
      Array.from(letters, (letter) => letter.repeat(25)),
    );
    return (await json(["bench", spec, "--words", "faulty.txt", "--threads", "1"])).results[0];
  };
  expect((await resultOn("abcdfghijklmn")).forfeitsByReason).toEqual({ crashed: 10, abandoned: 3 });
  // The first guess wins the word of e's, before the fault can strike.
  expect((await resultOn("eabcdfghijklmn")).forfeitsByReason).toEqual({ crashed: 13 });
});

test.each([false, true])(
  "a crash on one word length leaves the others played (deterministic: %s)",
  async (deterministic) => {
    const many = someWords(400);
    write("many.txt", many);
    const fault = "if (pattern.length === 7 && guessed.length === 5) process.exit(1);";
    write(
      "sevens.mjs",
      `export default { name: "sevens", deterministic: ${deterministic},
    create: () => ({ guess({ pattern, guessed }) { ${fault} ${guessing("")} } }) };`,
    );
    const { results, notes } = await json([
      "bench",
      "sevens.mjs",
      "--words",
      "many.txt",
      "--lives",
      "26",
    ]);
    const others = many.filter((word) => word.length !== 7);
    expect(results[0].wins).toBe(others.length);
    expect(notes).toContainEqual(expect.stringMatching(/sevens failed too often.*unplayed/));
  },
);

test("start-up has its own, longer limit", async () => {
  write(
    "slow.mjs",
    `export default { name: "slow", async create() {
    await new Promise((done) => setTimeout(done, 900));
    return { guess({ pattern, guessed }) { ${guessing("")} } }; } };`,
  );
  expect(
    (await json(["bench", "slow.mjs", "--words", "list.txt", "--timeout", "0.5"])).results[0]
      .forfeits,
  ).toBe(0);
});

const hang = `${WITH_CHILD} appendFileSync("hung", ""); for (;;);`;

test.each([
  ["SIGINT", 130, "module"],
  ["SIGTERM", 143, "module"],
  ["SIGKILL", null, "module"],
  ["SIGINT", 130, "bot"],
  ["SIGTERM", 143, "bot"],
  ["SIGKILL", null, "bot"],
])("after %s (status %s), nothing of a stuck %s is left", async (signal, status, kind) => {
  const marker = `hung-${signal}-${kind}`;
  const spec = (kind === "bot" ? writeBot : writeModule)("stuck", hang.replace("hung", marker));
  const { child, ended } = start(["bench", spec, "--words", "list.txt"]);
  await until(() => existsSync(path(marker)));
  child.kill(signal);
  expect(await ended).toMatchObject({ status });
  await expectNoProcessLeft();
});
