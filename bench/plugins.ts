import { spawn, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { performance } from "node:perf_hooks";
import { packageFile } from "../src/system/package.js";
import { formatNumber } from "../src/system/text.js";
import { type Bench, commandSeconds, inTurns, reportOf, show, times } from "./measure.js";

const ONE_MILLISECOND = `export default { name: "thinker", deterministic: true, create: ({ alphabet }) => ({
  guess({ guessed }) {
    for (const end = performance.now() + 1; performance.now() < end; );
    return alphabet.find((letter) => !guessed.includes(letter));
  } }) };`;

/** It names the letters in order, so a game's guesses are its round trips. */
const TRIVIAL_BOT = `import sys
alphabet = input().split("\\t")[4]
print("ready", flush=True)
for line in sys.stdin:
    guessed = line.split("\\t")[2]
    print("guess", alphabet[0 if guessed == "-" else len(guessed)], flush=True)
`;

const BARE_TRIPS = 60_000;

function barePipeRate(bot: string): Promise<number> {
  const child = spawn("python3", [bot], { env: { ...process.env, PYTHONUNBUFFERED: "1" } });
  child.stdin.write("hangman\t1\t6\tnone\tabcdefghijklmnopqrstuvwxyz\n");
  let trips = 0;
  let start = 0;
  return new Promise((resolve) => {
    child.stdout.on("data", (chunk: Buffer) => {
      if (chunk.at(-1) !== 10) return;
      if (trips++ === 0) start = performance.now();
      if (trips <= BARE_TRIPS) child.stdin.write("turn\t_a__a___\tabc\t4\t123456789\n");
      else child.stdin.end(() => resolve(BARE_TRIPS / ((performance.now() - start) / 1000)));
    });
  });
}

/** The bot's start-up is counted against the harness. */
function harnessRate(bot: string, { list, scratch }: Bench): number {
  const out = scratch("trips.jsonl");
  const { report } = reportOf([
    "bench",
    bot,
    "--words",
    list,
    "--games",
    "15000",
    "--threads",
    "1",
    "--out",
    out,
    "--force",
  ]);
  const games = readFileSync(out, "utf8").trim().split("\n").slice(1);
  const trips = games.reduce((sum, line) => sum + JSON.parse(line).guesses.length, 0);
  return trips / (report.timing.secondsByStrategy?.trivial ?? Number.NaN);
}

export async function plugins(bench: Bench): Promise<void> {
  const { list, scratch } = bench;
  const timer =
    (...args: string[]) =>
    (): number =>
      commandSeconds(["bench", ...args, "--words", list]);
  const copy = scratch("copy.ts", readFileSync(packageFile("strategies/pattern.ts"), "utf8"));
  const [builtIn, copied] = await inTurns(9, [timer("pattern"), timer(copy)]);
  const thinker = scratch("thinker.mjs", ONE_MILLISECOND);
  const [one, two] = await inTurns(
    3,
    ["1", "2"].map((threads) => timer(thinker, "--length", "7", "--threads", threads)),
  );
  const rows = [
    [
      "a copy of pattern / the built-in, seconds",
      copied.toFixed(2),
      builtIn.toFixed(2),
      times(copied / builtIn),
    ],
    ["1 ms a guess, on 1 thread / on 2, seconds", one.toFixed(2), two.toFixed(2), times(one / two)],
  ];
  if (spawnSync("python3", ["--version"]).status === 0) {
    const bot = scratch("trivial.py", TRIVIAL_BOT);
    const rates = await inTurns(5, [() => harnessRate(bot, bench), () => barePipeRate(bot)]);
    rows.push([
      "Python round trips a second / a bare pipe's",
      ...rates.map((rate) => formatNumber(Math.round(rate))),
      times(rates[0] / rates[1]),
    ]);
  } else {
    console.log("python3 is not installed, so round trips are not measured.");
  }
  show("Users' strategies", rows);
}
