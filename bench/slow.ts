import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { performance } from "node:perf_hooks";
import { packageFile } from "../src/system/package.js";
import { type Bench, commandSeconds, MAIN, show, times } from "./measure.js";

const WAIT_SECONDS = 0.2;
const CONCURRENCY = 50;
const CHOOSE =
  "(view) => alphabet[view.candidates.letterCounts().reduce((best, count, at, all) => (count > all[best] ? at : best), 0)]";

/** Each copy adds a line to `log` for each call, with the number of positions in it. */
const guesser = (deterministic: boolean, log: string, method: string): string => `
import { appendFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
const note = (count) => appendFileSync(${JSON.stringify(log)}, count + "\\n");
export default { name: "slow", deterministic: ${deterministic}, create({ alphabet }) {
  const guess = ${CHOOSE};
  return { guess, ${method} };
} };`;

const WAITING = `guess: (view) => (note(1), sleep(${1000 * WAIT_SECONDS}).then(() => guess(view)))`;
const BATCHING = "guessBatch: (views) => (note(views.length), views.map(guess))";

const numbersIn = (log: string): number[] =>
  readFileSync(log, "utf8").trim().split("\n").map(Number);

/** A module plays in a second process, so the memory of both is added up, as `ps` sees it. */
async function costOf(args: readonly string[]): Promise<{ seconds: number; megabytes: number }> {
  const start = performance.now();
  const child = spawn(process.execPath, [MAIN, ...args], {
    stdio: ["ignore", "ignore", "inherit"],
  });
  let kilobytes = 0;
  const sampling = setInterval(() => {
    const rows = spawnSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" })
      .stdout.trim()
      .split("\n");
    const own = rows
      .map((row) => row.trim().split(/\s+/).map(Number))
      .filter(([pid, parent]) => [pid, parent].includes(child.pid ?? -1));
    kilobytes = Math.max(
      kilobytes,
      own.reduce((sum, [, , size]) => sum + size, 0),
    );
  }, 500);
  const [status] = await once(child, "exit").finally(() => clearInterval(sampling));
  if (status !== 0) throw new Error(`hangman ${args.join(" ")} failed.`);
  return { seconds: (performance.now() - start) / 1000, megabytes: kilobytes / 1024 };
}

export async function slow({ list, scratch }: Bench): Promise<void> {
  const games = ["--words", list, "--games", "500"];
  const waits = [["", "Guesses asked", "Seconds", "/ ideal", "Peak MB"]];
  const batches = [["", "Batches", "Mean size"]];
  function addBatches(label: string, strategy: string, log: string): void {
    commandSeconds(["bench", strategy, ...games, "--concurrency", "64", "--threads", "1"]);
    const sizes = numbersIn(log);
    batches.push([
      label,
      String(sizes.length),
      (sizes.reduce((sum, size) => sum + size) / sizes.length).toFixed(1),
    ]);
  }
  for (const deterministic of [false, true]) {
    const kind = deterministic ? "deterministic" : "not deterministic";
    const log = scratch("calls.log");
    const waiting = scratch("waiting.mjs", guesser(deterministic, log, WAITING));
    const { seconds, megabytes } = await costOf([
      "bench",
      waiting,
      ...games,
      "--concurrency",
      String(CONCURRENCY),
    ]);
    const guesses = numbersIn(log).length;
    waits.push([
      kind,
      String(guesses),
      seconds.toFixed(1),
      times(seconds / ((guesses * WAIT_SECONDS) / CONCURRENCY)),
      megabytes.toFixed(0),
    ]);

    addBatches(
      `a module, ${kind}`,
      scratch("batching.mjs", guesser(deterministic, log, BATCHING)),
      scratch("calls.log"),
    );
    const bot = readFileSync(packageFile("strategies/examples/batch.py"), "utf8")
      .replace("ready deterministic", deterministic ? "$&" : "ready")
      .replace(
        /^( +)positions = /m,
        `$1print(len(turns), file=open(${JSON.stringify(log)}, "a"))\n$&`,
      );
    addBatches(`a Python bot, ${kind}`, scratch("batching.py", bot), scratch("calls.log"));
  }
  show(`500 games at ${1000 * WAIT_SECONDS} ms a guess, ${CONCURRENCY} at once`, waits);
  show("500 games in batches of up to 64, on one thread", batches);
}
