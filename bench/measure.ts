import { spawnSync } from "node:child_process";
import { performance } from "node:perf_hooks";
import { pathToFileURL } from "node:url";
import { columns } from "../src/report/terminal.js";
import type { Report } from "../src/results/report.js";
import { builtFile } from "../src/system/package.js";

/** What every benchmark is given. */
export interface Bench {
  /** The path or name of the word list. */
  readonly list: string;
  readonly words: readonly string[];
  /** Writes a file that is removed at the end, and returns its path. */
  scratch(name: string, content?: string): string;
}

export const MAIN = builtFile("src/cli/main");

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

function runNode(args: readonly string[]): { stdout: string; stderr: string; seconds: number } {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed:\n${stderr}`);
  return { stdout, stderr, seconds: (performance.now() - start) / 1000 };
}

export const nodeSeconds = (): number => runNode(["-e", "0"]).seconds;
export const commandSeconds = (args: readonly string[]): number => runNode([MAIN, ...args]).seconds;

export function probe(
  args: readonly string[],
  main = MAIN,
): { stdout: string; seconds: number; megabytes: number } {
  const reporter = pathToFileURL(builtFile("bench/memory-probe")).href;
  const { stdout, stderr, seconds } = runNode(["--import", reporter, main, ...args]);
  return { stdout, seconds, megabytes: Number(/peak kilobytes: (\d+)/.exec(stderr)?.[1]) / 1024 };
}

export const peakMegabytes = (args: readonly string[]): number => probe(args).megabytes;

export function reportOf(args: readonly string[]): {
  report: Report;
  seconds: number;
  megabytes: number;
} {
  const { stdout, ...cost } = probe([...args, "--format", "json"]);
  return { report: JSON.parse(stdout), ...cost };
}

type Timer = () => number | Promise<number>;

/** Each timer's median. They take turns, so that a slow spell of the machine falls on all alike. */
export async function inTurns(rounds: number, timers: readonly Timer[]): Promise<number[]> {
  const samples = timers.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, timer] of timers.entries()) samples[at].push(await timer());
  }
  return samples.map(median);
}

export const times = (ratio: number): string => `${ratio.toFixed(ratio < 10 ? 2 : 1)}x`;

export function show(title: string, rows: readonly string[][]): void {
  console.log(
    `\n${title}\n${columns(rows, "l")
      .map((line) => `  ${line}`)
      .join("\n")}`,
  );
}
