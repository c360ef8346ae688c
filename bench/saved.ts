import { formatNumber } from "../src/system/text.js";
import { type Bench, commandSeconds, inTurns, peakMegabytes, show, times } from "./measure.js";

const GAMES = 5_000_000;

export async function saved({ list, words, scratch }: Bench): Promise<void> {
  const out = ["--out", scratch("run.jsonl"), "--force"];
  const prefixed = Array.from("abcdefghij").flatMap((letter) => words.map((word) => letter + word));
  const larger = scratch("prefixed.txt", `${prefixed.join("\n")}\n`);
  const pairs: Record<string, string[][]> = {
    "pattern with --out, ten times the words / the list": [larger, list].map((path) => [
      "pattern",
      "--words",
      path,
      ...out,
    ]),
    "entropy with --out, ten times the words / the list": [larger, list].map((path) => [
      "entropy",
      "--words",
      path,
      ...out,
    ]),
    "blend --games 4000, with --out / without": [out, []].map((flags) => [
      "blend",
      "--words",
      list,
      "--games",
      "4000",
      ...flags,
    ]),
    "the default run, with --out / without": [out, []].map((flags) => ["--words", list, ...flags]),
  };
  const costs = [["", "Seconds", "Seconds", "Ratio"]];
  for (const [label, commands] of Object.entries(pairs)) {
    const timers = commands.map((args) => (): number => commandSeconds(["bench", ...args]));
    const [first, second] = await inTurns(3, timers);
    costs.push([label, first.toFixed(2), second.toFixed(2), times(first / second)]);
  }
  show("Saving", costs);

  const rows = Object.entries({ [list]: words.length, [larger]: 10 * words.length }).map(
    ([path, size]) => {
      const trials = Math.max(1, Math.ceil(GAMES / size) - 2);
      commandSeconds(["bench", "--words", path, "--trials", String(trials), ...out]);
      const compare = ["compare", out[1]];
      return [
        `${formatNumber((trials + 2) * size)} games on ${formatNumber(size)} words`,
        commandSeconds(compare).toFixed(1),
        peakMegabytes(compare).toFixed(0),
      ];
    },
  );
  show("compare", [["", "Seconds", "Peak MB"], ...rows]);
}
