import { resolve } from "node:path";
import { sample, seededRandom } from "../src/system/random.js";
import { type Bench, commandSeconds, inTurns, show, times } from "./measure.js";

/** A random half of the words, with counts that fall with their rank as Zipf's law says. */
function madeUpCounts(words: readonly string[]): string {
  return sample(words, words.length >> 1, seededRandom(1, "#weights"))
    .map((word, at) => `${word} ${Math.round(1e10 / (at + 1))}\n`)
    .join("");
}

export async function weights({ list, words, scratch }: Bench): Promise<void> {
  const { BENCH_WEIGHTS: given, INIT_CWD: folder = "." } = process.env;
  const counts = given ? resolve(folder, given) : scratch("counts.txt", madeUpCounts(words));
  const commands = {
    pattern: ["pattern"],
    "pattern, with weights": ["pattern", "--weights", counts],
    "likely, with weights": ["likely", "--weights", counts],
  };
  const timers = Object.values(commands).map(
    (args) => (): number => commandSeconds(["bench", ...args, "--words", list]),
  );
  const seconds = await inTurns(11, timers);
  const rows = Object.keys(commands).map((name, at) => [
    name,
    seconds[at].toFixed(2),
    times(seconds[at] / seconds[0]),
  ]);
  show("Whole commands, with and without --weights", [["", "Seconds", "/ pattern"], ...rows]);
}
