import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { e2eWorkspace, isInstalled } from "../support/processes.js";
import { withoutTiming } from "../support/reports.js";
import { someWords } from "../support/words.js";

const { run, json, write, read } = e2eWorkspace();
const FAULTY_WORD = "x".repeat(25);
const words = [...someWords(300), FAULTY_WORD];
write("list.txt", words);
const IN_ORDER = '[..."esiarntolcdupmghbyfvkwzxqj"].find((letter) => !guessed.includes(letter))';
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const numbersIn = (log) => read(log).trim().split("\n").map(Number);
const bench = async (...args) => (await json(["bench", ...args, "--words", "list.txt"])).results[0];

describe.each([false, true])("a strategy that waits (deterministic: %s)", (deterministic) => {
  test.each([
    ["never settles", "timeout", "await new Promise(() => {});", false],
    ["blocks its thread", "timeout", "for (;;);", false],
    ["ends its batch's worker", "crashed", "process.exit(1);", true],
  ])("loses only the game whose guess %s", async (_, reason, fault, batches) => {
    write(
      "faulty.mjs",
      `const guess = async ({ pattern, guessed }) => {
        await new Promise((done) => setTimeout(done, 1));
        if (pattern.length === 25 && guessed.length === 2) { ${fault} }
        return ${IN_ORDER};
      };
      export default { name: "faulty", deterministic: ${deterministic},
        create: () => ({ guess, ${batches ? "guessBatch: (views) => Promise.all(views.map(guess))" : ""} }) };`,
    );
    expect(
      await bench("faulty.mjs", "--concurrency", "6", "--threads", "2", "--timeout", "0.5"),
    ).toMatchObject({
      games: words.length,
      forfeitsByReason: { [reason]: 1 },
      forfeitExamples: [{ word: FAULTY_WORD, turn: 3 }],
    });
  });
});

test("guesses that never settle, in games that outlast the timeout, cost the same games as in turn", async () => {
  write(
    "stalling.mjs",
    `export default { name: "stalling", create: () => ({ async guess({ pattern, guessed }) {
      await new Promise((done) => setTimeout(done, guessed === "e" && pattern.endsWith("e") ? 1e6 : guessed === "es" && pattern.startsWith("s") ? 900 : 80));
      return ${IN_ORDER}; } }) };`,
  );
  const late = words.filter((word) => word.endsWith("e") || word.startsWith("s"));
  expect(
    (await bench("stalling.mjs", "--concurrency", "400", "--timeout", "0.4")).forfeitsByReason,
  ).toEqual({ timeout: late.length });
});

test("a guess that waits while other games block its thread is not late", async () => {
  write(
    "blocking.mjs",
    `export default { name: "blocking", create: () => ({ async guess({ guessed }) {
      await new Promise((done) => setTimeout(done, 1));
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 40);
      return ${IN_ORDER}; } }) };`,
  );
  const flags = "--games 20 --lives 1 --concurrency 20 --threads 1 --timeout 0.5".split(" ");
  expect(await bench("blocking.mjs", ...flags)).toMatchObject({ games: 20, forfeits: 0 });
});

test("the concurrency is shared out over the threads, each with one create", async () => {
  write(
    "counting.mjs",
    `import { appendFileSync } from "node:fs";
    export default { name: "counting", concurrency: 7, create() {
      let open = 0, most = 0;
      appendFileSync("creates", "1\\n");
      return { async guess({ guessed }) {
        if (++open > most) appendFileSync("widths", (most = open) + "\\n");
        await new Promise((done) => setTimeout(done, 1));
        open--;
        return ${IN_ORDER}; } }; } };`,
  );
  await bench("counting.mjs", "--threads", "2");
  expect([numbersIn("creates").length, Math.max(...numbersIn("widths"))]).toEqual([2, 4]);
});

describe("a bot", () => {
  const bot = (claim, log) =>
    write(
      `${log}-bot`,
      `#!/usr/bin/env node
      const note = (number) => require("node:fs").appendFileSync("${log}", number + "\\n");
      let due = 0, turns = [];
      require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
        const fields = line.split("\\t");
        if (fields[0] === "hangman") return "${claim}" === "ready" && note(process.pid), console.log("${claim}");
        if (fields[0] === "batch") return due = Number(fields[1]);
        if (turns.push(fields) < due) return;
        if ("${claim}" !== "ready") note(turns.length);
        if (turns.some(([, pattern]) => pattern.length === 25)) process.exit(1);
        console.log(turns.splice(due = 0).map(([, , guessed]) => "guess " + ${IN_ORDER}).join("\\n"));
      });`,
      0o755,
    );

  test("that does not batch gets more processes, and one that does gets batches, with the same figures", async () => {
    const plain = await bench(bot("ready", "plain"), "--concurrency", "3", "--threads", "1");
    const batched = await bench(
      bot("ready batch", "sizes"),
      "--concurrency",
      "32",
      "--threads",
      "1",
    );
    expect(plain).toMatchObject({ forfeitsByReason: { crashed: 1 } });
    expect(batched).toMatchObject({
      forfeitsByReason: { crashed: 1 },
      gamesByMisses: plain.gamesByMisses,
    });
    expect(numbersIn("plain").length).toBeGreaterThanOrEqual(3);
    expect([Math.max(...numbersIn("sizes")), mean(numbersIn("sizes")) > 16]).toEqual([32, true]);
  });

  test("in the example batches", async ({ skip }) => {
    skip(!isInstalled("python3"), "python3 is not installed");
    const example = resolve("strategies/examples/batch.py");
    const wide = await bench(example, "--concurrency", "64");
    expect(wide.forfeits).toBe(0);
    expect(wide).toEqual(await bench(example));
  });
});

describe("an outage", () => {
  test.each(["guess", "create"])(
    "in %s stops the run with status 1, and it resumes to the same report",
    async (place) => {
      write(
        "remote.mjs",
        `import { HangmanError } from "hangman-arena";
      let asks = 0;
      const reach = (place) => { if (process.env.DOWN === place) throw new HangmanError("UNAVAILABLE", "The line is down."); };
      export default { name: "remote", concurrency: 4, create: () => (reach("create"), { async guess({ guessed }) {
        if (++asks > 400) reach("guess");
        return ${IN_ORDER}; } }) };`,
      );
      const args = ["bench", "frequency", "remote.mjs", "--words", "list.txt"];
      const saving = [...args, "--out", `${place}.jsonl`, "--resume"];
      expect(await run(saving, "", { DOWN: place })).toMatchObject({
        status: 1,
        stdout: "",
        stderr: expect.stringMatching(/--resume.*The line is down/s),
      });
      expect(read(`${place}.jsonl`)).not.toContain("forfeit");
      expect(withoutTiming(await json(saving))).toEqual(withoutTiming(await json(args)));
    },
  );
});
