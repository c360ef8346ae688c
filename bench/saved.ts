import { formatNumber } from "../src/system/text.js";
import { type Bench, commandSeconds, inTurns, peakMegabytes, show, times } from "./measure.js";
import { tenfold } from "./speed.js";

const GAMES = 5_000_000;

export async function saved({ list, words, scratch }: Bench): Promise<void> {
  const out = ["--out", scratch("run.jsonl"), "--force"];
  const [plain, saving] = await inTurns(
    9,
    [[], out].map((flags) => (): number => commandSeconds(["bench", "--words", list, ...flags])),
  );
  show("Saving", [
    [
      "the default run with --out / without, seconds",
      saving.toFixed(2),
      plain.toFixed(2),
      times(saving / plain),
    ],
  ]);

  const larger = scratch("tenfold.txt", `${tenfold(words).join("\n")}\n`);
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
