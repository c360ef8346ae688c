import { existsSync } from "node:fs";
import { loadWords } from "../src/index.js";
import { seededRandom, shuffled } from "../src/system/random.js";
import { formatNumber, formatPercent } from "../src/system/text.js";
import { type Bench, inTurns, nodeSeconds, reportOf, show, times } from "./measure.js";

const WEB2 = "/usr/share/dict/web2";

type Run = [label: string, args: string[]];

const runs = (names: readonly string[], flags: readonly string[]): Run[] =>
  names.map((name) => [name, [name, ...flags]]);

async function row(label: string, args: readonly string[]): Promise<string[]> {
  const [node] = await inTurns(5, [nodeSeconds]);
  const { report, seconds, megabytes } = reportOf(["bench", ...args]);
  const [{ wins, winRate, meanMisses }] = report.results;
  return [
    label,
    formatNumber(wins),
    formatPercent(winRate, 2),
    meanMisses.toFixed(2),
    seconds.toFixed(1),
    times(seconds / node),
    megabytes.toFixed(0),
  ];
}

async function showRuns(title: string, runs: readonly Run[]): Promise<void> {
  const rows = [["", "Wins", "Win rate", "Misses", "Seconds", "/ node -e 0", "Peak MB"]];
  for (const [label, args] of runs) rows.push(await row(label, args));
  show(title, rows);
}

/** The flags that play the words that are held out, and make the rest known. */
function split(
  { scratch }: Bench,
  name: string,
  words: readonly string[],
  isHeldOut: (word: string, at: number) => boolean,
): string[] {
  const part = (side: string, wanted: boolean): string =>
    scratch(
      `${name}-${side}.txt`,
      `${words.filter((word, at) => isHeldOut(word, at) === wanted).join("\n")}\n`,
    );
  return ["--words", part("held-out", true), "--known", part("rest", false)];
}

async function web2Split(bench: Bench): Promise<string[]> {
  const { words } = await loadWords(WEB2, { match: "^[a-z]+$" });
  const drawn = [...shuffled(words, seededRandom(1, "#web2"))].slice(0, 203_000);
  return split(bench, "web2", drawn, (_, at) => at < 3000);
}

export async function blend(bench: Bench): Promise<void> {
  const list = ["--words", bench.list];
  const rivals = ["blend:known=0", "ngram"];
  await showRuns(
    "A random tenth held out",
    runs(["blend", ...rivals], [...list, "--holdout", "0.1"]),
  );
  await showRuns(
    "A tenth held out by family",
    runs(["blend", ...rivals], [...list, "--holdout", "0.1", "--holdout-by", "family"]),
  );
  await showRuns(
    "A sample of 10,000, every word known",
    runs(["blend", "blend:known=1", "pattern"], [...list, "--games", "10000"]),
  );
  if (existsSync(WEB2))
    await showRuns(
      "3,000 words of web2, and 200,000 others known",
      runs(rivals, await web2Split(bench)),
    );
  else console.log(`\nThere is no ${WEB2}, so its row is left out. Debian's miscfiles has it.`);
}

export async function strength(bench: Bench): Promise<void> {
  const strategies = ["random", "frequency", "pattern", "entropy", "lookahead"];
  await showRuns("Every word known", runs(strategies, ["--words", bench.list]));
  const tenths = split(bench, "tenths", bench.words, (_, at) => at % 10 === 9);
  await showRuns("Every tenth word held out", runs([...strategies, "ngram"], tenths));
  await blend(bench);
}

export async function optimal({ list }: Bench): Promise<void> {
  for (const length of ["2", "3", "4", "8", "9", "11"]) {
    await showRuns(`Length ${length}, on one thread`, [
      ["optimal", ["optimal", "--words", list, "--length", length, "--threads", "1"]],
    ]);
  }
}
