import { describe, expect, test } from "vitest";
import { e2eWorkspace } from "../support/processes.js";

const { run, json, write, read } = e2eWorkspace();

describe("a bot", () => {
  const bot = (claim) => `#!/usr/bin/env node
    const fs = require("node:fs");
    let alphabet;
    require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
      const fields = line.split("\\t");
      if (fields[0] === "hangman") [alphabet, fields[3]] = [[...fields[4]], fs.readFileSync(fields[3], "utf8")];
      fs.appendFileSync(process.argv[2] ?? "/dev/null", JSON.stringify(fields) + "\\n");
      console.log("guess what I am thinking");
      console.log(fields[0] === "hangman" ? "${claim}" : "guess\\t" + alphabet.find((letter) => !fields[2].includes(letter)) + "\\r");
    });`;
  const requestsIn = (log) =>
    read(log)
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));

  test.each([
    ["bench", "--games", "1"],
    ["watch", "--word", "ab"],
  ])("has what it prints hidden by %s --quiet", async (command, ...flags) => {
    write("talker", `${bot("ready")} console.error("still thinking");`, 0o755);
    write("short.txt", ["ab", "ba"]);
    const args = [command, "exec:./talker", "--words", "short.txt", ...flags];
    const loud = await run(args);
    for (const text of ["I am thinking", "still thinking"])
      expect(loud.stdout + loud.stderr).toContain(text);
    const quiet = await run([...args, "--quiet"]);
    expect(quiet.status).toBe(0);
    expect(quiet.stdout + quiet.stderr).not.toContain("thinking");
  });

  test("gets the protocol's requests, and starts once per worker", async () => {
    write("my bot", bot("ready"), 0o755);
    write("two.txt", ["aé-b", "ab"]);
    await json([
      "bench",
      "exec:'./my bot' plain.log",
      "--words",
      "two.txt",
      "--length",
      "4",
      "--lives",
      "1",
      "--threads",
      "2",
    ]);
    const requests = requestsIn("plain.log");
    const greeting = ["hangman", "1", "1", "aé-b\nab\n", "abcdefghijklmnopqrstuvwxyzé"];
    const seed = requests[2][4];
    expect(requests).toEqual([
      greeting,
      greeting,
      ["turn", "__-_", "-", "1", seed],
      ["turn", "a_-_", "a", "1", seed],
      ["turn", "a_-b", "ab", "1", seed],
    ]);
    expect(Number(seed)).toSatisfy(
      (value) => Number.isInteger(value) && value > 0 && value < 2 ** 31,
    );
  });

  test("that is deterministic is asked about each position once, but for the sample", async () => {
    write("steady", bot("ready deterministic"), 0o755);
    await json([
      "bench",
      "exec:./steady steady.log",
      "--words",
      "common",
      "--length",
      "3-5",
      "--threads",
      "2",
    ]);
    const turns = requestsIn("steady.log").filter(([kind]) => kind === "turn");
    const positions = new Set(turns.map(String)).size;
    expect(turns.every((turn) => turn[4] === "0")).toBe(true);
    expect(turns.length - positions).toBeLessThan(300);
    expect(positions).toBeGreaterThan(1000);
  });

  test("has a path that no shell sees, and works in watch and play", async () => {
    const name = "a $(touch pwned); b";
    write(name, bot("ready"), 0o755);
    expect((await run(["watch", name, "--word", "cab"])).stdout).toContain(
      `${name} won "cab" in 3 guesses`,
    );
    expect((await run(["play", "--word", "a", "--vs", name], "a\n")).stdout).toContain(
      `you 1, ${name} 1`,
    );
    expect(() => read("pwned")).toThrow();
  });
});

test("a bot is told of the rule and of its wrong words, and a crash keeps them on record", async () => {
  write(
    "namer",
    `#!/usr/bin/env node
    const answers = ["ready deterministic", "guess AB CE", "guess c"];
    require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
      const [kind, , guessed, , , wrong] = line.split("\\t");
      require("node:fs").appendFileSync("lines", line + "\\n");
      console.log(answers[kind === "hangman" ? 0 : 1 + Number(wrong) + Number(guessed !== "-")] ?? process.exit(1));
    });`,
    0o755,
  );
  await json([
    "bench",
    "./namer",
    "--word-guesses",
    "--threads",
    "1",
    "--words",
    write("one.txt", ["ab cd"]),
    "--out",
    "bot.jsonl",
  ]);
  expect(read("lines")).toMatch(
    /z\twords\nturn\t__ __\t-\t6\t0\t0\nturn\t__ __\t-\t5\t0\t1\tab ce\nturn\t__ c_\tc\t5\t0\t1\tab ce\n/,
  );
  expect(JSON.parse(read("bot.jsonl").split("\n")[1])).toMatchObject({
    guesses: "c",
    named: [{ turn: 1, word: "ab ce" }],
    reason: "crashed",
  });
});
