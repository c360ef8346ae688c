// Two versions of a strategy are never joined, and a bot that breaks the protocol is named.
import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { expect, test } from "vitest";
import { e2eWorkspace, MAIN } from "../support/processes.js";
import { resultOf } from "../support/reports.js";
import { someWords } from "../support/words.js";

const { run, json, write, path, folder, refuses } = e2eWorkspace();
write("list.txt", someWords(60));
const LETTERS = "esiarntolcdupmghbyfvkwzxqj";
const LIST = ["--words", "list.txt"];

const writeBot = (name, onTurn, onGreeting = "") =>
  write(
    name,
    `#!/usr/bin/env node
    const fs = require("node:fs");
    let asks = 0;
    require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
      const [kind, , guessed] = line.split("\\t");
      if (kind === "hangman") { ${onGreeting}; return console.log("ready"); }
      const letter = [..."${LETTERS}"].find((it) => !guessed.includes(it));
      asks++;
      ${onTurn};
    });`,
    0o755,
  );
const ANSWER = 'console.log("guess", letter)';

test("--resume notices a file that only the strategy knows of", async () => {
  write("weights.txt", LETTERS);
  write(
    "model.mjs",
    `import { readFileSync } from "node:fs";
    const order = readFileSync("weights.txt", "utf8");
    export default { name: "model", create: () => ({ guess: ({ guessed }) => order[guessed.length] }) };`,
  );
  const args = ["bench", "model.mjs", ...LIST, "--out", "model.jsonl", "--resume"];
  await json([...args, "--games", "20"]);
  write("weights.txt", [...LETTERS].reverse().join(""));
  await refuses(args, /model has changed/);
});

test("a label hides no change of command line, from --resume or from compare", async () => {
  const bot = writeBot("plain", ANSWER);
  const bench = (depth, ...flags) => ["bench", `mine=exec:${bot} ${depth}`, ...LIST, ...flags];
  await json(bench(1, "--shard", "1/2", "--out", "one.jsonl"));
  await json(bench(2, "--shard", "2/2", "--out", "two.jsonl"));
  await refuses(
    bench(2, "--shard", "1/2", "--out", "one.jsonl", "--resume"),
    /command line of mine/,
  );
  const { results, notes } = await json(["compare", "one.jsonl", "two.jsonl"]);
  expect([results.length, notes.join()]).toEqual([
    2,
    expect.stringContaining("command line of mine"),
  ]);
});

test.each(["sweep.mjs", "part.mjs", "declared.txt"])(
  "an edit to %s during a sweep stops what starts after it",
  async (edited) => {
    write("declared.txt", "");
    write("part.mjs", `export const order = "${LETTERS}";`);
    write(
      "sweep.mjs",
      `import { appendFileSync } from "node:fs";
    import { order } from "./part.mjs";
    export default { name: "sweep", options: { n: 0 }, identity: () => ({ files: ["declared.txt"] }), create: () => ({ guess({ guessed }) {
      appendFileSync("${edited}", " ");
      return order[guessed.length];
    } }) };`,
    );
    const { status, stdout } = await run([
      "bench",
      "sweep.mjs:n=1",
      "sweep.mjs:n=2",
      ...LIST,
      "--format",
      "json",
    ]);
    expect([status, JSON.parse(stdout)]).toMatchObject([
      1,
      {
        results: [
          { status: "complete" },
          { status: "failed", failure: { code: "STRATEGY_CHANGED" } },
        ],
        comparisons: [],
      },
    ]);
  },
);

test.each([
  ["was edited", 'fs.appendFileSync(__filename, " ")', /was changed during the run/],
  ["cannot start", 'fs.writeFileSync("broken", "")', /could not be started again/],
])(
  "a bot that %s when it is restarted keeps only the games that it played",
  async (_, breakage, cause) => {
    const bot = writeBot(
      "restarted",
      `if (asks === 200) { ${breakage}; process.exit(1); } ${ANSWER}`,
      'if (fs.existsSync("broken")) process.exit(1)',
    );
    const { status, stdout } = await run([
      "bench",
      bot,
      ...LIST,
      "--threads",
      "1",
      "--format",
      "json",
    ]);
    const { results, notes } = JSON.parse(stdout);
    expect([status, results, notes[0]]).toMatchObject([
      1,
      [{ status: "partial", forfeits: 1 }],
      expect.stringMatching(cause),
    ]);
  },
);

test.each([
  ["appendFileSync", 0],
  ["writeFileSync", 1],
])("after %s on a file in a command line, a sweep exits %i", async (method, expected) => {
  write("data.txt", "before");
  const bot = writeBot("writer", `fs.${method}("data.txt", "after"); ${ANSWER}`);
  const specs = [1, 2].map((n) => `exec:${bot} data.txt ${n}`);
  expect((await run(["bench", ...specs, ...LIST, "--games", "2"])).status).toBe(expected);
});

test("a full temporary disk is our failure, and no strategy's", () => {
  write(
    "fresh.ts",
    `export default { name: "fresh" as string, create: () => ({ guess: () => "e" }) };`,
  );
  mkdirSync(path("tmp"));
  const command = [
    "-c",
    'ulimit -f 0; exec "$@"',
    "sh",
    process.execPath,
    MAIN,
    "bench",
    "fresh.ts",
    "pattern",
    ...LIST,
  ];
  const env = { ...process.env, TMPDIR: path("tmp") };
  expect(spawnSync("sh", command, { cwd: folder, env, encoding: "utf8" })).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("Cannot write a temporary file"),
  });
});

test.each([
  ["at once", 'console.log("guess " + letter + "\\nguess z")', "true"],
  ["a moment later", `${ANSWER}; setTimeout(() => console.log("guess z"), 3)`, "true"],
  [
    "only once",
    `${ANSWER}; fs.writeFileSync("once", ""); ${ANSWER}`,
    'asks === 30 && !fs.existsSync("once")',
  ],
])("a second guess line that comes %s is the bot's fault", async (_, twice, when) => {
  const bot = writeBot("twice", `if (${when}) { ${twice} } else ${ANSWER}`);
  const {
    results: [result],
  } = await json(["bench", bot, ...LIST, "--games", "8", "--threads", "1"]);
  expect(result.forfeitsByReason).toEqual({ crashed: when === "true" ? 8 : 1 });
  expect(result.forfeitExamples[0].error).toMatch(/second guess line/);
});

test("a report has 20 of a bot's notes, over all its processes and parts", async () => {
  const bot = writeBot(
    "chatty",
    `console.log("hangman-note\\tnote " + process.pid + " " + asks); ${ANSWER}`,
  );
  const args = ["bench", bot, ...LIST, "--concurrency", "3", "--out", "chatty.jsonl", "--resume"];
  await json([...args, "--games", "30"]);
  for (const { notes } of [await json(args), await json(["compare", "chatty.jsonl"])])
    expect(notes.filter((note) => note.startsWith("chatty: "))).toHaveLength(20);
});

test("a submission in a folder does not see the grader's keys, and a single file does", async () => {
  for (const name of ["bot", "module"]) mkdirSync(path(name));
  const guess = 'process.env.GRADER_API_KEY ? "leak" : letter';
  writeBot("bot/run", `console.log("guess", ${guess})`);
  write(
    "module/main.mjs",
    `export default { name: "file", create: () => ({ guess({ guessed }) { const letter = "${LETTERS}"[guessed.length]; return ${guess}; } }) };`,
  );
  const specs = ["bot", "module", "bot/run", "module/main.mjs"];
  const { stdout } = await run(
    ["bench", ...specs, ...LIST, "--games", "3", "--format", "json"],
    "",
    { GRADER_API_KEY: "k" },
  );
  const report = JSON.parse(stdout);
  expect(["bot", "module", "run", "file"].map((name) => resultOf(report, name).forfeits)).toEqual([
    0, 0, 3, 3,
  ]);
});
