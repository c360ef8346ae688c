// Real processes and real signals: no game that has ended is lost.
import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, mkdirSync } from "node:fs";
import { expect, test } from "vitest";
import { e2eWorkspace, MAIN } from "../support/processes.js";
import { withoutTiming } from "../support/reports.js";
import { until } from "../support/until.js";
import { someWords } from "../support/words.js";

const { start, run, json, write, read, path, folder } = e2eWorkspace();
write(
  "list.txt",
  someWords(400).filter((word) => word.length < 7),
);
const linesOf = (file) => (existsSync(path(file)) ? read(file).trim().split("\n") : []);

const writeModule = (name, deterministic) =>
  write(
    name,
    `import { setTimeout as sleep } from "node:timers/promises";
    export default { name: "slow", deterministic: ${deterministic}, create: () => ({ async guess({ guessed }) {
      if (process.env.SLOW) await sleep(50);
      return "esiarntolcdupmghbyfvkwzxqj"[guessed.length];
    } }) };`,
  );

const CASES = ["SIGINT", "SIGTERM", "SIGKILL"].flatMap((signal, at) =>
  [false, true].map((deterministic) => [signal, deterministic, (at + deterministic) % 2 ? 1 : 32]),
);

test.concurrent.each(CASES)(
  "after %s (deterministic: %s, concurrency %i), compare gives a fair sample and --resume the whole run",
  async (signal, deterministic, concurrency) => {
    const out = `${signal}-${deterministic}.jsonl`;
    const args = [
      "bench",
      writeModule(`${out}.mjs`, deterministic),
      "--words",
      "list.txt",
      "--lives",
      "2",
      "--trials",
      "9",
    ];
    const { child, ended } = start([...args, "--concurrency", `${concurrency}`, "--out", out], {
      SLOW: "1",
    });
    await until(() => linesOf(out).some((line) => line.includes('"place":1}')));
    child.kill(signal);
    await ended;
    const places = linesOf(out)
      .slice(1)
      .map((line) => JSON.parse(line).place)
      .sort((a, b) => a - b);
    const fair = places.filter((place, at) => place === at + 1).length;
    const { results, notes } = await json(["compare", out]);
    expect(results[0].games).toBe(fair);
    if (fair < places.length) expect(notes.join()).toContain(`${places.length - fair} more game`);
    const [resumed, whole] = [await json([...args, "--out", out, "--resume"]), await json(args)];
    expect(withoutTiming(resumed)).toEqual(withoutTiming(whole));
    expect(linesOf(out)).toHaveLength(1 + whole.results[0].games);
  },
);

/** Each game is lost in one guess. After `count` of them, the strategy does `then`. */
const writeLoser = (name, count, then) =>
  write(
    name,
    `import { appendFileSync } from "node:fs";
    let asked = 0;
    export default { name: "loser", create: ({ count }) => ({ async guess() {
      count("calls");
      if (++asked > ${count}) { ${then} }
      return "q";
    } }) };`,
  );
const ONE_GUESS = ["--words", "list.txt", "--match", "^[^q]+$", "--lives", "1", "--threads", "1"];

test.each([1, 32])(
  "Ctrl-C saves even the games that ended just before it (concurrency %i)",
  async (concurrency) => {
    const name = `last-${concurrency}.mjs`;
    const interrupt = `if (asked === 61) setImmediate(() => process.kill(process.ppid, "SIGINT")); await new Promise(() => {});`;
    const flags = ["--concurrency", `${concurrency}`, "--out", `${name}.jsonl`];
    const { status } = await run([
      "bench",
      writeLoser(name, 60, interrupt),
      ...ONE_GUESS,
      ...flags,
    ]);
    expect([status, linesOf(`${name}.jsonl`).length - 1]).toEqual([130, 60]);
  },
);

test("games that ended before a stalled guess reach the file while the run goes on", async () => {
  const { child, ended } = start([
    "bench",
    writeLoser("stall.mjs", 60, "for (;;);"),
    ...ONE_GUESS,
    "--timeout",
    "99",
    "--out",
    "stall.jsonl",
  ]);
  await until(() => linesOf("stall.jsonl").length === 61);
  child.kill("SIGKILL");
  expect((await ended).status).toBe(null);
});

test.each([
  ["Ctrl-C", 'process.kill(process.ppid, "SIGINT"); await new Promise(() => {});', 130],
  [
    "an outage",
    'throw new (await import("hangman-arena")).HangmanError("UNAVAILABLE", "down");',
    1,
  ],
])("without --out, %s prints the report so far", async (_, then, expected) => {
  const { status, stdout } = await run([
    "bench",
    writeLoser("unsaved.ts", 60, then),
    "pattern",
    ...ONE_GUESS,
    "--format",
    "json",
  ]);
  expect([status, JSON.parse(stdout)]).toMatchObject([
    expected,
    {
      results: [{ status: "partial", games: 60 }],
      leftOut: ["pattern"],
      timing: { counts: { loser: { calls: 61 } } },
    },
  ]);
});

test.each(["for (;;);", "process.exit(1);"])("what a task counted outlives %s", async (fault) => {
  const then = `if (!(await import("node:fs")).existsSync("fault-${fault[0]}")) { appendFileSync("fault-${fault[0]}", ""); ${fault} }`;
  const { results, timing } = await json([
    "bench",
    writeLoser("faulty.mjs", 60, then),
    ...ONE_GUESS,
    "--timeout",
    "0.5",
  ]);
  // After a timeout, the new worker is first asked one question that belongs to no game.
  const asked = results[0].games + (results[0].forfeitsByReason.timeout ?? 0);
  expect([results[0].forfeits, timing.counts.loser.calls]).toEqual([1, asked]);
});

test("a hang-up does not end a run that has no terminal, as under nohup", async () => {
  const then =
    'if (asked === 11) { process.kill(process.ppid, "SIGHUP"); await new Promise((done) => setTimeout(done, 300)); }';
  const { results } = await json(["bench", writeLoser("nohup.mjs", 10, then), ...ONE_GUESS]);
  expect(results[0].status).toBe("complete");
});

test("a folder that cannot be written is named as the problem", async () => {
  mkdirSync(path("locked"));
  const args = ["bench", "pattern", "--words", "list.txt", "--out", "locked/run.jsonl", "--resume"];
  await json([...args, "--games", "5"]);
  chmodSync(path("locked"), 0o555);
  // Root may write anywhere, unless it gives up that right.
  const asUser = process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];
  const [program, ...rest] = [...asUser, process.execPath, MAIN, ...args];
  const { status, stderr } = spawnSync(program, rest, { cwd: folder, encoding: "utf8" });
  chmodSync(path("locked"), 0o755);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/folder .*locked.*permission is denied.*make it writable/),
  ]);
});

test("timing.threads is the number that played", async () => {
  const threadsOf = async (...args) => (await json(["bench", ...args])).timing.threads;
  expect(await threadsOf("--words", "common", "--threads", "2")).toBe(2);
  expect(await threadsOf("--games", "100", "--threads", "2")).toBe(1);
  expect(await threadsOf(writeModule("one.mjs", false), "--games", "1", "--threads", "4")).toBe(1);
});
