import { grouped, percent } from "../src/system/text.js";
import { type Bench, inTurns, nodeSeconds, reportOf, show, times } from "./measure.js";

async function row(label: string, args: readonly string[]): Promise<string[]> {
  const [node] = await inTurns(5, [nodeSeconds]);
  const { report, seconds, megabytes } = reportOf(["bench", ...args]);
  const [{ wins, winRate, meanMisses }] = report.results;
  return [
    label,
    grouped(wins),
    percent(winRate, 2),
    meanMisses.toFixed(2),
    seconds.toFixed(1),
    times(seconds / node),
    megabytes.toFixed(0),
  ];
}

async function showRuns(
  title: string,
  runs: readonly [label: string, args: string[]][],
): Promise<void> {
  const rows = [["", "Wins", "Win rate", "Misses", "Seconds", "/ node -e 0", "Peak MB"]];
  for (const [label, args] of runs) rows.push(await row(label, args));
  show(title, rows);
}

export async function strength({ list, words, scratch }: Bench): Promise<void> {
  const strategies = ["random", "frequency", "pattern", "entropy", "lookahead"];
  await showRuns(
    "Every word known",
    strategies.map((name) => [name, [name, "--words", list]]),
  );
  const part = (name: string, isHeldOut: boolean): string =>
    scratch(name, `${words.filter((_, at) => (at % 10 === 9) === isHeldOut).join("\n")}\n`);
  const split = ["--words", part("held-out.txt", true), "--known", part("rest.txt", false)];
  await showRuns(
    "Every tenth word held out",
    [...strategies, "ngram"].map((name) => [name, [name, ...split]]),
  );
}

export async function optimal({ list }: Bench): Promise<void> {
  for (const length of ["2", "3", "4", "8", "9", "11"]) {
    await showRuns(`Length ${length}, on one thread`, [
      ["optimal", ["optimal", "--words", list, "--length", length, "--threads", "1"]],
    ]);
  }
}
