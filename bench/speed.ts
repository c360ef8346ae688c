import { performance } from "node:perf_hooks";
import { playTask } from "../src/engine/play-task.js";
import { TaskMemory } from "../src/engine/task-memory.js";
import { DEFAULT_STRATEGIES } from "../src/plugin/built-ins.js";
import { startPlayer } from "../src/plugin/player.js";
import { findSource } from "../src/plugin/source.js";
import { checkSettings } from "../src/run/checked-settings.js";
import { makePlan } from "../src/run/plan.js";
import { rulesFor } from "../src/run/pools.js";
import { WalkRounds } from "../src/run/rounds.js";
import { seededRandom } from "../src/system/random.js";
import { formatNumber } from "../src/system/text.js";
import { baselineRate } from "./baseline.js";
import {
  type Bench,
  commandSeconds,
  inTurns,
  nodeSeconds,
  peakMegabytes,
  reportOf,
  show,
  times,
} from "./measure.js";

/** The list and, for each word, about nine more with one letter changed. */
function tenfold(words: readonly string[]): string[] {
  const random = seededRandom(1, "#tenfold");
  const pick = (count: number): number => Math.floor(random() * count);
  const all = new Set(words);
  while (all.size < 10 * words.length) {
    const letters = Array.from(words[pick(words.length)]);
    const donor = Array.from(words[pick(words.length)]);
    all.add(letters.with(pick(letters.length), donor[pick(donor.length)]).join(""));
  }
  return [...all].sort();
}

function gameRates(list: string, words: readonly string[]): void {
  const baseline = baselineRate(words);
  const rows = DEFAULT_STRATEGIES.map((strategy) => {
    const rates = ["1", "2"].map((threads) => {
      const { timing } = reportOf([
        "bench",
        strategy,
        "--words",
        list,
        "--threads",
        threads,
      ]).report;
      return words.length / (timing.secondsByStrategy?.[strategy] ?? Number.NaN);
    });
    return [
      strategy,
      ...rates.map((rate) => formatNumber(Math.round(rate))),
      strategy === "pattern" ? times(rates[0] / baseline) : "",
    ];
  });
  show(`Games a second, from a cold start, on ${formatNumber(words.length)} words`, [
    ["", "1 thread", "2 threads", "1 thread / baseline"],
    ...rows,
    ["baseline, on a sample", baseline.toFixed(0), "", ""],
  ]);
}

async function wholeCommands(list: string, larger: string): Promise<void> {
  const commands = [list, larger].flatMap((words) => [
    ["bench", "pattern", "--words", words],
    ["bench", "--words", words],
  ]);
  const timers = commands.map((args) => (): number => commandSeconds(args));
  const [node, ...seconds] = await inTurns(11, [nodeSeconds, ...timers]);
  const rows = commands.map((args, at) => [
    `${args.slice(0, -2).join(" ")}${at < 2 ? "" : ", ten times the words"}`,
    seconds[at].toFixed(2),
    times(seconds[at] / node),
    peakMegabytes(args).toFixed(0),
    at < 2 ? "" : times(seconds[at] / seconds[at - 2]),
  ]);
  show(`Whole commands (node -e 0 takes ${(1000 * node).toFixed(0)} ms)`, [
    ["", "Seconds", "/ node -e 0", "Peak MB", "/ the list"],
    ...rows,
  ]);
}

/** `pattern`, loaded as any strategy is, walking every word on this thread. */
async function warmWalk(list: string): Promise<void> {
  const { index, secrets, settings } = await makePlan(checkSettings({ words: list }));
  const source = findSource("pattern");
  const rules = rulesFor(settings, source);
  const player = await startPlayer({
    name: "pattern",
    source,
    rules,
    words: index.packed.bytes,
    files: [],
    isWatched: false,
    timesGuesses: false,
    keepsRemarks: false,
  });
  const rounds = { first: Infinity, growth: 1, largest: Infinity };
  const parts = new WalkRounds(index, secrets, { rounds, workers: 8, concurrency: 8 }).next();
  let memory: TaskMemory | undefined;
  async function walkSeconds(): Promise<number> {
    const start = performance.now();
    for (let branches of parts) {
      while (branches.length > 0) {
        const task = { method: "walk", branches, concurrency: 1 } as const;
        memory = TaskMemory.for(task, rules, memory);
        branches = await playTask(task, { player, memory });
      }
    }
    return (performance.now() - start) / 1000;
  }
  await inTurns(3, [walkSeconds]);
  const [node, walk] = await inTurns(21, [nodeSeconds, walkSeconds]);
  show("The walk alone, warm, on one thread", [
    ["", "Seconds", "/ node -e 0"],
    ["pattern", walk.toFixed(3), times(walk / node)],
  ]);
}

export async function speed({ list, words, scratch }: Bench): Promise<void> {
  await warmWalk(list);
  const more = tenfold(words);
  const larger = scratch("tenfold.txt", `${more.join("\n")}\n`);
  gameRates(list, words);
  gameRates(larger, more);
  await wholeCommands(list, larger);
}
