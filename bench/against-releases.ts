// This version against earlier releases, each command in turn.
import { readFileSync } from "node:fs";
import { packageFile } from "../src/system/package.js";
import { type Bench, inTurns, MAIN, median, probe, show, times } from "./measure.js";
import { releaseCli } from "./release.js";

const LAST_RELEASE = "09ef5d8";
/** The release in which `rate` was quickest. */
const RATE_RELEASE = "257f8ec";

async function compare(
  label: string,
  args: readonly string[],
  commit: string,
  rounds: number,
): Promise<string[]> {
  const runs = [releaseCli(commit), MAIN].map((main) => ({ main, megabytes: [] as number[] }));
  const [before, now] = await inTurns(
    rounds,
    runs.map(({ main, megabytes }) => () => {
      const cost = probe(args, main);
      megabytes.push(cost.megabytes);
      return cost.seconds;
    }),
  );
  const [memoryBefore, memoryNow] = runs.map(({ megabytes }) => median(megabytes));
  return [
    label,
    commit,
    before.toFixed(2),
    now.toFixed(2),
    times(now / before),
    times(memoryNow / memoryBefore),
  ];
}

export async function releases({ list, words, scratch }: Bench): Promise<void> {
  const step = Math.ceil(words.length / 200);
  const toRate = scratch("rate.txt", words.filter((_, at) => at % step === 0).join("\n"));
  const module = scratch("mine.ts", readFileSync(packageFile("strategies/pattern.ts"), "utf8"));
  const onList = (...args: string[]): string[] => ["bench", ...args, "--words", list];
  const commands: [string, string[], string, number][] = [
    ["bench", ["bench"], LAST_RELEASE, 21],
    ["bench pattern, on the list", onList("pattern"), LAST_RELEASE, 21],
    ["rate, on 200 words", ["rate", toRate], RATE_RELEASE, 7],
    ["bench --games 10", ["bench", "--games", "10"], LAST_RELEASE, 21],
    ["bench entropy, on the list", onList("entropy"), LAST_RELEASE, 7],
    ["bench lookahead, on the list", onList("lookahead"), LAST_RELEASE, 5],
    [
      "bench ngram, on 2,000 unknown words",
      onList("ngram", "--holdout", "0.1", "--games", "2000"),
      LAST_RELEASE,
      5,
    ],
    ["bench, of pattern as a module", onList(module), LAST_RELEASE, 7],
    [
      "bench, of a Python bot",
      onList("strategies/examples/starter.py", "--games", "100"),
      LAST_RELEASE,
      5,
    ],
  ];
  const rows: string[][] = [];
  for (const command of commands) rows.push(await compare(...command));
  show("Against a release", [
    ["", "Release", "Seconds then", "Seconds now", "Time", "Peak memory"],
    ...rows,
  ]);
  const [one, two] = await inTurns(
    21,
    ["1", "2"].map((threads) => () => probe(["bench", "--threads", threads]).seconds),
  );
  show("Plain bench", [["Two threads / one", times(two / one)]]);
}
